#include "rules/notes/sheetstate.h"

#include "domain/tr.h"
#include "rules/notes/citations.h"
#include "rules/notes/headingkeys.h"
#include "rules/template/bodytext.h"

#include <algorithm>

namespace prdesk {
namespace {

/// By its name or heading, in either language.
std::optional<QString> classHeaded(const QList<ClassValue> &classes, const QString &heading,
                                   const NotesSettings &settings)
{
    const QString letters = lettersOf(heading);
    for (const ClassValue &value : classes) {
        for (const QString &name : {value.name, value.chinese, settings.english.classes.value(value.name),
                                    settings.chinese.classes.value(value.name)}) {
            if (!letters.isEmpty() && lettersOf(name) == letters)
                return value.name;
        }
    }
    return std::nullopt;
}

} // namespace

const PlacedBullet *SheetState::bulletWith(const QString &key) const
{
    const qsizetype index = bulletOf.value(key, -1);
    return index < 0 ? nullptr : &bullets[index];
}

SheetInterpreter::SheetInterpreter(const NotesDraft &draft, NotesLanguage language)
    : m_draft(draft), m_outline(worksheetOutline(draft, language))
{
    const QList<Change> &changes = draft.release->changes;
    for (qsizetype position = 0; position < changes.size(); ++position) {
        if (!changes[position].omission)
            m_positions.insert(changes[position].reference(), position);
    }
    QSet<QString> inTitles;
    for (const Change &change : changes) {
        const QStringList named = keysNamedBy(change, draft.release->repo);
        inTitles.unite({named.begin(), named.end()});
    }
    for (const Bullet *bullet : m_outline.listed()) {
        for (const Change *change : bullet->changes) {
            if (!inTitles.contains(change->key))
                m_expected[bullet->category].insert(change->reference());
        }
    }
}

SheetState SheetInterpreter::stateOf(const QList<Worksheet> &sheets) const
{
    SheetState state;
    for (const Worksheet &file : sheets) {
        for (const QString &text : worksheetsIn(file.text))
            add(state, text, file.name);
    }
    return state;
}

void SheetInterpreter::add(SheetState &state, const QString &text, const QString &fileName) const
{
    const std::optional<QString> category = categoryOf(text, fileName);
    const ReadSheet sheet =
        readWorksheet(text, m_draft.release->repo, category ? m_expected.value(*category) : QSet<QString>());
    const QString section = sectionKey(m_outline.key, NotesSection::Kind::Category, category.value_or(QString()));
    state.uncited += sheet.uncited;
    if (category)
        state.categories.insert(*category);
    if (category && !sheet.title.isEmpty())
        state.texts.insert(section, sheet.title);
    for (const SheetGroup &group : sheet.groups) {
        // The headings of a file that belongs to no category are its writer's own affair.
        const SheetPlace place = category ? placeOf(*category, group.heading) : SheetPlace();
        const bool own = !place.subheading.isEmpty();
        const QString key = groupKey(m_outline.key, place.category, own ? place.subheading : place.type, own);
        if (category && !place.leftOut) {
            QString &intro = state.texts[introKey(group.heading.isEmpty() ? section : key)];
            intro += intro.isEmpty() || group.intro.isEmpty() ? group.intro : u"\n\n"_s + group.intro;
            if (!group.bullets.isEmpty())
                state.orders[section].append(key);
        }
        for (const SheetBullet &read : group.bullets) {
            const SheetBullet bullet = withTitleNumbers(read);
            const QStringList keys = keysOf(bullet, state.strangers);
            if (keys.isEmpty())
                continue;
            for (const QString &change : keys)
                state.bulletOf.insert(change, state.bulletOf.value(change, state.bullets.size()));
            // To strike a bullet through is to leave it out.
            const QString line = markdownOf({bullet.markdown, true}).simplified();
            const bool struck = line.size() > 4 && line.startsWith(u"~~") && line.indexOf(u"~~", 2) == line.size() - 2;
            state.bullets.append({keys, struck ? line.sliced(2).chopped(2) : line,
                                  struck ? SheetPlace{.category = place.category, .leftOut = true} : place});
            if (category && !place.leftOut && !struck)
                state.orders[key].append(keys.first());
        }
    }
}

std::optional<QString> SheetInterpreter::categoryOf(const QString &text, const QString &fileName) const
{
    if (std::optional<QString> category = worksheetHeader(text).category)
        return category;
    for (const QString &name :
         {readWorksheet(text, m_draft.release->repo, {}).title, fileName.section(u'/', -1).section(u'.', 0, 0)}) {
        for (const NotesSection &section : m_outline.sections) {
            if (section.kind != NotesSection::Kind::Omitted && lettersOf(section.heading) == lettersOf(name))
                return section.name;
        }
        if (std::optional<QString> category = classHeaded(m_draft.taxonomy.categories, name, m_draft.settings))
            return category;
    }
    return std::nullopt;
}

SheetPlace SheetInterpreter::placeOf(const QString &category, const QString &heading) const
{
    const NotesSettings &settings = m_draft.settings;
    const auto is = [letters = lettersOf(heading)](const QString &text) { return lettersOf(text) == letters; };
    if (heading.isEmpty() || is(settings.english.untyped) || is(settings.chinese.untyped))
        return {.category = category};
    if (is(settings.english.leftOut) || is(settings.chinese.leftOut))
        return {.category = category, .leftOut = true};
    for (const NotesSection &section : m_outline.sections) {
        for (const NotesGroup &group : section.groups) {
            if (section.kind != NotesSection::Kind::Omitted && section.name == category && is(group.heading))
                return group.isSubheading ? SheetPlace{category, {}, group.name} : SheetPlace{category, group.name, {}};
        }
    }
    const std::optional<QString> type = classHeaded(m_draft.taxonomy.types, heading, settings);
    return type ? SheetPlace{category, *type, {}} : SheetPlace{category, {}, heading};
}

/// Among bare numbers, the one that a title ends in looks like a citation.
SheetBullet SheetInterpreter::withTitleNumbers(SheetBullet bullet) const
{
    const qsizetype last = m_positions.value(bullet.keys.last(), -1);
    const QString number = u" (%1)"_s.arg(bullet.keys.first());
    if (last >= 0 && bullet.keys.size() == 2 && m_draft.release->changes[last].line(false).endsWith(number)) {
        bullet.markdown += number;
        bullet.keys.removeFirst();
    }
    return bullet;
}

QStringList SheetInterpreter::keysOf(const SheetBullet &bullet, QStringList &strangers) const
{
    QMap<qsizetype, QString> keys;
    for (const QString &cited : bullet.keys) {
        if (const qsizetype position = m_positions.value(cited, -1); position >= 0)
            keys.insert(position, m_draft.release->changes[position].key);
        else
            strangers.append(cited);
    }
    return keys.values();
}

} // namespace prdesk
