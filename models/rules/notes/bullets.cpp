#include "rules/notes/bullets.h"

#include "domain/tr.h"
#include "rules/notes/folding.h"
#include "rules/notes/seriestext.h"

#include <algorithm>

namespace prdesk {
namespace {

void giveMergedText(Bullet &bullet, const TitleReader &reader, const QString &more)
{
    QList<const TitleWords *> titles;
    for (const Change *change : std::as_const(bullet.changes)) {
        titles.append(&change->words);
        // Until it is reworded, a bullet merged by hand reads as the change that the others were merged into.
        if (bullet.key == u"group:"_s + change->key)
            bullet.text = change->line();
    }
    if (!bullet.isSeries || titles.size() < 2)
        return;
    if (const QString text = seriesText(titles, reader, more); !text.isEmpty())
        bullet.text = text;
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

Bullet loneBullet(const Change &change, const NoteEdit &edit, NotesLanguage language)
{
    const Wording wording = edit.wordingIn(language);
    const bool reworded = !wording.text.isEmpty();
    const bool untranslated = !reworded && !edit.wording.isEmpty();
    const bool outdated = edit.outdated == nameOf(language);
    const bool contested = !edit.rivals.isEmpty();
    const bool settled = reworded || edit.done || edit.series || !change.note.isEmpty();
    return {.key = change.key,
            .changes = {&change},
            .text = reworded ? wording.text : change.line(),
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
            bullets.emplace_back(loneBullet(change, own, language)).omission = omission;
        } else {
            bullets.emplace_back(loneBullet(change, edits.value(group), language)).key = group;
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
            giveMergedText(bullets[index], reader, headingsIn(draft.settings, language).more);
    }
    return bullets;
}

} // namespace prdesk
