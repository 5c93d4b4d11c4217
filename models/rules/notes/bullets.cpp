#include "rules/notes/bullets.h"

#include "domain/tr.h"
#include "rules/notes/folding.h"
#include "rules/notes/headingkeys.h"
#include "rules/notes/seriestext.h"

#include <algorithm>

namespace prdesk {
namespace {

QString mergedText(const Bullet &bullet, const TitleReader &reader, NotesLanguage language, bool tidied)
{
    if (bullet.isGathered() && bullet.changes.size() > 1) {
        const NotesHeadings &words = headingsIn(reader.settings(), language);
        return fillIn(bullet.isInternal() ? words.internal : words.rest,
                      {{u"all"_s, QString::number(bullet.changes.size())}});
    }
    QList<const TitleWords *> titles;
    for (const Change *change : bullet.changes) {
        titles.append(&change->words);
        // A bullet merged by hand reads as the change that the others were merged into.
        if (bullet.key == u"group:"_s + change->key)
            return change->line(tidied);
    }
    return bullet.isSeries && titles.size() > 1 ? seriesText(titles, reader) : bullet.text;
}

/// Bullets on one part of the product stand together, and what was gathered comes last.
std::pair<int, QString> readingOrder(const Bullet &bullet, bool tidied)
{
    if (bullet.isGathered())
        return {bullet.isInternal() ? 2 : 1, {}};
    const QString scope = bullet.changes.first()->words.tags.value(0);
    const auto hasIt = [&](const Change *change) { return change->words.tags.contains(scope); };
    return {0, tidied && std::ranges::all_of(bullet.changes, hasIt) ? scope : QString()};
}

} // namespace

const NotesHeadings &headingsIn(const NotesSettings &settings, NotesLanguage language)
{
    return language == NotesLanguage::Chinese ? settings.chinese : settings.english;
}

bool wasExported(const NotesDraft &draft)
{
    return std::ranges::any_of(draft.release->changes,
                               [&](const Change &change) { return draft.exported.contains(change.key); });
}

bool isTidied(const NotesDraft &draft)
{
    return draft.edits.value(tidyKey(draft)).done;
}

Bullet loneBullet(const Change &change, const NoteEdit &edit, NotesLanguage language, bool tidied)
{
    const Wording wording = edit.wordingIn(language);
    const bool reworded = !wording.text.isEmpty();
    const bool untranslated = !reworded && !edit.wording.isEmpty();
    const bool outdated = edit.outdated == nameOf(language);
    const bool contested = !edit.rivals.isEmpty();
    const bool settled = reworded || edit.done || !change.note.isEmpty();
    const QString line = change.line(tidied);
    return {.key = change.key,
            .changes = {&change},
            .text = reworded ? wording.text : line,
            .usualText = line,
            .category = edit.category.isEmpty() ? change.categories.value(0) : edit.category,
            .type = edit.type.isEmpty() ? change.types.value(0) : edit.type,
            .reworded = reworded,
            .pinned = edit.pinned,
            .markdown = wording.markdown,
            .subheading = edit.subheading,
            .rank = edit.rank,
            .isSeries = edit.series.has_value(),
            .done = settled && !untranslated && !outdated && !contested,
            .untranslated = untranslated,
            .outdated = outdated,
            .contested = contested};
}

QList<Bullet> bulletsOf(const NotesDraft &draft, const NoteEdits &edits, NotesLanguage language)
{
    const QList<Change> &changes = draft.release->changes;
    const bool tidied = isTidied(draft);
    const bool marksNew = wasExported(draft);
    const QHash<QString, QString> joined = seriesJoined(changes, edits);

    QList<Bullet> bullets;
    bullets.reserve(changes.size());
    QHash<QString, qsizetype> indexOfGroup;
    for (const Change &change : changes) {
        const NoteEdit own = edits.value(change.key);
        const auto omission = !change.omission && own.excluded ? Omission::Excluded : change.omission;
        const QString group = omission ? QString() : joined.value(change.key, own.group);
        const qsizetype index = indexOfGroup.value(group, bullets.size());
        if (index < bullets.size()) {
            bullets[index].changes.append(&change);
        } else if (group.isEmpty()) {
            bullets.emplace_back(loneBullet(change, own, language, tidied)).omission = omission;
        } else {
            bullets.emplace_back(loneBullet(change, edits.value(group), language, tidied)).key = group;
            indexOfGroup.insert(group, index);
        }
        if ((marksNew || joined.contains(change.key)) && !omission && !draft.exported.contains(change.key)) {
            bullets[index].fresh.append(&change);
            bullets[index].isNew = true;
        }
    }

    const TitleReader reader(draft.settings);
    for (const qsizetype index : std::as_const(indexOfGroup)) {
        if (!bullets[index].reworded)
            bullets[index].text = mergedText(bullets[index], reader, language, tidied);
    }
    QMap<std::pair<int, QString>, QList<Bullet>> sorted;
    for (Bullet &bullet : bullets)
        sorted[readingOrder(bullet, tidied)].append(std::move(bullet));
    bullets.clear();
    for (QList<Bullet> &run : sorted)
        bullets.append(std::move(run));
    return bullets;
}

} // namespace prdesk
