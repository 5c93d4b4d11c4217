#include "domain/writes/edits.h"

#include "domain/prose.h"
#include "domain/tr.h"
#include "domain/writes/kinds.h"

#include <QHash>

namespace prdesk {

namespace {

Result<QJsonObject> editablePull(WriteApi &github, int number)
{
    const Result<QJsonObject> data = github.query(u"editable"_s, {{u"number"_s, number}});
    PRDESK_TRY(data);
    return (*data)[u"repository"][u"pullRequest"].toObject();
}

/// By id, since adding by name would create a label for every typing mistake. The plan's `before` holds the labels
/// that were not yet as wanted.
Result<WritePlan> planLabelChange(WriteApi &github, int number, const QStringList &labels, bool adding,
                                  const EarlierAttempt &earlier)
{
    const Result<QJsonObject> pull = editablePull(github, number);
    PRDESK_TRY(pull);
    QHash<QString, QString> carried;
    for (const QJsonValue label : (*pull)[u"labels"][u"nodes"].toArray())
        carried.insert(label[u"name"].toString().toCaseFolded(), label[u"id"].toString());

    WritePlan plan{.before = earlier.value_or(QStringList())};
    QJsonArray ids;
    for (const QString &name : labels) {
        if (carried.contains(name.toCaseFolded()) == adding)
            continue;
        const Result<QString> id = adding ? github.labelId(name) : carried.value(name.toCaseFolded());
        PRDESK_TRY(id);
        if (id->isEmpty())
            return Error{Error::Kind::Refused, Tr::tr("The repository has no label “%1”.").arg(name)};
        ids << *id;
        plan.before << name;
    }
    plan.before.removeDuplicates();
    if (!ids.isEmpty())
        plan.send = github.mutation(adding ? u"addlabels"_s : u"removelabels"_s,
                                    {{u"labelableId"_s, (*pull)[u"id"]}, {u"labelIds"_s, ids}});
    return plan;
}

} // namespace

QString AddLabels::description() const
{
    return Tr::tr("Add %1 to #%2").arg(joinNames(labels), QString::number(number));
}

Result<WritePlan> AddLabels::plan(WriteApi &github, const EarlierAttempt &earlier) const
{
    return planLabelChange(github, number, labels, true, earlier);
}

QList<Write> AddLabels::inverse(const QStringList &before) const
{
    return {RemoveLabel{number, before}};
}

QString RemoveLabel::description() const
{
    return Tr::tr("Remove %1 from #%2").arg(joinNames(labels), QString::number(number));
}

Result<WritePlan> RemoveLabel::plan(WriteApi &github, const EarlierAttempt &earlier) const
{
    return planLabelChange(github, number, labels, false, earlier);
}

QList<Write> RemoveLabel::inverse(const QStringList &before) const
{
    return {AddLabels{number, before}};
}

QString CreateLabel::description() const
{
    return Tr::tr("Create the label %1").arg(joinNames(labels));
}

Result<WritePlan> CreateLabel::plan(WriteApi &github, const EarlierAttempt &) const
{
    const Result<QString> id = github.labelId(labels.value(0));
    PRDESK_TRY(id);
    if (!id->isEmpty())
        return WritePlan{};
    return WritePlan{github.request("POST", u"/labels"_s, {{u"name"_s, labels.value(0)}, {u"color"_s, u"ededed"_s}}),
                     labels};
}

QString EditBody::description() const
{
    return Tr::tr("Edit the description of #%1").arg(number);
}

Result<WritePlan> EditBody::plan(WriteApi &github, const EarlierAttempt &) const
{
    const Result<QJsonObject> pull = editablePull(github, number);
    PRDESK_TRY(pull);
    const QString body = (*pull)[u"body"].toString();
    // GitHub may have trimmed what it was sent, but a fix may also consist of white space alone.
    const bool differsInWords = !isSamePostedText(text, previousText);
    const auto isNow = [&](const QString &wanted) {
        return body == wanted || (differsInWords && body.trimmed() == wanted.trimmed());
    };
    if (isNow(text))
        return WritePlan{};
    if (!isNow(previousText))
        return Error{Error::Kind::Refused,
                     Tr::tr("The description of #%1 was edited meanwhile, so it was left alone.").arg(number)};
    return WritePlan{github.mutation(u"editbody"_s, {{u"pullRequestId"_s, (*pull)[u"id"]}, {u"body"_s, text}})};
}

QList<Write> EditBody::inverse(const QStringList &) const
{
    return {EditBody{number, previousText, text}};
}

} // namespace prdesk
