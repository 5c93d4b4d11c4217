#include "output/digestjson.h"

#include "domain/json.h"
#include "domain/tr.h"
#include "output/resultjson.h"

namespace prdesk {
namespace {

QJsonValue percentileJson(const std::optional<Percentile> &percentile)
{
    if (!percentile)
        return {};
    return QJsonObject{{u"seconds"_s, percentile->seconds}, {u"exceeded"_s, percentile->exceeded}};
}

QJsonObject durationsJson(const Durations &durations)
{
    return {{u"pulls"_s, durations.pulls.count},
            {u"unfinished"_s, durations.unfinished},
            {u"median"_s, percentileJson(durations.median)},
            {u"p90"_s, percentileJson(durations.p90)}};
}

QJsonObject divisionJson(const TimeDivision &division)
{
    QJsonObject json;
    for (const TimeDivision::Part &part : division.parts)
        json[partyName(part.who)] = division.pulls.count > 0 ? QJsonValue(part.meanSeconds) : QJsonValue();
    return json;
}

} // namespace

QJsonObject digestJson(const Digest &digest)
{
    const auto cite = [&digest](const auto &pull, QJsonObject json = {}) {
        json[u"number"] = pull.number;
        json[u"title"] = pull.title;
        json[u"author"] = pull.author;
        json[u"url"] = digest.repo.pullUrl(pull.number);
        return json;
    };
    const auto speed = [&digest](const DurationTrend &trend) {
        QJsonObject json = durationsJson(trend.current);
        json[u"before"] = digest.hasHistoryOf(digest.span.previous()) ? durationsJson(trend.previous) : QJsonValue();
        json[u"trend"] = nameOf(trend.drift);
        return json;
    };
    const auto merged = [&cite](const SummaryPtr &pull) {
        return cite(*pull, {{u"mergedAt"_s, isoTime(pull->closedAt)}});
    };
    const auto category = [&merged](const Digest::Category &one) {
        return QJsonObject{{u"category"_s, textOrNull(one.value.name)}, {u"pulls"_s, jsonArrayOf(one.pulls, merged)}};
    };
    const auto wait = [&cite](const SummaryPtr &pull) {
        const Turn &turn = pull->turn;
        return cite(*pull, {{u"who"_s, nameOf(turn.who)},
                            {u"reason"_s, nameOf(turn.reason)},
                            {u"waitsOn"_s, QJsonArray::fromStringList(turn.logins + turn.teams)},
                            {u"since"_s, timeOrNull(turn.since)}});
    };
    const auto newcomer = [&cite](const SummaryPtr &pull) {
        return cite(*pull, {{u"since"_s, isoTime(pull->timing.readyAt)}});
    };
    const auto regression = [&cite](const Digest::Regression &one) {
        return cite(*one.pull, {{u"state"_s, nameOf(one.pull->state)},
                                {u"benchmarks"_s, jsonArrayOf(one.benchmarks, benchmarkJson)}});
    };
    const auto followUp = [&cite](const FollowUp &one) {
        const Comment &request = one.discussion.comments.first();
        return cite(
            one, {{u"discussion"_s, one.discussion.id}, {u"askedBy"_s, request.author}, {u"request"_s, request.body}});
    };
    const auto gap = [](const DigestGap &one) {
        return QJsonObject{{u"kind"_s, one.kind}, {u"message"_s, one.sentence}};
    };
    const QJsonObject counts{
        {u"merged"_s, digest.mergedCount()}, {u"opened"_s, digest.opened}, {u"open"_s, digest.open}};
    return {{u"repository"_s, digest.repo.toString()},
            {u"since"_s, isoTime(digest.span.from)},
            {u"until"_s, isoTime(digest.span.before)},
            {u"syncedAt"_s, timeOrNull(digest.syncedAt)},
            {u"unknown"_s, jsonArrayOf(gapsOf(digest), gap)},
            {u"counts"_s, digest.knowsNothing() ? QJsonValue() : counts},
            {u"timeToFirstReview"_s, speed(digest.review)},
            {u"timeToMerge"_s, speed(digest.merge)},
            {u"meanSecondsWaitingOn"_s, divisionJson(digest.division)},
            {u"merged"_s, jsonArrayOf(digest.merged, category)},
            {u"longestWaits"_s, jsonArrayOf(digest.waitsOnProject + digest.waitsOnAuthors, wait)},
            {u"unansweredNewcomers"_s, jsonArrayOf(digest.newcomers.pulls, newcomer)},
            {u"incidents"_s, jsonArrayOf(digest.incidents, incidentJson)},
            {u"regressions"_s, jsonArrayOf(digest.regressions, regression)},
            {u"withoutResults"_s, jsonArrayOf(digest.withoutResults, std::identity())},
            {u"mergedWithoutResults"_s, jsonArrayOf(digest.mergedWithoutResults, std::identity())},
            {u"followUps"_s, jsonArrayOf(digest.followUps, followUp)}};
}

} // namespace prdesk
