#include "rules/notes/edits.h"

#include "domain/names.h"
#include "domain/text.h"
#include "domain/tr.h"
#include "rules/notes/outline.h"

#include <QSet>

namespace prdesk {
namespace {

template<typename Alter>
NoteEdits patchOf(const NoteEdits &edits, const QStringList &keys, Alter alter)
{
    NoteEdits patch;
    for (const QString &key : keys) {
        const NoteEdit before = edits.value(key);
        NoteEdit after = before;
        alter(after);
        if (after != before)
            patch.insert(key, after);
    }
    return patch;
}

QStringList bulletKeys(const Bullets &bullets)
{
    QStringList keys;
    for (const Bullet *bullet : bullets)
        keys.append(bullet->key);
    return keys;
}

/// The changes in these bullets, with the parts of merged ones that lie outside the range.
QStringList partKeys(const NoteEdits &edits, const Bullets &bullets)
{
    QStringList keys;
    QSet<QString> groups;
    for (const Bullet *bullet : bullets) {
        if (bullet->isMerged())
            groups.insert(bullet->key);
        else
            keys.append(bullet->key);
    }
    for (auto edit = edits.begin(); edit != edits.end(); ++edit) {
        if (groups.contains(edit->group))
            keys.append(edit.key());
    }
    return keys;
}

NoteEdits withoutGroups(const NoteEdits &edits, const Bullets &bullets)
{
    Bullets merged = bullets;
    merged.removeIf([](const Bullet *bullet) { return !bullet->isMerged(); });
    return patchOf(edits, bulletKeys(merged), [](NoteEdit &edit) { edit = {}; });
}

} // namespace

NoteEdits rewordBullet(const NoteEdits &edits, const Bullet &bullet, NotesLanguage language, const QString &text)
{
    const QString wording = inertLine(text).trimmed();
    return patchOf(edits, {bullet.key}, [&](NoteEdit &edit) {
        if (wording.isEmpty() || (wording == bullet.changes.first()->tidyTitle && !bullet.isMerged()))
            edit.wording.remove(nameOf(language));
        else
            edit.wording.insert(nameOf(language), wording);
    });
}

NoteEdits moveBullets(const NoteEdits &edits, const Bullets &bullets, const QString &category, const QString &type)
{
    NoteEdits patch;
    for (const Bullet *bullet : bullets) {
        patch.insert(patchOf(edits, {bullet->key}, [&](NoteEdit &edit) {
            if (!category.isEmpty() && category != bullet->category)
                edit.category = category;
            if (!type.isEmpty() && type != bullet->type)
                edit.type = type;
        }));
    }
    return patch;
}

NoteEdits pinBullets(const NoteEdits &edits, const Bullets &bullets, bool pinned)
{
    return patchOf(edits, bulletKeys(bullets), [=](NoteEdit &edit) { edit.pinned = pinned; });
}

NoteEdits excludeBullets(const NoteEdits &edits, const Bullets &bullets, bool excluded)
{
    QStringList keys;
    for (const Bullet *bullet : bullets) {
        for (const Change *change : bullet->changes)
            keys.append(change->key);
    }
    return patchOf(edits, keys, [=](NoteEdit &edit) { edit.excluded = excluded; });
}

NoteEdits mergeBullets(const NoteEdits &edits, const Bullets &bullets)
{
    if (bullets.size() < 2)
        return {};
    const Bullet &lead = *bullets.first();
    NoteEdits patch = withoutGroups(edits, bullets.mid(1));
    QString group = lead.key;
    if (!lead.isMerged()) {
        group = u"group:"_s + lead.key;
        while (edits.contains(group))
            group += u'+';
        NoteEdit &merged = patch[group];
        merged.wording = edits.value(lead.key).wording;
        merged.category = lead.category;
        merged.type = lead.type;
        merged.pinned = lead.pinned;
    }
    patch.insert(patchOf(edits, partKeys(edits, bullets), [&](NoteEdit &edit) { edit.group = group; }));
    return patch;
}

NoteEdits splitBullets(const NoteEdits &edits, const Bullets &bullets)
{
    NoteEdits patch = withoutGroups(edits, bullets);
    patch.insert(patchOf(edits, partKeys(edits, bullets), [](NoteEdit &edit) { edit.group.clear(); }));
    return patch;
}

NoteEdits resetBullets(const NoteEdits &edits, const Bullets &bullets)
{
    return patchOf(edits, bulletKeys(bullets) + partKeys(edits, bullets), [](NoteEdit &edit) { edit = {}; });
}

NoteEdits applyPatch(NoteEdits &edits, const NoteEdits &patch)
{
    NoteEdits inverse;
    for (auto edit = patch.begin(); edit != patch.end(); ++edit) {
        inverse.insert(edit.key(), edits.take(edit.key()));
        if (*edit != NoteEdit{})
            edits.insert(edit.key(), *edit);
    }
    return inverse;
}

} // namespace prdesk
