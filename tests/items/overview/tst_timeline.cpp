#include "domain/tr.h"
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
        const auto day = [](int number) { return QDate(2025, 1, number).startOfDay(Qt::UTC); };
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
