#pragma once

#include <QPushButton>
#include <QTimer>

#include <functional>

namespace prdesk {

class TextLabel;

/// A passing message that floats at the foot of its parent. It stays while the pointer is on it.
class Toast : public QWidget
{
    Q_OBJECT

public:
    explicit Toast(QWidget *parent);

    void announce(const QString &message, const QString &actionText, const std::function<void()> &action);
    QString message() const;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void place();

    TextLabel *m_text;
    QPushButton *m_button;
    std::function<void()> m_action;
    QTimer m_timer;
};

} // namespace prdesk
