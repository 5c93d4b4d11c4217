#include "github/closings.h"

#include "domain/text.h"
#include "domain/tr.h"
#include "domain/utc.h"
#include "github/decode.h"

namespace prdesk {

namespace {

constexpr QueryKind closingQuery{"closings", 50, 50};
constexpr QueryKind trunkQuery{"trunk", 20, 20};

LandedCommit decodeLandedCommit(const QJsonValue &json)
{
    return {json[u"oid"].toString(), timeOf(json[u"committedDate"]), json[u"message"].toString()};
}

Closing decodeClosing(const QJsonObject &pull)
{
    Closing closing;
    for (const QJsonObject &event : nodesOf(pull[u"timelineItems"])) {
        const QString type = event[u"__typename"].toString();
        if (type == u"ReopenedEvent") {
            closing.reopenedAt = timeOf(event[u"createdAt"]);
        } else if (type == u"LabeledEvent") {
            closing.labelledAt.insert(event[u"label"][u"name"].toString(), timeOf(event[u"createdAt"]));
        } else {
            closing.closedBy = event[u"actor"][u"login"].toString();
            closing.commits.clear();
            if (event[u"closer"][u"oid"].isString())
                closing.commits << decodeLandedCommit(event[u"closer"]);
        }
    }
    return closing;
}

} // namespace

Result<QList<Closing>> fetchClosings(PullQueries &queries, const QStringList &nodeIds)
{
    const Result<QList<PullQueries::Answer>> answers =
        queries.askAll(closingQuery, nodeIds, PullQueries::aboutNodes(u"closings"_s));
    PRDESK_TRY(answers);
    QList<Closing> closings;
    for (const PullQueries::Answer &answer : *answers)
        closings << decodeClosing(answer.node);
    return closings;
}

Result<QList<QList<LandedCommit>>> fetchCommitsUntil(PullQueries &queries, const QList<QDateTime> &times)
{
    QStringList keys;
    for (const QDateTime &time : times)
        keys << QString::number(time.toSecsSinceEpoch());
    const Result<QList<PullQueries::Answer>> answers =
        queries.askAll(trunkQuery, keys, [](const QStringList &some, const PageSize &) {
            QStringList distinct = some;
            distinct.removeDuplicates();
            PullQueries::Question question{repeatedDocument(u"commitsuntil"_s, distinct)};
            for (const QString &key : some) {
                const QString time = isoTime(QDateTime::fromSecsSinceEpoch(key.toLongLong(), utcZone));
                question.document.replace(u"c%1: history(until: null"_s.arg(key),
                                          u"c%1: history(until: \"%2\""_s.arg(key, time));
                question.paths << QJsonArray{u"repository"_s, u"defaultBranchRef"_s, u"target"_s, QString(u'c' + key)};
            }
            return question;
        });
    PRDESK_TRY(answers);
    QList<QList<LandedCommit>> lists;
    for (const PullQueries::Answer &answer : *answers) {
        QList<LandedCommit> &commits = lists.emplaceBack();
        for (const QJsonObject &commit : nodesOf(answer.node))
            commits << decodeLandedCommit(commit);
    }
    return lists;
}

} // namespace prdesk
