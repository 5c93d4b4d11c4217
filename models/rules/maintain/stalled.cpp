#include "rules/maintain/stalled.h"

#include "domain/pullrequest.h"
#include "domain/tr.h"
#include "domain/writes/kinds.h"

#include <QRegularExpression>

#include <algorithm>

namespace prdesk {

namespace {

constexpr qint64 daysBetweenNudges = 7;

bool isAuthorChinese(const PullRequest &pull)
{
    // A template's own hints say nothing about who filled it in.
    static const QRegularExpression hints(uR"(<!--.*?-->|^#[^\n]*)"_s, QRegularExpression::DotMatchesEverythingOption
                                                                           | QRegularExpression::MultilineOption);
    static const QRegularExpression han(uR"(\p{Han}{2})"_s);
    QString text = pull.title + u'\n' + QString(pull.body).remove(hints);
    for (const Comment &comment : pull.comments) {
        if (comment.author == pull.author)
            text += comment.body;
    }
    return text.contains(han);
}

QString mentionsOf(QStringList names)
{
    names.removeIf(isDeletedAccount);
    return names.isEmpty() ? QString() : u'@' + names.join(u" @"_s);
}

QString whyNotNudge(const PullRequest &pull, const Turn &turn, const QString &viewer, bool ownText,
                    const QDateTime &now)
{
    const QStringList waiting = turn.logins + turn.teams;
    if (waiting.contains(viewer, Qt::CaseInsensitive) && !ownText)
        return Tr::tr("It waits on you");
    if (mentionsOf(waiting).isEmpty() && !ownText)
        return Tr::tr("It waits on nobody in particular");
    const auto isRecent = [&](const Comment &comment) {
        return isSamePerson(comment.author, viewer) && comment.at >= turn.since
               && comment.at.daysTo(now) < daysBetweenNudges;
    };
    return !ownText && std::ranges::any_of(pull.comments, isRecent) ? Tr::tr("You commented on it in the last week")
                                                                    : QString();
}

} // namespace

QString filledReply(const SavedReply &reply, const PullRequest &pull, const Turn &turn, const QDateTime &now)
{
    const bool chinese = reply.english.isEmpty() || (!reply.chinese.isEmpty() && isAuthorChinese(pull));
    return QString(chinese ? reply.chinese : reply.english)
        .replace(u"@{"_s, u"{"_s)
        .replace(u"{days}"_s, QString::number(std::max<qint64>(turn.since.secsTo(now), 0) / 86'400))
        .replace(u"{number}"_s, QString::number(pull.number))
        .replace(u"{waiting}"_s, mentionsOf(turn.logins + turn.teams))
        .replace(u"{author}"_s, mentionsOf({pull.author}));
}

BatchPlan emptyPlanOf(const StalledRequest &request)
{
    const QString text = request.comment.value_or(SavedReply()).english;
    if (request.action == StalledRequest::Action::Nudge)
        return {.title = Tr::tr("Nudge pull requests"), .request = u"nudge\n"_s + text};
    if (request.action == StalledRequest::Action::Close)
        return {.title = Tr::tr("Close pull requests"), .request = u"close\n"_s + text};
    return {.title = Tr::tr("Reopen pull requests"), .request = u"reopen\n"_s + text};
}

PlannedChange planStalled(const StalledRequest &request, const PullRequest &pull, const Turn &turn,
                          const Repository &repository, const MaintainerSettings &settings, const QDateTime &now)
{
    using enum StalledRequest::Action;
    PlannedChange change{
        .number = pull.number, .title = pull.title, .labelsBefore = pull.labels, .commentOn = pull.headOid};
    if (pull.state == PullState::Merged)
        change.note = Tr::tr("It is merged");
    else if ((pull.state == PullState::Open) == (request.action == Reopen))
        change.note = request.action == Reopen ? Tr::tr("It is open") : Tr::tr("It is closed");
    else if (request.action == Nudge)
        change.note = whyNotNudge(pull, turn, repository.viewer, request.comment.has_value(), now);
    else if (repository.permission == Permission::Read && !isSamePerson(pull.author, repository.viewer))
        change.note = Tr::tr("It takes triage access, or being its author");
    if (!change.note.isEmpty())
        return change;

    const SavedReply &usual = turn.who == Turn::Who::Author ? settings.nudgeAuthor : settings.nudgeReviewers;
    change.comment =
        filledReply(request.comment.value_or(request.action == Nudge ? usual : SavedReply()), pull, turn, now);
    if (request.action != Nudge)
        change.others << (request.action == Close ? Write(ClosePull{pull.number, pull.headOid})
                                                  : Write(ReopenPull{pull.number}));
    // Asking twice must not say the same twice.
    else if (!pull.comments.isEmpty() && isSamePostedText(pull.comments.last().body, change.comment)
             && pull.comments.last().at.daysTo(now) < daysBetweenNudges)
        return {.number = pull.number, .title = pull.title, .note = Tr::tr("You commented on it in the last week")};
    return change;
}

} // namespace prdesk
