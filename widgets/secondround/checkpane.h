#pragma once

#include "secondround/checklist.h"

#include <QWidget>

class QPushButton;
class QScrollArea;

namespace prdesk {

class CommentList;
class Composer;
class HunkView;
class ReviewSession;
class TextLabel;

/// One item of a checklist: what was said about it, and its lines before and after.
class CheckPane : public QWidget
{
    Q_OBJECT

public:
    explicit CheckPane(ReviewSession &session, QWidget *parent = nullptr);

    void showItem(const Checklist &list, const Checklist::Item &item);
    void startReply();
    void turnPage(int step);

signals:
    void accepted();
    void reopened();
    void diffWanted();
    /// `sent` is false if the user left the box.
    void replyEnded(bool sent);

private:
    QWidget *buildBody();
    void showAsk(const Checklist &list);
    void showFile(const Checklist &list);
    void showPatch(const QString &path, const QString &patch, const QString &oldSide, LineRange marked = {});

    ReviewSession &m_session;
    Checklist::Item m_item;
    TextLabel *m_path;
    QPushButton *m_reopen;
    QPushButton *m_accept;
    QScrollArea *m_scroll;
    CommentList *m_comments;
    TextLabel *m_fate;
    TextLabel *m_oldSide;
    TextLabel *m_newSide;
    HunkView *m_lines;
    TextLabel *m_more;
    Composer *m_composer;
};

} // namespace prdesk
