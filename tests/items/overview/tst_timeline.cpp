#include "domain/tr.h"
#include "domain/utc.h"
#include "items/overview/timeline.h"
#include "support/registry.h"

namespace prdesk {

class TimelineTest : public QObject
{
    Q_OBJECT

private slots:
    void tellsTheStoryNewestFirst()
    {
        using Kind = TimelineEvent::Kind;
        const auto day = [](int number) { return QDate(2025, 1, number).startOfDay(utcZone); };
        PullRequest pull{.author = u"author-a"_s, .state = PullState::Merged, .createdAt = day(2), .closedAt = day(9)};
        pull.commits = {{.at = day(1)}, {.at = day(5)}, {.at = day(6)}};
        pull.reviews = {{{.author = u"reviewer-a"_s, .at = day(3)}, ReviewState::Dismissed},
                        {{.author = u"author-a"_s, .at = day(4)}, ReviewState::Commented},
                        {{.author = u"reviewer-b"_s, .at = day(8)}, ReviewState::Approved}};
        pull.events = {{.kind = Kind::ReviewDismissed,
                        .at = day(7),
                        .subject = u"reviewer-a"_s,
                        .dismissedState = ReviewState::Approved,
                        .byPush = true},
                       {.kind = Kind::Merged, .at = day(9), .actor = u"maintainer-a"_s},
                       {.kind = Kind::Closed, .at = day(9), .actor = u"maintainer-a"_s}};
        QStringList told;
        for (const Moment &moment : timelineOf(pull))
            told.append(moment.text);
        QCOMPARE(told, (QStringList{u"maintainer-a merged it"_s, u"reviewer-b approved"_s,
                                    u"A push dismissed the approval of reviewer-a"_s, u"2 new commits"_s,
                                    u"reviewer-a reviewed"_s, u"author-a opened it"_s}));
    }

    void anApprovalIsShownForWhatItIs()
    {
        const QDateTime at = QDate(2025, 1, 2).startOfDay(utcZone);
        PullRequest pull{.author = u"author-a"_s, .createdAt = at};
        pull.reviews = {{{.author = u"visitor"_s, .at = at}, ReviewState::Approved, {}, WriteAccess::No},
                        {{.author = u"robot"_s, .at = at}, ReviewState::Approved, {}, WriteAccess::Yes},
                        {{.author = u"me"_s, .at = at}, ReviewState::Approved, {}, WriteAccess::Yes}};
        const QList<Moment> timeline = timelineOf(pull, {.reviewerBots = {u"robot"_s}}, u"me"_s);
        QCOMPARE(timeline[0].text, u"You approved");
        QCOMPARE(timeline[1].text, u"robot approved, but a bot’s approval does not count");
        QCOMPARE(timeline[2].text, u"visitor approved, but without write access it does not count");
    }

    void newsIsWhatOthersDidSince()
    {
        const auto day = [](int number) { return QDate(2025, 1, number).startOfDay(utcZone); };
        PullRequest pull{.author = u"author-a"_s, .createdAt = day(1)};
        pull.commits = {{.at = day(1)}, {.at = day(4)}, {.at = day(5)}};
        pull.comments = {{.author = u"author-a"_s, .at = day(2)},
                         {.author = u"me"_s, .at = day(3)},
                         {.author = u"author-a"_s, .at = day(6)},
                         {.author = u"robot"_s, .byBot = true, .at = day(7)}};
        const auto told = [&pull](const QString &viewer, const QDateTime &seenAt) {
            QStringList texts;
            for (const Moment &moment : newsOf(pull, {}, viewer, seenAt).moments)
                texts << moment.text;
            return texts.join(u"; ");
        };
        QCOMPARE(told(u"me"_s, {}), u"author-a wrote 1 comment; 2 new commits");
        QCOMPARE(told(u"me"_s, day(5)), u"author-a wrote 1 comment");
        QCOMPARE(told(u"me"_s, day(6)), QString());
        QCOMPARE(told(u"newcomer"_s, {}), QString());
    }

    void listsEachLinkOnce()
    {
        PullRequest pull;
        pull.closes = {{3, u"Crash"_s, u"https://example.com/3"_s}};
        pull.events = {{.kind = TimelineEvent::Kind::Referenced, .url = u"https://example.com/3"_s, .number = 3},
                       {.kind = TimelineEvent::Kind::Referenced, .url = u"https://example.com/4"_s, .number = 4}};
        const QList<RelatedItem> items = relatedItemsOf(pull);
        QCOMPARE(items.size(), 2);
        QVERIFY(items[0].closes && !items[1].closes);
    }
};

PRDESK_TEST(TimelineTest)

} // namespace prdesk

#include "tst_timeline.moc"
