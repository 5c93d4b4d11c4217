#include "rules/notes/outline.h"

#include "domain/names.h"
#include "domain/tr.h"

#include <algorithm>
#include <map>

namespace prdesk {
namespace {

using SectionKind = NotesSection::Kind;

/// Sorts by the profile's order, then names that it lacks, then no name.
using ClassRank = std::pair<qsizetype, QString>;

ClassRank rankIn(const QList<ClassValue> &values, const QString &name)
{
    if (name.isEmpty())
        return {values.size() + 1, name};
    return {std::ranges::find(values, name, &ClassValue::name) - values.begin(), name};
}

QList<Bullet> bulletsOf(const NotesDraft &draft, NotesLanguage language)
{
    const QList<Change> &changes = draft.release->changes;
    const auto wasExported = [&](const Change &change) { return draft.exported.contains(change.key); };
    const bool marksNew = std::ranges::any_of(changes, wasExported);
    const QString languageName = nameOf(language);

    QList<Bullet> bullets;
    bullets.reserve(changes.size());
    QHash<QString, qsizetype> indexOfGroup;
    for (const Change &change : changes) {
        const NoteEdit own = draft.edits.value(change.key);
        const auto omission = !change.omission && own.excluded ? Omission::Excluded : change.omission;
        const bool merged = !omission && !own.group.isEmpty();
        const qsizetype index = merged ? indexOfGroup.value(own.group, bullets.size()) : bullets.size();
        if (index == bullets.size()) {
            const NoteEdit edit = merged ? draft.edits.value(own.group) : own;
            Bullet &added = bullets.emplace_back();
            added.key = merged ? own.group : change.key;
            added.reworded = edit.wording.contains(languageName);
            added.text = edit.wording.value(languageName, change.tidyTitle);
            added.category = edit.category.isEmpty() ? change.categories.value(0) : edit.category;
            added.type = edit.type.isEmpty() ? change.types.value(0) : edit.type;
            added.omission = omission;
            added.pinned = edit.pinned;
            if (merged)
                indexOfGroup.insert(own.group, index);
        }
        Bullet &bullet = bullets[index];
        bullet.changes.append(&change);
        bullet.isNew = bullet.isNew || (marksNew && !omission && !wasExported(change));
        // Until it is reworded, a merged bullet reads as the change that the others were merged into.
        if (merged && !bullet.reworded && own.group == u"group:"_s + change.key)
            bullet.text = change.tidyTitle;
    }
    return bullets;
}

/// A second type counts, and so does a part of a merged bullet, unless the editor moved that change to another type.
bool hasType(const Bullet &bullet, const QString &type, const NoteEdits &edits)
{
    return bullet.type == type || std::ranges::any_of(bullet.changes, [&](const Change *change) {
               return change->types.contains(type) && edits.value(change->key).type.isEmpty();
           });
}

class OutlineBuilder
{
public:
    OutlineBuilder(const NotesDraft &draft, NotesLanguage language)
        : m_draft(draft),
          m_chinese(language == NotesLanguage::Chinese),
          m_words(m_chinese ? draft.settings.chinese : draft.settings.english)
    {}

    const NotesHeadings &words() const { return m_words; }
    void place(const Bullet &bullet);
    QList<NotesSection> sections() const;
    QString className(const QList<ClassValue> &values, const QString &name) const;

private:
    QString sectionHeading(SectionKind kind, const QString &name) const;
    QString groupHeading(SectionKind kind, const QString &name, bool alone) const;

    const NotesDraft &m_draft;
    bool m_chinese;
    const NotesHeadings &m_words;
    std::map<std::pair<SectionKind, ClassRank>, std::map<ClassRank, QList<Bullet>>> m_places;
};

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
    for (const QString &type : m_draft.settings.calledOut) {
        if (hasType(bullet, type, m_draft.edits))
            put(SectionKind::CalledOut, rankIn(taxonomy.types, type), {});
    }

    const ClassRank category = rankIn(taxonomy.categories, bullet.category);
    const ClassRank type = rankIn(taxonomy.types, bullet.type);
    const bool lacksCategory = bullet.category.isEmpty() && !taxonomy.categories.isEmpty();
    if (bullet.changes.first()->number == 0 && bullet.category.isEmpty() && bullet.type.isEmpty())
        put(SectionKind::Commits, {}, {});
    else if (lacksCategory)
        put(SectionKind::Unclassified, {}, type);
    else if (m_draft.settings.folded.contains(bullet.type))
        put(SectionKind::Folded, type, category);
    else
        put(SectionKind::Category, category, type);
}

QString OutlineBuilder::className(const QList<ClassValue> &values, const QString &name) const
{
    const auto value = std::ranges::find(values, name, &ClassValue::name);
    const bool translated = m_chinese && value != values.end() && !value->chinese.isEmpty();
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

QList<NotesSection> OutlineBuilder::sections() const
{
    QList<NotesSection> sections;
    for (const auto &[place, groups] : m_places) {
        const SectionKind kind = place.first;
        const QString &name = place.second.second;
        NotesSection &section = sections.emplace_back(NotesSection{kind, name, sectionHeading(kind, name), {}});
        for (const auto &[rank, bullets] : groups)
            section.groups.append({rank.second, groupHeading(kind, rank.second, groups.size() == 1), bullets});
    }
    return sections;
}

/// In one pass, so that a ref called "{to}" is not expanded.
QString fillIn(const QString &text, const QHash<QString, QString> &values)
{
    static const QRegularExpression field(uR"(\{(\w+)\})"_s);
    QString filled;
    qsizetype end = 0;
    for (const QRegularExpressionMatch &match : field.globalMatch(text)) {
        filled += text.mid(end, match.capturedStart() - end) + values.value(match.captured(1), match.captured());
        end = match.capturedEnd();
    }
    return filled + text.mid(end);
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
    QStringList keys;
    for (const Bullet *bullet : outline.listed()) {
        for (const Change *change : bullet->changes)
            keys.append(change->key);
    }
    return keys;
}

NotesOutline outlineOf(const NotesDraft &draft, const NotesView &view)
{
    OutlineBuilder builder(draft, view.language);
    QMap<QString, QString> contributors; // by the lower-case login
    qsizetype pulls = 0;
    for (const Bullet &bullet : bulletsOf(draft, view.language)) {
        if (!view.category.isEmpty() && bullet.category != view.category)
            continue;
        builder.place(bullet);
        for (const Change *change : bullet.changes) {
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
    QString title = fillIn(builder.words().title, values);
    if (!view.category.isEmpty())
        title += u" · "_s + builder.className(draft.taxonomy.categories, view.category);
    return {.release = draft.release,
            .language = view.language,
            .title = title,
            .summary = fillIn(builder.words().summary, values),
            .sections = builder.sections(),
            .contributorsHeading = builder.words().contributors,
            .contributors = contributors.values()};
}

} // namespace prdesk
