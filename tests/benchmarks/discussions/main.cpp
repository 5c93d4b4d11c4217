// The cost of reading discussions and turns, beside that of decoding the same pull requests from the cache's JSON.

#include "benchmarks/measuring.h"
#include "domain/tr.h"
#include "domain/utc.h"
#include "rules/review/discussions.h"
#include "rules/review/turns.h"
#include "store/codec.h"
#include "store/formats/pullformat.h"
#include "store/profile/profiles.h"

#include <cstdio>

using namespace prdesk;

namespace {

/// Three threads, a review and three comments; one in fifty is open.
PullRequest talkativePull(int number)
{
    static const QStringList asks{u"Please use `int64_t` for this index, since it overflows for large tensors."_s,
                                  u"这里为什么不复用已有的 functor？建议补充一下单测。"_s,
                                  u"Could this be shorter?\n\n```suggestion\nreturn x;\n```"_s};
    static const QStringList answers{u"Done, thanks!"_s, u"已修改"_s, u"The sum overflows otherwise."_s,
                                     u"下个 PR 补充"_s};
    PullRequest pull{
        .number = number, .author = u"author-a"_s, .state = number % 50 == 0 ? PullState::Open : PullState::Merged};
    QDateTime time = QDateTime::fromSecsSinceEpoch(1'750'000'000, utcZone);
    const auto post = [&time](const QString &author, const QString &body) {
        time = time.addSecs(60);
        return Comment{.id = QString::number(time.toSecsSinceEpoch()), .author = author, .at = time, .body = body};
    };
    pull.comments << post(u"codecov-commenter"_s, u"## Report\nAll lines are covered."_s);
    for (int thread = 0; thread < asks.size(); ++thread) {
        pull.threads.append(
            {.id = QString::number(thread),
             .comments = {post(u"reviewer-a"_s, asks[thread]), post(pull.author, answers[(number + thread) % 4])}});
    }
    pull.comments << post(pull.author, u"/re-run all-failed"_s) << post(pull.author, u"@reviewer-a PTAL"_s);
    pull.reviews.append({post(u"reviewer-a"_s, u"LGTM"_s), ReviewState::Approved});
    return pull;
}

} // namespace

int main()
{
    constexpr int count = 50'000;
    const Result<Profile> profile = findProfile({}, {}, {});
    if (!profile)
        qFatal("%s", qPrintable(profile.error().message));
    QList<QByteArray> stored;
    for (int number = 0; number < count; ++number)
        stored << toJsonText(encode(talkativePull(number)));

    QList<PullRequest> pulls;
    const double decoding = leastMilliseconds(1, [&] {
        for (const QByteArray &text : std::as_const(stored))
            pulls << decode<PullRequest>(fromJsonText(text));
    });
    qsizetype found = 0;
    const double reading = leastMilliseconds(1, [&] {
        for (const PullRequest &pull : std::as_const(pulls)) {
            const QList<Discussion> discussions = readDiscussions(pull, {}, profile->review);
            found += discussions.size() + findTurns({pull, discussions, {}, {}, {}}, profile->review).size();
        }
    });
    std::printf("%d pull requests, %lld discussions and turns: reading %.0f ms, decoding %.0f ms, ratio %.2f\n", count,
                static_cast<long long>(found), reading, decoding, reading / decoding);
}
