#include "rules/notes/edits.h"

#include "domain/names.h"
#include "domain/text.h"
#include "domain/tr.h"
#include "rules/notes/outline.h"

#include <QSet>

#include <algorithm>

namespace prdesk {
namespace {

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
        // Those that joined a series are not stored as its parts.
        for (const Change *change : bullet->changes)
            keys.append(change->key);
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

/// Gives a merged bullet's wording to its first part that has none, unless the parts say it all themselves.
void handDownWording(const NoteEdit &merged, const QList<NoteEdit *> &parts, NotesLanguage language)
{
    const Wording whole = merged.wordingIn(language);
    QString unsaid = markdownOf(whole);
    for (const NoteEdit *part : parts)
        unsaid.remove(markdownOf(part->wordingIn(language)));
    if (std::ranges::none_of(unsaid, [](QChar character) { return character.isLetterOrNumber(); }))
        return;
    const auto isSilent = [&](const NoteEdit *part) { return part->wordingIn(language).text.isEmpty(); };
    const auto silent = std::ranges::find_if(parts, isSilent);
    NoteEdit &heir = silent == parts.end() ? *parts.first() : **silent;
    const Wording own = heir.wordingIn(language);
    heir.setWording(language,
                    markdownOf(whole).contains(markdownOf(own)) ? whole : joinedWording({whole, own}, language));
    heir.outdated = merged.outdated;
}

void addRivals(NoteEdit &edit, const NoteEdit &source)
{
    for (auto rival = source.rivals.begin(); rival != source.rivals.end(); ++rival) {
        edit.rivals[rival.key()] += *rival;
        edit.rivals[rival.key()].removeDuplicates();
    }
}

} // namespace

NotesLanguage otherLanguage(NotesLanguage language)
{
    return language == NotesLanguage::English ? NotesLanguage::Chinese : NotesLanguage::English;
}

Wording NoteEdit::wordingIn(NotesLanguage language) const
{
    return {wording.value(nameOf(language)), markdown.contains(nameOf(language))};
}

void NoteEdit::setWording(NotesLanguage language, const Wording &text)
{
    const QString name = nameOf(language);
    const QString twin = nameOf(otherLanguage(language));
    if (text == wordingIn(language))
        return;
    const bool leavesTwinBehind =
        !text.text.isEmpty() && wording.contains(name) && wording.contains(twin) && outdated != name;
    outdated = leavesTwinBehind ? twin : QString();
    wording.remove(name);
    markdown.removeAll(name);
    if (text.text.isEmpty())
        return;
    wording.insert(name, text.text);
    if (text.markdown)
        markdown.insert(language == NotesLanguage::English ? 0 : markdown.size(), name);
}

bool NoteEdit::isUntouched() const
{
    return *this == NoteEdit{.rank = rank};
}

NoteEdits rewordBullet(const NoteEdits &edits, const Bullet &bullet, NotesLanguage language, const QString &text)
{
    const Wording wording = wordingOf(text);
    const bool isTitle = !bullet.isMerged() && markdownOf(wording) == markdownLiteral(bullet.usualText);
    return rewordKey(edits, bullet.key, language, isTitle ? Wording() : wording);
}

NoteEdits rewordKey(const NoteEdits &edits, const QString &key, NotesLanguage language, const Wording &wording)
{
    return patchOf(edits, {key}, [&](NoteEdit &edit) { edit.setWording(language, wording); });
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
            if (!type.isEmpty())
                edit.subheading.clear();
        }));
    }
    return patch;
}

NoteEdits putUnderSubheading(const NoteEdits &edits, const Bullets &bullets, const QString &name)
{
    return patchOf(edits, bulletKeys(bullets), [&](NoteEdit &edit) { edit.subheading = inertLine(name).trimmed(); });
}

NoteEdits markDone(const NoteEdits &edits, const Bullets &bullets, bool done)
{
    return patchOf(edits, bulletKeys(bullets), [=](NoteEdit &edit) { edit.done = done; });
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
    const QString group = lead.isMerged() ? lead.key : unusedKey(edits, u"group:"_s + lead.key);
    NoteEdit merged = edits.value(lead.key);
    merged.category = lead.category;
    merged.type = lead.type;
    for (const NotesLanguage language : {NotesLanguage::English, NotesLanguage::Chinese}) {
        QList<Wording> wordings;
        for (const Bullet *bullet : bullets)
            wordings.append(edits.value(bullet->key).wordingIn(language));
        merged.setWording(language, joinedWording(wordings, language));
    }
    merged.outdated.clear();
    for (const Bullet *bullet : bullets) {
        const NoteEdit edit = edits.value(bullet->key);
        addRivals(merged, edit);
        merged.pinned = merged.pinned || edit.pinned;
        if (!edit.outdated.isEmpty())
            merged.outdated = edit.outdated;
    }
    patch.insert(group, merged);
    patch.insert(patchOf(edits, partKeys(edits, bullets), [&](NoteEdit &edit) {
        edit.group = group;
        edit.rivals.clear();
    }));
    return patch;
}

NoteEdits splitBullets(const NoteEdits &edits, const Bullets &bullets)
{
    NoteEdits patch = withoutGroups(edits, bullets);
    patch.insert(patchOf(edits, partKeys(edits, bullets), [](NoteEdit &edit) { edit.group.clear(); }));
    for (const Bullet *bullet : bullets) {
        if (!bullet->isMerged())
            continue;
        const NoteEdit merged = edits.value(bullet->key);
        QList<NoteEdit *> parts;
        for (const Change *change : bullet->changes) {
            if (!patch.contains(change->key))
                patch.insert(change->key, edits.value(change->key));
            NoteEdit &part = patch[change->key];
            part.alone = part.alone || merged.series.has_value();
            if (!merged.subheading.isEmpty())
                part.subheading = merged.subheading;
            parts.append(&part);
        }
        addRivals(*parts.first(), merged);
        for (const NotesLanguage language : {NotesLanguage::English, NotesLanguage::Chinese})
            handDownWording(merged, parts, language);
    }
    return patch;
}

NoteEdits gatherBullets(const NoteEdits &edits, const Bullets &bullets, const QStringList &calledOut)
{
    const auto isSpared = [&](const Bullet &bullet) {
        const auto isCalledOut = [&](const QString &type) {
            return bullet.type == type || std::ranges::any_of(bullet.changes, [&](const Change *change) {
                       return change->types.contains(type);
                   });
        };
        const NoteEdit edit = edits.value(bullet.key);
        const bool kept = bullet.done || (bullet.changes.size() > mostNamed && !bullet.isMinor());
        return (kept && !bullet.isGathered()) || bullet.omission || edit.pinned || !edit.wording.isEmpty()
               || !edit.rivals.isEmpty() || std::ranges::any_of(calledOut, isCalledOut);
    };
    QMap<std::pair<QStringList, bool>, Bullets> places;
    for (const Bullet *bullet : bullets) {
        if (!isSpared(*bullet))
            places[{{bullet->category, bullet->type, bullet->subheading}, bullet->isInternal()}].append(bullet);
    }
    NoteEdits patch;
    for (const Bullets &rest : std::as_const(places)) {
        const Bullet &first = *rest.first();
        if (rest.size() == 1 && (first.isGathered() || first.changes.size() == 1))
            continue;
        const QString group = unusedKey(edits, restPrefix.toString() + first.changes.first()->key);
        patch.insert(withoutGroups(edits, rest));
        patch.insert(group,
                     {.category = first.category, .type = first.type, .subheading = first.subheading, .done = true});
        patch.insert(patchOf(edits, partKeys(edits, rest), [&](NoteEdit &edit) { edit.group = group; }));
    }
    return patch;
}

NoteEdits resetBullets(const NoteEdits &edits, const Bullets &bullets)
{
    return patchOf(edits, bulletKeys(bullets) + partKeys(edits, bullets), [](NoteEdit &edit) { edit = {}; });
}

NoteEdits rankKeys(const NoteEdits &edits, const QStringList &keys)
{
    return patchOf(edits, keys, [rank = 0](NoteEdit &edit) mutable { edit.rank = ++rank; });
}

Wording joinedWording(const QList<Wording> &wordings, NotesLanguage language)
{
    QList<Wording> distinct;
    for (const Wording &wording : wordings) {
        if (!wording.text.isEmpty() && !distinct.contains(wording))
            distinct.append(wording);
    }
    const bool markdown = std::ranges::any_of(distinct, &Wording::markdown);
    QStringList texts;
    for (const Wording &wording : std::as_const(distinct))
        texts.append(markdown && !wording.markdown ? editableMarkdown(wording) : wording.text);
    return {texts.join(language == NotesLanguage::Chinese ? u"；"_s : u"; "_s), markdown};
}

QString unusedKey(const NoteEdits &edits, QString wanted)
{
    while (edits.contains(wanted))
        wanted += u'+';
    return wanted;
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
