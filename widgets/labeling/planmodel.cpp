#include "labeling/planmodel.h"

#include "domain/text.h"
#include "domain/tr.h"
#include "kit/icons.h"
#include "kit/labels.h"

namespace prdesk {

namespace {

QString outcomeOfChange(const PlannedChange &change)
{
    if (change.isEmpty())
        return Tr::tr("Skipped: %1").arg(change.note);
    QStringList parts;
    if (!change.added.isEmpty() || !change.removed.isEmpty())
        parts << (change.labelsAfter().isEmpty() ? Tr::tr("(none)") : change.labelsAfter().join(u", "));
    if (change.editsBody())
        parts << Tr::tr("Description edited");
    if (!change.comment.isEmpty())
        parts << Tr::tr("Comment added");
    for (const Write &write : change.others)
        parts << write.description();
    if (!change.note.isEmpty())
        parts << change.note;
    return parts.join(u" · ");
}

} // namespace

void PlanModel::setPlan(const BatchPlan &plan)
{
    beginResetModel();
    m_rows = plan.changes + plan.skipped;
    endResetModel();
}

QVariant PlanModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const PlannedChange &change = m_rows[index.row()];
    if (role == Qt::ForegroundRole
        && (change.isEmpty() || index.column() == NumberColumn || index.column() == BeforeColumn))
        return Theme::color(ColorRole::TextMuted);
    if (role == Qt::DecorationRole && index.column() == AfterColumn)
        return change.isEmpty() ? themedIcon(u"skip"_s) : themedIcon(u"chevron-right"_s, Tone::Accent);
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
        return {};
    const QStringList cells{QString::number(change.number), change.title,
                            change.labelsBefore.isEmpty() ? Tr::tr("(none)") : change.labelsBefore.join(u", "),
                            outcomeOfChange(change)};
    return role == Qt::ToolTipRole ? plainToolTip(cells[index.column()]) : inertLine(cells[index.column()]);
}

QVariant PlanModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{u"#"_s, Tr::tr("Title"), Tr::tr("Before"), Tr::tr("After")}.value(section);
}

} // namespace prdesk
