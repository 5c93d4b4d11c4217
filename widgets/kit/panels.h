#pragma once

#include "domain/task.h"
#include "kit/theme.h"

#include <QBoxLayout>
#include <QPushButton>

#include <functional>
#include <optional>

class QProgressBar;

namespace prdesk {

class IconLabel;
class TextLabel;

/// A sentence on a tinted strip, with the ways forward as buttons. Hidden until it has a message.
class Banner : public QWidget
{
    Q_OBJECT

public:
    explicit Banner(QWidget *parent = nullptr);

    /// Shows the banner, dropping the buttons of the last message.
    void showMessage(Tone tone, const QString &sentence);
    QPushButton *addButton(const QString &text, const std::function<void()> &action);
    /// Adds a cross that hides it.
    void setClosable(bool closable);
    /// Square and edge to edge, for the top of a pane; else it is a rounded box.
    void setFlush(bool flush);
    QString message() const;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Tone m_tone = Tone::Neutral;
    bool m_flush = false;
    IconLabel *m_icon;
    TextLabel *m_text;
    QHBoxLayout *m_buttons;
    QAbstractButton *m_close;
};

/// Fills a pane that has nothing to show: why, and what to do next.
class EmptyState : public QWidget
{
    Q_OBJECT

public:
    explicit EmptyState(const QString &icon = {}, const QString &title = {}, const QString &hint = {},
                        QWidget *parent = nullptr);

    /// Also drops the buttons.
    void setContent(const QString &icon, const QString &title, const QString &hint = {});
    QPushButton *addButton(const QString &text, const std::function<void()> &action);
    QString title() const;

private:
    IconLabel *m_icon;
    TextLabel *m_title;
    TextLabel *m_hint;
    QHBoxLayout *m_buttons;
};

/// A rounded, outlined group. Do not nest them.
class Card : public QWidget
{
    Q_OBJECT

public:
    explicit Card(const QString &title = {}, QWidget *parent = nullptr);

    /// The row with the title, if there is one; what is added goes to its right.
    QHBoxLayout *header() const { return m_header; }
    QVBoxLayout *body() const { return m_body; }
    /// Colours the outline, as for the current or a worrying card.
    void setTone(std::optional<Tone> tone);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QVBoxLayout *m_body;
    QHBoxLayout *m_header;
    std::optional<Tone> m_tone;
};

/// What is being done, how far it is, and a way to stop it. Hidden until it is given progress; hide it when done.
class ProgressRow : public QWidget
{
    Q_OBJECT

public:
    explicit ProgressRow(QWidget *parent = nullptr);

    void setProgress(const Progress &progress);

signals:
    void cancelled();

private:
    TextLabel *m_text;
    QProgressBar *m_bar;
};

} // namespace prdesk
