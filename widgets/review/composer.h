#pragma once

#include "domain/write.h"

#include <QWidget>

#include <functional>

class QPlainTextEdit;
class QPushButton;

namespace prdesk {

class ReviewSession;

/// A box for Markdown whose text is kept as a draft until it is safely in the outbox.
/// Ctrl+Enter sends, and Esc leaves it.
class Composer : public QWidget
{
    Q_OBJECT

public:
    struct Target
    {
        QString place; ///< names the draft
        QString hint;
        QString verb;
        QString whyNot; ///< disables it
        bool mayBeEmpty = false;
        std::function<Write(const QString &text)> write;
    };
    enum class Size {
        Growing,
        Tall, ///< for a dialog, with a Cancel button
    };

    Composer(ReviewSession &session, Size size, QWidget *parent = nullptr);

    void setTarget(Target target);
    /// Adds to what is there, and takes the focus.
    void takeBack(const QString &text);

signals:
    void sent();
    void left();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void chooseSavedReply();
    void showDraft();
    void adapt();
    void send();

    ReviewSession &m_session;
    Size m_size;
    Target m_target;
    bool m_storing = false;
    QPlainTextEdit *m_editor;
    QPushButton *m_send;
};

} // namespace prdesk
