#pragma once

#include "items/notes/outlinemodel.h"

#include <QUndoStack>

namespace prdesk {

class NotesSession;

/// The draft being edited. Each action is stored at once, and can be undone.
class NotesEditor : public QObject
{
    Q_OBJECT

public:
    NotesEditor(NotesSession &session, QObject *parent);

    /// Only the first draft brings its edits: from then on this holds the newest, which may not be stored yet.
    void setDraft(NotesDraft draft);
    void clear();
    void setView(const NotesView &view);
    void markExported(const QStringList &keys);

    NotesSession &session() { return m_session; }
    const NotesDraft &draft() const { return m_draft; }
    const NotesView &view() const { return m_view; }
    /// Null without a draft.
    const std::shared_ptr<const NotesOutline> &outline() const { return m_outline; }
    QUndoStack &history() { return m_history; }

    void reword(const Bullet &bullet, const QString &text);
    void move(const Bullets &bullets, const QString &category, const QString &type);
    void merge(const Bullets &bullets);
    void split(const Bullets &bullets);
    void setPinned(const Bullets &bullets, bool pinned);
    void setExcluded(const Bullets &bullets, bool excluded);
    void reset(const Bullets &bullets);
    /// Merges, moves, pins or excludes, as the place suggests.
    void drop(const Bullets &bullets, const OutlineModel::Place &target);

signals:
    void outlineChanged();

private:
    class Step;

    void record(const QString &name, const NoteEdits &patch);
    NoteEdits apply(const NoteEdits &patch);
    void rebuild();

    NotesSession &m_session;
    NotesDraft m_draft;
    bool m_hasEdits = false;
    NotesView m_view;
    std::shared_ptr<const NotesOutline> m_outline;
    QUndoStack m_history;
};

} // namespace prdesk
