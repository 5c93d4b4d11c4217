#pragma once

#include "domain/result.h"
#include "notes/refbutton.h"

namespace prdesk {

class NotesSession;
struct NotesBookmark;

/// The two ends of a range. Until they are chosen, they are the newest two tags.
class RangePicker : public QWidget
{
    Q_OBJECT

public:
    explicit RangePicker(NotesSession &session);

    QString from() const { return m_from->ref(); }
    QString to() const { return m_to->ref(); }
    bool isComplete() const { return !from().isEmpty() && !to().isEmpty(); }

    void restore(const NotesBookmark &bookmark, const RepoRefs &refs);
    void fetchRefs();
    void swapEnds() { pick(to(), from()); }

signals:
    void picked();
    /// There is no range, and the refs to choose one from could not be fetched.
    void failed(const prdesk::Error &error);

private:
    void pick(const QString &from, const QString &to);
    void setChoices(const RepoRefs &refs);

    NotesSession &m_session;
    RefButton *m_from;
    RefButton *m_to;
};

} // namespace prdesk
