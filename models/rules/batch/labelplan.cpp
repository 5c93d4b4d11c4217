#include "rules/batch/labelplan.h"

#include "domain/profile/labelingsettings.h"
#include "domain/profile/taxonomy.h"
#include "domain/prose.h"
#include "domain/text.h"
#include "domain/tr.h"
#include "domain/writes/kinds.h"
#include "rules/suggest/examples.h"
#include "rules/template/vocabulary.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace prdesk {

namespace {

constexpr qsizetype maxLabelLength = 50;

QString placeholderOf(Facet facet)
{
    return facet == Facet::Category ? u"{category}"_s : u"{type}"_s;
}

bool needsFacet(const QString &pattern, Facet facet)
{
    return pattern.contains(placeholderOf(facet), Qt::CaseInsensitive);
}

bool holdsLabel(const QStringList &labels, const QString &name)
{
    return labels.contains(name, Qt::CaseInsensitive);
}

class LabelPlanner
{
public:
    LabelPlanner(const LabelRequest &request, const Repository &repository, const Taxonomy &taxonomy)
        : m_request(request), m_taxonomy(taxonomy)
    {
        for (const Label &label : repository.labels)
            m_spellings.insert(label.name.toCaseFolded(), label.name);
        for (const QString &pattern : request.add) {
            if (needsFacet(pattern, Facet::Category) || needsFacet(pattern, Facet::Type))
                m_classLabels.insert(pattern, everyLabelOf(pattern));
        }
    }

    const QStringList &newLabels() const { return m_newLabels; }

    /// Finds the mistakes that do not depend on any pull request.
    Result<void> checkRequest()
    {
        static const QRegularExpression unknownPlaceholder(uR"(\{(?!(category|type)\})\w*\})"_s,
                                                           QRegularExpression::CaseInsensitiveOption);
        for (const QString &pattern : m_request.add + m_request.remove) {
            const QString name = pattern.trimmed();
            const bool adding = m_request.add.contains(pattern);
            if (name.isEmpty())
                return Error{Error::Kind::BadInput, Tr::tr("A label needs a name.")};
            if (adding && holdsLabel(m_request.remove, pattern))
                return Error{Error::Kind::BadInput, Tr::tr("“%1” is both added and removed. Choose one.").arg(name)};
            if (!exists(name) && name.contains(unknownPlaceholder))
                return Error{Error::Kind::BadInput,
                             Tr::tr("“%1” has an unknown placeholder. Use {category} or {type}.").arg(name)};
            if (exists(name) || needsFacet(name, Facet::Category) || needsFacet(name, Facet::Type))
                continue;
            if (!adding)
                return Error{Error::Kind::BadInput, unknownLabel(name)};
            PRDESK_TRY(checkCreatable(name));
        }
        return {};
    }

    Result<PlannedChange> changeFor(const PullSummary &pull)
    {
        PlannedChange change{.number = pull.number, .title = pull.title, .labelsBefore = pull.labels};
        const QStringList wanted = expand(m_request.add, pull.classes);
        for (const QString &name : wanted) {
            if (holdsLabel(pull.labels, name))
                continue;
            if (!exists(name)) {
                PRDESK_TRY(checkCreatable(name));
                m_spellings.insert(name.toCaseFolded(), name);
                m_newLabels << name;
            }
            if (!holdsLabel(change.added, name))
                change.added << m_spellings.value(name.toCaseFolded());
        }
        const QStringList unwanted = expand(m_request.remove, pull.classes) + outdated(pull);
        for (const QString &label : pull.labels) {
            if (holdsLabel(unwanted, label) && !holdsLabel(wanted, label))
                change.removed << label;
        }
        change.note = missingClasses(pull.classes);
        if (change.isEmpty() && change.note.isEmpty())
            change.note = Tr::tr("Already so");
        return change;
    }

private:
    bool exists(const QString &name) const { return m_spellings.contains(name.toCaseFolded()); }

    QString unknownLabel(const QString &name) const
    {
        QStringList names = m_spellings.values();
        names.sort();
        // The name of a class is no slip of the pen.
        return names.isEmpty() || classCalled(m_taxonomy.categories + m_taxonomy.types, name)
                   ? Tr::tr("The repository has no label “%1”.").arg(name)
                   : Tr::tr("The repository has no label “%1”. The nearest is “%2”.").arg(name, nearest(name, names));
    }

    Result<void> checkCreatable(const QString &name) const
    {
        if (!m_request.create)
            return Error{Error::Kind::NotFound, unknownLabel(name)};
        if (name.toUcs4().size() > maxLabelLength)
            return Error{Error::Kind::BadInput,
                         Tr::tr("“%1” is too long: a label has at most 50 characters.").arg(name)};
        return {};
    }

    /// A bare placeholder may stand for a label that the profile ties to the class.
    QString fill(QString pattern, Facet facet, const QString &className) const
    {
        const ClassValue *value = classCalled(ofFacet(m_taxonomy, facet), className);
        if (value && !exists(className) && pattern.compare(placeholderOf(facet), Qt::CaseInsensitive) == 0) {
            for (const QString &label : value->labels) {
                if (exists(label))
                    return label;
            }
        }
        return pattern.replace(placeholderOf(facet), className, Qt::CaseInsensitive);
    }

    QStringList expand(QStringList names, const Classes &classes) const
    {
        for (const Facet facet : allFacets) {
            for (const QString &pattern : std::exchange(names, {})) {
                if (!needsFacet(pattern, facet)) {
                    names << pattern.trimmed();
                    continue;
                }
                for (const QString &className : ofFacet(classes, facet))
                    names << fill(pattern.trimmed(), facet, className);
            }
        }
        return names;
    }

    /// The labels that the same request gave it, or would have, when it had other classes.
    QStringList outdated(const PullSummary &pull) const
    {
        QStringList labels;
        for (auto entry = m_classLabels.cbegin(); entry != m_classLabels.cend(); ++entry) {
            for (const QString &label : pull.labels) {
                if (holdsLabel(entry.value(), label) && !expand({entry.key()}, pull.classes).isEmpty())
                    labels << label;
            }
        }
        // A class's own label stays, also where another pattern or class could have made it.
        for (const Facet facet : allFacets) {
            for (const QString &name : ofFacet(pull.classes, facet)) {
                const ClassValue *value = classCalled(ofFacet(m_taxonomy, facet), name);
                const QStringList own = QStringList{name} + (value ? value->labels : QStringList());
                labels.removeIf([&own](const QString &label) { return holdsLabel(own, label); });
            }
        }
        return labels;
    }

    QStringList everyLabelOf(const QString &pattern) const
    {
        const ClassNames names = classNamesOf(m_taxonomy);
        QStringList labels = expand({pattern}, {names.categories, names.types});
        for (const Facet facet : allFacets) {
            if (pattern.trimmed().compare(placeholderOf(facet), Qt::CaseInsensitive) != 0)
                continue;
            for (const ClassValue &value : ofFacet(m_taxonomy, facet))
                labels << value.labels;
        }
        return labels;
    }

    QString missingClasses(const Classes &classes) const
    {
        const QString patterns = (m_request.add + m_request.remove).join(u'\n');
        const auto lacks = [&](Facet facet) {
            return needsFacet(patterns, facet) && ofFacet(classes, facet).isEmpty();
        };
        if (lacks(Facet::Category))
            return lacks(Facet::Type) ? Tr::tr("Has no category or type") : Tr::tr("Has no category");
        return lacks(Facet::Type) ? Tr::tr("Has no type") : QString();
    }

    const LabelRequest &m_request;
    const Taxonomy &m_taxonomy;
    QHash<QString, QString> m_spellings;
    QHash<QString, QStringList> m_classLabels; ///< all that each pattern to add can stand for
    QStringList m_newLabels;
};

QString labelsByClass(bool category, bool type)
{
    if (category && type)
        return Tr::tr("category and type labels");
    return category ? Tr::tr("category labels") : Tr::tr("type labels");
}

/// A placeholder is told in words, and what stands around it is quoted.
QString describeLabels(const QStringList &patterns)
{
    QStringList phrases;
    QString bare;
    for (const QString &pattern : patterns) {
        QString shape = pattern.trimmed();
        for (const Facet facet : allFacets)
            shape.replace(placeholderOf(facet), u"…"_s, Qt::CaseInsensitive);
        const bool category = needsFacet(pattern, Facet::Category);
        const bool type = needsFacet(pattern, Facet::Type);
        if (!category && !type)
            phrases << pattern;
        else if (shape.size() == 1)
            bare += pattern;
        else
            phrases << Tr::tr("%1 like “%2”").arg(labelsByClass(category, type), shape);
    }
    if (!bare.isEmpty())
        phrases << labelsByClass(needsFacet(bare, Facet::Category), needsFacet(bare, Facet::Type));
    return joinNames(phrases);
}

QString titleOfRequest(const LabelRequest &request)
{
    const QString added = describeLabels(request.add);
    const QString removed = describeLabels(request.remove);
    if (removed.isEmpty())
        return Tr::tr("Add %1").arg(added);
    return added.isEmpty() ? Tr::tr("Remove %1").arg(removed) : Tr::tr("Add %1, and remove %2").arg(added, removed);
}

} // namespace

bool showsAssignment(const Classes &shown, const Classes &classes)
{
    return std::ranges::all_of(allFacets, [&](Facet facet) {
        return sourceOf(classes, facet) != ClassSource::Assigned
               || std::ranges::is_permutation(ofFacet(shown, facet), ofFacet(classes, facet));
    });
}

QHash<int, QStringList> labelsLeftBy(QList<OutboxEntry> entries)
{
    std::ranges::sort(entries, {}, &OutboxEntry::id);
    QHash<int, QStringList> labels;
    for (const OutboxEntry &entry : std::as_const(entries)) {
        if (entry.state == OutboxEntry::State::Failed || entry.state == OutboxEntry::State::Discarded)
            continue;
        if (const auto *adding = entry.write.as<AddLabels>())
            labels[adding->number] << adding->labels;
        else if (const auto *removing = entry.write.as<RemoveLabel>())
            labels[removing->number].removeIf(
                [removing](const QString &label) { return holdsLabel(removing->labels, label); });
    }
    return labels;
}

bool isTriggerLabel(const QString &name, const LabelingSettings &settings)
{
    return std::any_of(settings.triggerLabels.begin(), settings.triggerLabels.end(),
                       [&name](const QString &prefix) { return name.startsWith(prefix, Qt::CaseInsensitive); });
}

Result<BatchPlan> planLabels(const QList<SummaryPtr> &pulls, const LabelRequest &request, const Repository &repository,
                             const Taxonomy &taxonomy, const LabelingSettings &settings)
{
    LabelPlanner planner(request, repository, taxonomy);
    PRDESK_TRY(planner.checkRequest());
    BatchPlan plan{.title = titleOfRequest(request),
                   .request = u"label\n+%1\n-%2"_s.arg(request.add.join(u"\n+"), request.remove.join(u"\n-"))};
    for (const SummaryPtr &pull : pulls) {
        const Result<PlannedChange> change = planner.changeFor(*pull);
        PRDESK_TRY(change);
        plan.add(*change);
        for (const QString &label : change->added) {
            if (isTriggerLabel(label, settings) && !plan.triggerLabels.contains(label))
                plan.triggerLabels << label;
        }
    }
    plan.newLabels = planner.newLabels();
    return plan;
}

} // namespace prdesk
