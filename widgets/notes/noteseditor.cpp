#include "notes/noteseditor.h"

#include "domain/tr.h"
#include "live/notes/notessession.h"
#include "rules/notes/folding.h"

#include <algorithm>

namespace prdesk {
namespace {

Bullets listedAmong(Bullets bullets)
{
    bullets.removeIf([](const Bullet *bullet) { return bullet->omission.has_value(); });
    return bullets;
}

} // namespace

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
    if (m_stored) {
        draft.edits = m_draft.edits;
        draft.exported.unite(m_draft.exported);
    } else {
        m_stored = draft.edits;
    }
    m_draft = std::move(draft);
    rebuild();
    followStoredEdits();
}

void NotesEditor::followStoredEdits()
{
    if (!m_stored)
        return;
    m_session.readEdits([this](const NoteEdits &stored) {
        // Only what changed there counts, so that an edit whose saving failed stays on the screen.
        const NoteEdits before = std::exchange(m_stored, stored).value_or(NoteEdits());
        NoteEdits patch;
        for (const QString &key : stored.keys() + before.keys()) {
            if (const NoteEdit edit = stored.value(key); edit != before.value(key) && edit != m_draft.edits.value(key))
                patch.insert(key, edit);
        }
        record(Tr::tr("Edits made elsewhere"), patch);
    });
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

std::shared_ptr<const NotesOutline> NotesEditor::outlineToExport() const
{
    if (!m_outline || !m_view.proposals)
        return m_outline;
    return std::make_shared<const NotesOutline>(outlineOf(m_draft, {m_view.language, m_view.category}));
}

std::pair<int, int> NotesEditor::proposals() const
{
    const NoteEdits patch = m_outline ? acceptSeries(m_draft) : NoteEdits();
    const auto series = std::ranges::count_if(patch, [](const NoteEdit &edit) { return edit.series.has_value(); });
    return {static_cast<int>(series), static_cast<int>(patch.size() - series)};
}

void NotesEditor::rewordIn(NotesLanguage language, const Bullet &bullet, const QString &text)
{
    recordOn({&bullet}, Tr::tr("Reword"),
             [&](const NoteEdits &edits) { return rewordBullet(edits, bullet, language, text); });
}

void NotesEditor::write(const QString &key, NotesLanguage language, const Wording &wording)
{
    record(Tr::tr("Reword"), rewordKey(m_draft.edits, key, language, wording));
}

void NotesEditor::settle(const QString &key, NotesLanguage language, const std::optional<Wording> &taken)
{
    record(Tr::tr("Reword"), patchOf(m_draft.edits, {key}, [&](NoteEdit &edit) {
               const QStringList rivals = edit.rivals.take(nameOf(language));
               if (rivals.size() > 1)
                   edit.rivals.insert(nameOf(language), rivals.mid(1));
               if (taken)
                   edit.setWording(language, *taken);
               else if (rivals.isEmpty())
                   edit.outdated.clear();
           }));
}

void NotesEditor::acceptAll()
{
    NoteEdits patch = acceptSeries(m_draft);
    patch.insert(tidyTitles(m_draft, true));
    record(Tr::tr("Accept all"), patch);
}

void NotesEditor::gather(const Bullets &bullets)
{
    recordOn(bullets, Tr::tr("Gather the rest"),
             [&](const NoteEdits &edits) { return gatherBullets(edits, bullets, m_draft.settings.calledOut); });
}

void NotesEditor::setDone(const Bullets &bullets, bool done)
{
    const Bullets listed = listedAmong(bullets);
    recordOn(bullets, Tr::tr("Accept"), [&](const NoteEdits &edits) { return markDone(edits, listed, done); });
}

void NotesEditor::setSubheading(const Bullets &bullets, const QString &name)
{
    recordOn(bullets, Tr::tr("Move"), [&](const NoteEdits &edits) { return putUnderSubheading(edits, bullets, name); });
}

bool NotesEditor::canShift(const OutlineModel::Place &place) const
{
    // A rank would accept the proposals above, and a repeated bullet has only the rank of its own place.
    return place.section && !m_view.proposals && !place.section->repeats() && !place.section->key.isEmpty()
           && (place.group || place.section->kind == NotesSection::Kind::Category);
}

void NotesEditor::shift(const OutlineModel::Place &place, int step)
{
    QStringList keys;
    const auto gather = [&](const auto &neighbours, const auto &own) {
        for (const auto &neighbour : neighbours)
            keys.append(neighbour.key);
        return keys.indexOf(own.key);
    };
    QList<NotesSection> categories = m_outline->sections;
    categories.removeIf([](const NotesSection &section) { return section.kind != NotesSection::Kind::Category; });
    const qsizetype from = place.bullet  ? gather(place.group->bullets, *place.bullet)
                           : place.group ? gather(place.section->groups, *place.group)
                                         : gather(categories, *place.section);
    if (from < 0 || from + step < 0 || from + step >= keys.size())
        return;
    keys.swapItemsAt(from, from + step);
    // Those further down stay without a rank, and so open to series and in the order of landing.
    while (keys.size() > std::max(from, from + step) + 1 && m_draft.edits.value(keys.last()).rank == 0)
        keys.removeLast();
    record(Tr::tr("Move"), rankKeys(m_draft.edits, keys));
}

void NotesEditor::move(const Bullets &bullets, const QString &category, const QString &type, const QString &subheading)
{
    recordOn(bullets, Tr::tr("Move"), [&](NoteEdits &edits) {
        // An excluded entry that is given a place is wanted again.
        NoteEdits patch = excludeBullets(edits, bullets, false);
        applyPatch(edits, patch);
        patch.insert(moveBullets(edits, bullets, category, type));
        applyPatch(edits, patch);
        if (!subheading.isEmpty())
            patch.insert(putUnderSubheading(edits, bullets, subheading));
        return patch;
    });
}

void NotesEditor::merge(const Bullets &bullets)
{
    const Bullets listed = listedAmong(bullets);
    recordOn(listed, Tr::tr("Merge"), [&](const NoteEdits &edits) { return mergeBullets(edits, listed); });
}

void NotesEditor::split(const Bullets &bullets)
{
    Bullets merged = bullets;
    merged.removeIf([](const Bullet *bullet) { return !bullet->isMerged(); });
    recordOn(merged, Tr::tr("Split"), [&](const NoteEdits &edits) { return splitBullets(edits, merged); });
}

void NotesEditor::setPinned(const Bullets &bullets, bool pinned)
{
    recordOn(bullets, pinned ? Tr::tr("Pin") : Tr::tr("Unpin"),
             [&](const NoteEdits &edits) { return pinBullets(edits, bullets, pinned); });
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
        if (target.group && target.group->isSubheading)
            move(bullets, section, {}, group);
        else
            move(bullets, section, group);
    }
}

void NotesEditor::recordOn(const Bullets &bullets, const QString &name,
                           const std::function<NoteEdits(NoteEdits &)> &action)
{
    NoteEdits patch = acceptSeries(m_draft, bullets);
    NoteEdits edits = m_draft.edits;
    edits.insert(patch);
    patch.insert(action(edits));
    record(name, patch);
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
