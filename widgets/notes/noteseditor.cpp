#include "notes/noteseditor.h"

#include "domain/tr.h"
#include "live/notes/notessession.h"

namespace prdesk {

/// Doing and undoing are alike: each applies a patch and keeps its inverse.
class NotesEditor::Step : public QUndoCommand
{
public:
    Step(NotesEditor &editor, const QString &name, NoteEdits patch)
        : QUndoCommand(name), m_editor(editor), m_patch(std::move(patch))
    {}

    void redo() override { m_patch = m_editor.apply(m_patch); }
    void undo() override { redo(); }

private:
    NotesEditor &m_editor;
    NoteEdits m_patch;
};

NotesEditor::NotesEditor(NotesSession &session, QObject *parent) : QObject(parent), m_session(session) {}

void NotesEditor::setDraft(NotesDraft draft)
{
    if (std::exchange(m_hasEdits, true)) {
        draft.edits = m_draft.edits;
        draft.exported.unite(m_draft.exported);
    }
    m_draft = std::move(draft);
    rebuild();
}

void NotesEditor::clear()
{
    m_draft.release.reset();
    rebuild();
}

void NotesEditor::setView(const NotesView &view)
{
    m_view = view;
    rebuild();
}

void NotesEditor::markExported(const QStringList &keys)
{
    m_session.markExported(keys);
    m_draft.exported.unite({keys.begin(), keys.end()});
    rebuild();
}

void NotesEditor::reword(const Bullet &bullet, const QString &text)
{
    record(Tr::tr("Reword"), rewordBullet(m_draft.edits, bullet, m_view.language, text));
}

void NotesEditor::move(const Bullets &bullets, const QString &category, const QString &type)
{
    // An excluded entry that is given a place is wanted again.
    NoteEdits patch = excludeBullets(m_draft.edits, bullets, false);
    NoteEdits included = m_draft.edits;
    applyPatch(included, patch);
    patch.insert(moveBullets(included, bullets, category, type));
    record(Tr::tr("Move"), patch);
}

void NotesEditor::merge(const Bullets &bullets)
{
    Bullets listed = bullets;
    listed.removeIf([](const Bullet *bullet) { return bullet->omission.has_value(); });
    record(Tr::tr("Merge"), mergeBullets(m_draft.edits, listed));
}

void NotesEditor::split(const Bullets &bullets)
{
    record(Tr::tr("Split"), splitBullets(m_draft.edits, bullets));
}

void NotesEditor::setPinned(const Bullets &bullets, bool pinned)
{
    record(pinned ? Tr::tr("Pin") : Tr::tr("Unpin"), pinBullets(m_draft.edits, bullets, pinned));
}

void NotesEditor::setExcluded(const Bullets &bullets, bool excluded)
{
    record(excluded ? Tr::tr("Exclude") : Tr::tr("Include"), excludeBullets(m_draft.edits, bullets, excluded));
}

void NotesEditor::reset(const Bullets &bullets)
{
    record(Tr::tr("Discard edits"), resetBullets(m_draft.edits, bullets));
}

void NotesEditor::drop(const Bullets &bullets, const OutlineModel::Place &target)
{
    if (target.bullet) {
        Bullets merged = bullets;
        merged.removeIf([&](const Bullet *bullet) { return bullet->key == target.bullet->key; });
        merge(Bullets{target.bullet} + merged);
        return;
    }
    const QString &section = target.section->name;
    const QString group = target.group ? target.group->name : QString();
    switch (target.section->kind) {
    case NotesSection::Kind::Highlights:
        setPinned(bullets, true);
        break;
    case NotesSection::Kind::Omitted:
        setExcluded(bullets, true);
        break;
    case NotesSection::Kind::CalledOut:
    case NotesSection::Kind::Folded:
        move(bullets, group, section);
        break;
    default:
        move(bullets, section, group);
    }
}

void NotesEditor::record(const QString &name, const NoteEdits &patch)
{
    if (!patch.isEmpty())
        m_history.push(new Step(*this, name, patch));
}

NoteEdits NotesEditor::apply(const NoteEdits &patch)
{
    m_session.saveEdits(patch);
    NoteEdits inverse = applyPatch(m_draft.edits, patch);
    rebuild();
    return inverse;
}

void NotesEditor::rebuild()
{
    m_outline = m_draft.release ? std::make_shared<const NotesOutline>(outlineOf(m_draft, m_view)) : nullptr;
    emit outlineChanged();
}

} // namespace prdesk
