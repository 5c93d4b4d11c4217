#pragma once

#include "domain/write.h"

#include <QWidget>

#include <functional>

class QHBoxLayout;
class QPlainTextEdit;
class QPushButton;
class QToolButton;

namespace prdesk {

class MarkdownView;
class ReviewSession;

/// A box for Markdown whose text is kept as a draft until it is safely stored elsewhere.
/// Ctrl+Enter sends, and Esc leaves it.
class Composer : public QWidget
{
    Q_OBJECT

public:
    using Stored = std::function<void(bool stored)>;
    using Store = std::function<void(const QString &text, const Stored &done)>;
    struct Target
    {
        QString place; ///< names the draft
        QString hint;
        QString verb;
        QString whyNot; ///< disables it
        bool mayBeEmpty = false;
        std::function<Write(const QString &text)> write;
        Store store;      ///< in place of `write`, for text that does not simply go to the outbox
        Store sendNow;    ///< adds a second button
        QStringList code; ///< the lines that a suggested change would replace
    };
    enum class Size {
        Growing, ///< one line until it is used, with its buttons beside it
        Card,    ///< a few lines, with Cancel and the other buttons under it
        Tall,    ///< the same, filling a dialog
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
    QToolButton *addTool(QHBoxLayout *row, const QString &icon, const QString &name, const QKeySequence &key);
    void addButtons(QHBoxLayout *row);
    void chooseSavedReply();
    void suggestChange();
    void showPreview(bool shown);
    void showDraft();
    void adapt();
    void send(Store store);

    ReviewSession &m_session;
    Size m_size;
    Target m_target;
    bool m_storing = false;
    QPlainTextEdit *m_editor;
    MarkdownView *m_preview;
    QToolButton *m_suggest = nullptr;
    QToolButton *m_showPreview = nullptr;
    QPushButton *m_sendNow;
    QPushButton *m_send;
};

} // namespace prdesk
