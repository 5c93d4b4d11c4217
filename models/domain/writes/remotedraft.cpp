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
        draft.body = review[u"body"].toString();
        for (const QJsonValue comment : review[u"comments"][u"nodes"].toArray()) {
            draft.comments.append({comment[u"id"].toString(), comment[u"path"].toString(), comment[u"line"].toInt(),
                                   comment[u"originalLine"].toInt(), comment[u"body"].toString()});
        }
        more = review[u"comments"][u"pageInfo"][u"hasNextPage"].toBool();
        variables[u"after"] = review[u"comments"][u"pageInfo"][u"endCursor"];
    }
    return draft;
}

void withdrawComments(WriteApi &github, int number, const QList<LineComment> &comments)
{
    const RemoteDraft draft = comments.isEmpty() ? RemoteDraft() : fetchRemoteDraft(github, number).value_or({});
    const QStringList ours = matchComments(comments, draft.comments).found;
    if (!draft.id.isEmpty() && draft.body.isEmpty() && ours.size() == draft.comments.size()) {
        (void)github.mutate(u"deletereview"_s, {{u"pullRequestReviewId"_s, draft.id}});
        return;
    }
    for (const QString &id : ours)
        (void)github.mutate(u"deletelinecomment"_s, {{u"id"_s, id}});
}

} // namespace prdesk
