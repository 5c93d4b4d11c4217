#include "rules/notes/outline.h"

#include "domain/names.h"
#include "domain/tr.h"
#include "rules/notes/bullets.h"
#include "rules/notes/folding.h"
#include "rules/notes/headingkeys.h"

#include <QLocale>

#include <algorithm>
#include <map>

namespace prdesk {
namespace {

using SectionKind = NotesSection::Kind;

/// Sorts by the profile's order, then names that it lacks, then no name.
using ClassRank = std::pair<qsizetype, QString>;

constexpr qsizetype subheadingRank = -1;

ClassRank rankIn(const QList<ClassValue> &values, const QString &name)
{
    if (name.isEmpty())
        return {values.size() + 1, name};
    return {std::ranges::find(values, name, &ClassValue::name) - values.begin(), name};
}

/// A second type counts, unless the editor moved that change to another type.
bool hasType(const Change &change, const QString &type, const NoteEdits &edits)
{
    const auto edit = edits.constFind(change.key);
    return edit == edits.end() || edit->type.isEmpty() ? change.types.contains(type) : edit->type == type;
}

template<typename Item, typename RankOf>
void sortByRank(Item begin, Item end, RankOf rankOf)
{
    // Zero, for no rank, wraps round to the end.
    std::ranges::stable_sort(begin, end, {}, [&](const auto &item) { return static_cast<unsigned>(rankOf(item) - 1); });
}

class OutlineBuilder
{
public:
    OutlineBuilder(const NotesDraft &draft, NotesLanguage language)
        : m_draft(draft),
          m_language(language),
          m_words(headingsIn(draft.settings, language)),
          m_release(releaseKey(draft)),
          m_tidied(isTidied(draft))
    {}

    const QString &release() const { return m_release; }
    QString written(const QString &key, const QString &fallback = {}) const
    {
        return m_draft.edits.value(key).wording.value(nameOf(m_language), fallback);
    }
    const NotesHeadings &words() const { return m_words; }
    void place(const Bullet &bullet);
    QList<NotesSection> sections() const;
    QString className(const QList<ClassValue> &values, const QString &name) const;

private:
    bool isContested(const QString &heading) const
    {
        return !m_draft.edits.value(heading).rivals.isEmpty()
               || !m_draft.edits.value(introKey(heading)).rivals.isEmpty();
    }
    void callOut(const Bullet &bullet, const QString &type);
    NotesGroup groupOf(const NotesSection &section, const ClassRank &rank, bool alone) const;
    QString sectionHeading(SectionKind kind, const QString &name) const;
    QString groupHeading(SectionKind kind, const QString &name, bool alone) const;

    const NotesDraft &m_draft;
    NotesLanguage m_language;
    const NotesHeadings &m_words;
    QString m_release;
    bool m_tidied;
    std::map<std::pair<SectionKind, ClassRank>, std::map<ClassRank, QList<Bullet>>> m_places;
};

/// A merged bullet of which only some parts have the type is called out as those parts.
void OutlineBuilder::callOut(const Bullet &bullet, const QString &type)
{
    QList<const Change *> parts = bullet.changes;
    parts.removeIf([&](const Change *change) { return !hasType(*change, type, m_draft.edits); });
    if (parts.isEmpty() && bullet.type != type)
        return;
    QList<Bullet> &calledOut = m_places[{SectionKind::CalledOut, rankIn(m_draft.taxonomy.types, type)}][{}];
    if (parts.isEmpty() || parts.size() == bullet.changes.size()) {
        calledOut.append(bullet);
        return;
    }
    for (const Change *part : std::as_const(parts))
        calledOut.append(loneBullet(*part, m_draft.edits.value(part->key), m_language, m_tidied));
}

void OutlineBuilder::place(const Bullet &bullet)
{
    const Taxonomy &taxonomy = m_draft.taxonomy;
    const auto put = [&](SectionKind kind, const ClassRank &section, const ClassRank &group) {
        m_places[{kind, section}][group].append(bullet);
    };
    if (bullet.omission) {
        put(SectionKind::Omitted, {}, {static_cast<qsizetype>(*bullet.omission), nameOf(*bullet.omission)});
        return;
    }
    if (bullet.pinned)
        put(SectionKind::Highlights, {}, {});
    for (const QString &type : m_draft.settings.calledOut)
        callOut(bullet, type);

    const ClassRank category = rankIn(taxonomy.categories, bullet.category);
    const bool byType = bullet.subheading.isEmpty();
    const ClassRank type = byType ? rankIn(taxonomy.types, bullet.type) : ClassRank(subheadingRank, bullet.subheading);
    const bool lacksCategory = bullet.category.isEmpty() && !taxonomy.categories.isEmpty();
    if (bullet.changes.first()->number == 0 && bullet.category.isEmpty() && bullet.type.isEmpty() && byType)
        put(SectionKind::Commits, {}, {});
    else if (lacksCategory)
        put(SectionKind::Unclassified, {}, type);
    else if (byType && m_draft.settings.folded.contains(bullet.type))
        put(SectionKind::Folded, type, category);
    else
        put(SectionKind::Category, category, type);
}

QString OutlineBuilder::className(const QList<ClassValue> &values, const QString &name) const
{
    const auto value = std::ranges::find(values, name, &ClassValue::name);
    const bool translated = m_language == NotesLanguage::Chinese && value != values.end() && !value->chinese.isEmpty();
    return m_words.classes.value(name, translated ? value->chinese : name);
}

QString OutlineBuilder::sectionHeading(SectionKind kind, const QString &name) const
{
    switch (kind) {
    case SectionKind::Highlights:
        return m_words.highlights;
    case SectionKind::CalledOut:
    case SectionKind::Folded:
        return className(m_draft.taxonomy.types, name);
    case SectionKind::Category:
        return name.isEmpty() ? m_words.changes : className(m_draft.taxonomy.categories, name);
    case SectionKind::Unclassified:
        return m_words.unclassified;
    case SectionKind::Commits:
        return m_words.commits;
    case SectionKind::Omitted:
        break;
    }
    return Tr::tr("Left out");
}

QString OutlineBuilder::groupHeading(SectionKind kind, const QString &name, bool alone) const
{
    if (name.isEmpty())
        return alone ? QString() : m_words.untyped;
    if (kind != SectionKind::Omitted)
        return className(kind == SectionKind::Folded ? m_draft.taxonomy.categories : m_draft.taxonomy.types, name);
    const QStringList reasons{Tr::tr("Reverted in this range"), Tr::tr("Reverts of those"), Tr::tr("Already released"),
                              Tr::tr("Excluded by you")};
    return reasons.value(namesOf(Omission{}).indexOf(name));
}

NotesGroup OutlineBuilder::groupOf(const NotesSection &section, const ClassRank &rank, bool alone) const
{
    NotesGroup group{.name = rank.second, .isSubheading = rank.first == subheadingRank};
    group.heading = group.isSubheading ? group.name : groupHeading(section.kind, group.name, alone);
    if (group.heading.isEmpty() || section.kind == SectionKind::Omitted)
        return group;
    group.key = section.kind == SectionKind::Folded ? groupKey(m_release, group.name, section.name, false)
                                                    : groupKey(m_release, section.name, group.name, group.isSubheading);
    group.heading = written(group.key, group.heading);
    group.intro = written(introKey(group.key));
    group.contested = isContested(group.key);
    return group;
}

QList<NotesSection> OutlineBuilder::sections() const
{
    const auto rankOfHeading = [this](const auto &heading) { return m_draft.edits.value(heading.key).rank; };
    QList<NotesSection> sections;
    for (const auto &[place, groups] : m_places) {
        NotesSection &section = sections.emplace_back(NotesSection{.kind = place.first, .name = place.second.second});
        section.heading = sectionHeading(section.kind, section.name);
        if (section.kind != SectionKind::Omitted) {
            section.key = sectionKey(m_release, section.kind, section.name);
            section.heading = written(section.key, section.heading);
            section.intro = written(introKey(section.key));
            section.contested = isContested(section.key);
        }
        for (const auto &[rank, bullets] : groups) {
            NotesGroup &group = section.groups.emplace_back(groupOf(section, rank, groups.size() == 1));
            group.bullets = bullets;
            if (std::ranges::any_of(bullets, [](const Bullet &bullet) { return bullet.rank != 0; }))
                sortByRank(group.bullets.begin(), group.bullets.end(),
                           [](const Bullet &bullet) { return bullet.rank; });
        }
        sortByRank(section.groups.begin(), section.groups.end(), rankOfHeading);
    }
    const auto isCategory = [](const NotesSection &section) { return section.kind == SectionKind::Category; };
    const auto first = std::ranges::find_if(sections, isCategory);
    sortByRank(first, std::find_if_not(first, sections.end(), isCategory), rankOfHeading);
    return sections;
}

Bullets bulletsIn(const QList<NotesSection> &sections, bool omitted)
{
    Bullets bullets;
    for (const NotesSection &section : sections) {
        if (section.repeats() || (section.kind == SectionKind::Omitted) != omitted)
            continue;
        for (const NotesGroup &group : section.groups) {
            for (const Bullet &bullet : group.bullets)
                bullets.append(&bullet);
        }
    }
    return bullets;
}

} // namespace

bool Bullet::isMinor() const
{
    return !done && !omission && !pinned && std::ranges::all_of(changes, [](const Change *change) {
        return change->internal || change->words.vague;
    });
}

qsizetype NotesSection::changeCount() const
{
    qsizetype count = 0;
    for (const NotesGroup &group : groups) {
        for (const Bullet &bullet : group.bullets)
            count += bullet.changes.size();
    }
    return count;
}

Bullets NotesOutline::listed() const
{
    return bulletsIn(sections, false);
}

Bullets NotesOutline::omitted() const
{
    return bulletsIn(sections, true);
}

QStringList exportedKeys(const NotesOutline &outline)
{
    QStringList keys = outline.baseline;
    for (const Bullet *bullet : outline.listed()) {
        for (const Change *change : bullet->changes)
            keys.append(change->key);
    }
    return keys;
}

NotesOutline outlineOf(const NotesDraft &draft, const NotesView &view)
{
    NoteEdits edits = draft.edits;
    if (view.proposals)
        edits.insert(acceptSeries(draft));
    const bool exported = wasExported(draft);
    OutlineBuilder builder(draft, view.language);
    NotesOutline outline{.release = draft.release, .language = view.language, .key = builder.release()};
    QMap<QString, QString> contributors; // by the lower-case login
    qsizetype pulls = 0;
    for (Bullet &bullet : bulletsOf(draft, edits, view.language)) {
        if (!view.category.isEmpty() && bullet.category != view.category) {
            for (const Change *change : exported ? QList<const Change *>() : bullet.changes) {
                if (!bullet.fresh.contains(change))
                    outline.baseline.append(change->key);
            }
            continue;
        }
        bullet.proposed = bullet.isSeries && !draft.edits.contains(bullet.key);
        builder.place(bullet);
        for (const Change *change : std::as_const(bullet.changes)) {
            pulls += !bullet.omission && change->number != 0 ? 1 : 0;
            // Work that the editor leaves unmentioned is still in the release.
            if (!change->omission && !change->contributor.isEmpty())
                contributors.insert(change->contributor.toLower(), change->contributor);
        }
    }

    const QLocale digits(QLocale::English);
    const QHash<QString, QString> values{{u"from"_s, draft.release->from},
                                         {u"to"_s, draft.release->to},
                                         {u"pulls"_s, digits.toString(pulls)},
                                         {u"contributors"_s, digits.toString(contributors.size())}};
    outline.title = fillIn(builder.written(outline.key, builder.words().title), values);
    if (view.category.isEmpty())
        outline.intro = builder.written(introKey(outline.key));
    else
        outline.title += u" · "_s + builder.className(draft.taxonomy.categories, view.category);
    outline.summary = fillIn(builder.words().summary, values);
    outline.sections = builder.sections();
    outline.contributorsHeading = builder.words().contributors;
    outline.contributors = contributors.values();
    outline.newcomersHeading = builder.words().newcomers;
    outline.newcomers = outline.contributors;
    outline.newcomers.removeIf([&](const QString &login) { return !draft.release->newcomers.contains(login); });
    return outline;
}

} // namespace prdesk
