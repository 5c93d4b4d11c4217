#include "workflows/review/answering.h"

#include "domain/tr.h"
#include "github/client.h"
#include "github/decode.h"
#include "rules/review/answers.h"
#include "rules/review/mentions.h"
#include "workflows/marks.h"
#include "workflows/outbox/outbox.h"
#include "workflows/pulls.h"
#include "workflows/workspace.h"

namespace prdesk {
namespace {

Result<PullDetail> detailOfDiscussion(Workspace &workspace, const QString &id)
{
    const Result<int> number = pullOfDiscussion(workspace, id);
    PRDESK_TRY(number);
    Result<PullDetail> detail = loadDetail(workspace, *number);
    if (detail && !findDiscussion(*detail, id)) {
        return Error{
            Error::Kind::NotFound,
            Tr::tr("“%1” is not a discussion. “prdesk show %2” lists them.").arg(id, QString::number(*number))};
    }
    return detail;
}

} // namespace

Result<Answered> replyToDiscussion(Workspace &workspace, const QString &id, const QString &text, const Task &task)
{
    PRDESK_TRY(checkCommentText(text));
    const Result<PullDetail> detail = detailOfDiscussion(workspace, id);
    PRDESK_TRY(detail);
    const Discussion &discussion = *findDiscussion(*detail, id);
    if (const QString why = whyNotReply(detail->pull, discussion); !why.isEmpty())
        return Error{Error::Kind::Forbidden, why};
    PRDESK_TRY(sendAndWait(workspace, replyWrite(detail->pull.number, discussion, text), task));
    return Answered{detail->pull.number};
}

Result<Answered> resolveDiscussion(Workspace &workspace, const QString &id, const Task &task)
{
    const Result<PullDetail> detail = detailOfDiscussion(workspace, id);
    PRDESK_TRY(detail);
    const int number = detail->pull.number;
    const ReviewThread *thread = findThread(detail->pull, id);
    if (!thread) {
        PRDESK_TRY(overruleDiscussion(workspace, number, *findDiscussion(*detail, id), DiscussionState::Settled));
        return Answered{number, false};
    }
    if (const QString why = whyNotResolve(*thread); !why.isEmpty() && !thread->resolved)
        return Error{Error::Kind::Forbidden, why};
    PRDESK_TRY(sendAndWait(workspace, resolveWrite(number, id, true), task));
    return Answered{number};
}

Result<QStringList> mentionableLogins(Workspace &workspace, const QString &query, const Task &task)
{
    const Result<QJsonObject> data = workspace.github().query(u"mentionable"_s, {{u"query"_s, query}}, task);
    PRDESK_TRY(data);
    QStringList logins;
    for (const QJsonValue user : (*data)[u"repository"][u"mentionableUsers"][u"nodes"].toArray())
        logins << user[u"login"].toString();
    return logins;
}

Result<QStringList> mentionableIssues(Workspace &workspace, const QString &word, const Task &task)
{
    // The search knows only whole words, so the start of a word or a number is left to match the latest issues.
    const QString search = u"repo:%1 is:issue in:title sort:updated \"%2\""_s.arg(workspace.repo().fullName(), word);
    const Result<QJsonObject> data = workspace.github().query(u"issues"_s, {{u"search"_s, search}}, task);
    PRDESK_TRY(data);
    QStringList issues;
    for (const QJsonObject &issue : nodesOf((*data)[u"repository"][u"issues"]) + nodesOf((*data)[u"search"]))
        issues << numberedTitle(issue[u"number"].toInt(), issue[u"title"].toString());
    return issues;
}

Result<void> overruleDiscussion(Workspace &workspace, int number, const Discussion &discussion,
                                std::optional<DiscussionState> state)
{
    return editMarks(workspace, {number}, [&](int, PullMarks &marks) {
        if (state)
            marks.overrules.insert(discussion.id, {*state, discussion.comments.last().id});
        else
            marks.overrules.remove(discussion.id);
    });
}

} // namespace prdesk
