#pragma once

#include "items/notes/outlinemodel.h"

#include <QUndoStack>

#include <functional>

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
    /// Takes over what a command or another window has stored meanwhile, which an edit here would overwrite.
    void followStoredEdits();
    void clear();
    void setView(const NotesView &view);
    void markExported(const QStringList &keys);

    NotesSession &session() { return m_session; }
    const NotesDraft &draft() const { return m_draft; }
    const NotesView &view() const { return m_view; }
    /// Null without a draft.
    const std::shared_ptr<const NotesOutline> &outline() const { return m_outline; }
    /// The same without proposals, which no export holds.
    std::shared_ptr<const NotesOutline> outlineToExport() const;
    /// How many series are proposed, and how many pull requests they hold.
    std::pair<int, int> proposals() const;
    QUndoStack &history() { return m_history; }

    // Editing a proposed series accepts it.
    void reword(const Bullet &bullet, const QString &text) { rewordIn(m_view.language, bullet, text); }
    void rewordIn(NotesLanguage language, const Bullet &bullet, const QString &text);
    /// For a heading or an introduction.
    void write(const QString &key, NotesLanguage language, const Wording &wording);
    /// Ends the first conflict, with the rival if that is `taken`; without one, says that the wording is up to date.
    void settle(const QString &key, NotesLanguage language, const std::optional<Wording> &taken);
    /// Also makes the titles read as sentences.
    void acceptAll();
    void gather(const Bullets &bullets);
    void setDone(const Bullets &bullets, bool done);
    void setSubheading(const Bullets &bullets, const QString &name);
    /// Swaps a bullet, group or category with its neighbour above (-1) or below (1).
    void shift(const OutlineModel::Place &place, int step);
    bool canShift(const OutlineModel::Place &place) const;
    void move(const Bullets &bullets, const QString &category, const QString &type, const QString &subheading = {});
    void merge(const Bullets &bullets);
    void split(const Bullets &bullets);
    void setPinned(const Bullets &bullets, bool pinned);
    void setExcluded(const Bullets &bullets, bool excluded);
    void reset(const Bullets &bullets);
    /// Merges, moves, pins or excludes, as the place suggests.
    void drop(const Bullets &bullets, const OutlineModel::Place &target);
    /// Applies a patch as one step that can be undone.
    void record(const QString &name, const NoteEdits &patch);

signals:
    void outlineChanged();

private:
    class Step;

    /// Records what `action` makes of the edits, once the proposals among the bullets are accepted.
    void recordOn(const Bullets &bullets, const QString &name, const std::function<NoteEdits(NoteEdits &)> &action);
    NoteEdits apply(const NoteEdits &patch);
    void rebuild();

    NotesSession &m_session;
    NotesDraft m_draft;
    std::optional<NoteEdits> m_stored; ///< as last read
    NotesView m_view;
    std::shared_ptr<const NotesOutline> m_outline;
    QUndoStack m_history;
};

} // namespace prdesk
