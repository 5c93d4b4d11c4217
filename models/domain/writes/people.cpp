#include "domain/writes/people.h"

#include "domain/prose.h"
#include "domain/tr.h"
#include "domain/writes/kinds.h"

#include <algorithm>

namespace prdesk {

namespace {

bool isRequestedOf(const PullRequest &pull, const QString &name)
{
    return std::ranges::any_of(pull.requests,
                               [&name](const ReviewRequest &one) { return isSamePerson(one.name, name); });
}

qsizetype timesRequested(const PullRequest &pull, const QString &name)
{
    return std::ranges::count_if(pull.events, [&name](const TimelineEvent &event) {
        return event.kind == TimelineEvent::Kind::ReviewRequested && isSamePerson(event.subject, name);
    });
}

} // namespace

QString RequestReviewers::description() const
{
    return Tr::tr("Ask %1 to review #%2").arg(joinNames(names), QString::number(number));
}

// A request ends with a review, and a team's may be swapped for its members', so the timeline tells too. `before`
// names each once for every time that they had been asked.
Result<WritePlan> RequestReviewers::plan(WriteApi &github, const EarlierAttempt &earlier) const
{
    const Result<PullRequest> pull = github.pull(number);
    PRDESK_TRY(pull);
    WritePlan plan;
    QJsonArray users;
    QJsonArray teams;
    for (const QString &name : names) {
        const qsizetype times = timesRequested(*pull, name);
        plan.before << QStringList(times, name);
        if (!isRequestedOf(*pull, name) && !(earlier && times > earlier->count(name)))
            (name.contains(u'/') ? teams : users) << name;
    }
    plan.before = earlier.value_or(plan.before);
    if (!users.isEmpty() || !teams.isEmpty())
        plan.send = github.mutation(u"requestreviews"_s, {{u"pullRequestId"_s, pull->nodeId},
                                                          {u"userLogins"_s, users},
                                                          {u"teamSlugs"_s, teams},
                                                          {u"union"_s, true}});
    return plan;
}

QString RemoveReviewers::description() const
{
    return Tr::tr("Stop asking %1 to review #%2").arg(joinNames(names), QString::number(number));
}

Result<WritePlan> RemoveReviewers::plan(WriteApi &github, const EarlierAttempt &) const
{
    const Result<PullRequest> pull = github.pull(number);
    PRDESK_TRY(pull);
    QJsonArray users;
    QJsonArray teams;
    for (const ReviewRequest &request : pull->requests) {
        if (names.contains(request.name, Qt::CaseInsensitive))
            (request.name.contains(u'/') ? teams : users) << request.name.section(u'/', -1);
    }
    if (users.isEmpty() && teams.isEmpty())
        return WritePlan{};
    return WritePlan{github.request("DELETE", u"/pulls/%1/requested_reviewers"_s.arg(number),
                                    {{u"reviewers"_s, users}, {u"team_reviewers"_s, teams}})};
}

QString SetAssignee::description() const
{
    return (assigned ? Tr::tr("Assign %1 to #%2") : Tr::tr("Unassign %1 from #%2")).arg(login, QString::number(number));
}

Result<WritePlan> SetAssignee::plan(WriteApi &github, const EarlierAttempt &) const
{
    const Result<PullRequest> pull = github.pull(number);
    PRDESK_TRY(pull);
    if (pull->assignees.contains(login, Qt::CaseInsensitive) == assigned)
        return WritePlan{};
    return WritePlan{[&github, write = *this]() -> Result<QString> {
        const Result<QJsonValue> issue =
            github.write(write.assigned ? "POST" : "DELETE", u"/issues/%1/assignees"_s.arg(write.number),
                         {{u"assignees"_s, QJsonArray{write.login}}});
        PRDESK_TRY(issue);
        // GitHub passes over someone who cannot be assigned, without an error.
        bool listed = false;
        for (const QJsonValue assignee : (*issue)[u"assignees"].toArray())
            listed = listed || isSamePerson(assignee[u"login"].toString(), write.login);
        if (write.assigned && !listed)
            return Error{Error::Kind::Refused, Tr::tr("%1 cannot be assigned in this repository.").arg(write.login)};
        return QString();
    }};
}

QList<Write> SetAssignee::inverse(const QStringList &) const
{
    return {SetAssignee{number, login, !assigned}};
}

} // namespace prdesk
