#include "domain/writes/remotedraft.h"

#include "domain/tr.h"

#include <algorithm>

namespace prdesk {

CommentMatch matchComments(const QList<LineComment> &wanted, QList<PlacedComment> there)
{
    CommentMatch match;
    for (const LineComment &comment : wanted) {
        const auto same = std::ranges::find_if(there, [&comment](const PlacedComment &placed) {
            return placed.path == comment.at.path && isSamePostedText(placed.body, comment.body)
                   && (placed.line == comment.at.line || placed.originalLine == comment.at.line
                       || placed.line + placed.originalLine == 0);
        });
        if (same == there.end())
            match.missing << comment;
        else
            match.found << there.takeAt(same - there.begin()).id;
    }
    return match;
}

Result<RemoteDraft> fetchRemoteDraft(WriteApi &github, int number)
{
    RemoteDraft draft;
    QJsonObject variables{{u"number"_s, number}, {u"login"_s, github.viewer()}};
    for (bool more = true; more;) {
        const Result<QJsonObject> data = github.query(u"pendingreview"_s, variables);
        PRDESK_TRY(data);
        const QJsonValue pull = (*data)[u"repository"][u"pullRequest"];
        const QJsonValue review = pull[u"reviews"][u"nodes"][0];
        draft.head = pull[u"headRefOid"].toString();
        draft.id = review[u"id"].toString();
        draft.commit = review[u"commit"][u"oid"].toString();
        draft.body = review[u"body"].toString();
        for (const QJsonValue comment : review[u"comments"][u"nodes"].toArray()) {
            draft.comments.append({comment[u"id"].toString(), comment[u"path"].toString(), comment[u"line"].toInt(),
                                   comment[u"originalLine"].toInt(), comment[u"body"].toString()});
        }
        const Result<bool> next = turnToNextPage(review[u"comments"], variables);
        PRDESK_TRY(next);
        more = *next;
    }
    return draft;
}

namespace {

/// Gives whether the draft is still open.
Result<bool> takeOutOfDraft(WriteApi &github, const RemoteDraft &draft, const QList<LineComment> &comments)
{
    const QStringList ours = matchComments(comments, draft.comments).found;
    if (draft.body.isEmpty() && ours.size() == draft.comments.size()) {
        PRDESK_TRY(github.mutate(u"deletereview"_s, {{u"pullRequestReviewId"_s, draft.id}}));
        return false;
    }
    for (const QString &id : ours)
        PRDESK_TRY(github.mutate(u"deletelinecomment"_s, {{u"id"_s, id}}));
    return true;
}

} // namespace

void withdrawComments(WriteApi &github, int number, const QList<LineComment> &comments)
{
    const RemoteDraft draft = comments.isEmpty() ? RemoteDraft() : fetchRemoteDraft(github, number).value_or({});
    if (!draft.id.isEmpty())
        (void)takeOutOfDraft(github, draft, comments);
}

Result<void> closeRemoteDraft(WriteApi &github, const RemoteDraft &draft, const QList<LineComment> &comments)
{
    const Result<bool> open = takeOutOfDraft(github, draft, comments);
    PRDESK_TRY(open);
    if (*open) {
        PRDESK_TRY(
            github.mutate(u"submitreview"_s,
                          {{u"pullRequestReviewId"_s, draft.id}, {u"event"_s, u"COMMENT"_s}, {u"body"_s, draft.body}}));
    }
    return {};
}

} // namespace prdesk
