#include "rules/query/query.h"
#include "rules/stats/statistics.h"
#include "support/profiles.h"
#include "support/registry.h"

#include "domain/tr.h"
#include "domain/utc.h"

#include <QRandomGenerator>

namespace prdesk {

class StatisticsTest : public QObject
{
    Q_OBJECT

    const QDateTime m_now{QDate(2026, 3, 11), QTime(9, 30), utcZone};
    const Taxonomy &m_taxonomy = paddleProfile().taxonomy;

    QList<SummaryPtr> variedPulls() const
    {
        QRandomGenerator random(1);
        const auto some = [&](const QList<ClassValue> &values) {
            QStringList names;
            for (int count = random.bounded(3); count > 0; --count)
                names.append(values[random.bounded(4)].name);
            names.removeDuplicates();
            return names;
        };
        QList<SummaryPtr> pulls;
        for (int number = 1; number <= 600; ++number) {
            auto pull = std::make_shared<PullSummary>();
            pull->number = number;
            pull->author = u"author-%1"_s.arg(number % 2);
            pull->state = static_cast<PullState>(random.bounded(3));
            pull->createdAt = m_now.addSecs(-1800LL * random.bounded(48 * 220));
            pull->classes = {.categories = some(m_taxonomy.categories), .types = some(m_taxonomy.types)};
            pull->errorRules = QStringList(random.bounded(2), u"empty-section"_s);
            pull->warningRules = QStringList(random.bounded(2), u"thin-description"_s);
            if (pull->state == PullState::Open) {
                pull->turn = {.who = static_cast<Turn::Who>(random.bounded(5)),
                              .reason = number % 7 == 0 ? Turn::Reason::Ready : Turn::Reason::Requested,
                              .logins = {u"reviewer-%1"_s.arg(random.bounded(3))},
                              .teams = QStringList(random.bounded(2), u"org/team"_s),
                              .since = pull->createdAt};
            } else {
                pull->closedAt = std::min(m_now, pull->createdAt.addDays(random.bounded(20)));
            }
            pull->byNewcomer = number % 5 == 0;
            if (number % 11 != 0) {
                pull->timing.readyAt = pull->createdAt;
                pull->timing.reviewedAt = number % 3 == 0 ? QDateTime() : pull->createdAt.addSecs(number);
                pull->timing.spent[number % 5] = pull->state == PullState::Merged ? number : 0;
            }
            pulls.append(pull);
        }
        return pulls;
    }

    QList<SummaryPtr> matching(const QList<SummaryPtr> &pulls, const QString &text) const
    {
        const Result<Query> query = Query::parse(text, m_taxonomy);
        if (!query)
            qFatal("%s", qPrintable(query.error().message));
        return query->filter(pulls, {.now = m_now});
    }

    SummaryPtr waitingOn(const QString &login, int days) const
    {
        auto pull = std::make_shared<PullSummary>();
        pull->createdAt = m_now.addDays(-days);
        pull->turn = {
            .who = Turn::Who::Reviewer, .reason = Turn::Reason::Requested, .logins = {login}, .since = pull->createdAt};
        return pull;
    }

    /// Ready `daysAgo`, and reviewed after so many hours; a negative number has waited that long until now.
    QList<SummaryPtr> reviewedAfter(const QList<int> &hours, int daysAgo = 10) const
    {
        QList<SummaryPtr> pulls;
        for (const int wait : hours) {
            auto pull = std::make_shared<PullSummary>();
            pull->timing.readyAt = wait < 0 ? m_now.addSecs(3600LL * wait) : m_now.addDays(-daysAgo);
            pull->timing.reviewedAt = wait < 0 ? QDateTime() : pull->timing.readyAt.addSecs(3600LL * wait);
            pulls.append(pull);
        }
        return pulls;
    }

    DurationTrend reviewTrend(const QList<SummaryPtr> &pulls, bool complete = true) const
    {
        return Waits::forReview(pulls, m_now).trend({m_now.addDays(-30), m_now}, complete);
    }

private slots:
    void unreviewedPullsDoNotFlatter_data()
    {
        QTest::addColumn<QList<int>>("hours");
        QTest::addColumn<QString>("figures");
        QTest::newRow("all reviewed") << QList{1, 2, 3, 4, 5, 6, 7, 8, 9, 60} << "6 h, 9 h";
        QTest::newRow("an even number") << QList{1, 9} << "5 h, 9 h";
        QTest::newRow("half left waiting") << QList{2, -40} << "> 21 h, > 40 h";
        QTest::newRow("just opened") << QList{10, 20, 30, -1, -1, -1, -1} << "20 h, 30 h";
        QTest::newRow("left waiting") << QList{1, 2, 30, -40, -45} << "30 h, > 45 h";
        QTest::newRow("most left waiting") << QList{1, -50, -60} << "> 2.5 d, > 2.5 d";
        QTest::newRow("none") << QList<int>() << u"–, –"_s;
    }

    void unreviewedPullsDoNotFlatter()
    {
        QFETCH(QList<int>, hours);
        const Durations durations = reviewTrend(reviewedAfter(hours)).current;
        QCOMPARE(durations.pulls.count, hours.size());
        QTEST(QString(percentileText(durations.median) + u", "_s + percentileText(durations.p90)), "figures");
    }

    void aTrendNeedsEvidence()
    {
        const QList<SummaryPtr> before = reviewedAfter({10, 12, 14, 16, 18, 20}, 40);
        const auto driftOf = [&](const QList<int> &hours, bool complete = true) {
            return reviewTrend(before + reviewedAfter(hours), complete).drift;
        };
        QCOMPARE(driftOf({19, 30, 40, 50, 60}), Drift::Slower);
        QCOMPARE(driftOf({1, -30, -40, -50, -60, -70}), Drift::Slower);
        QCOMPARE(driftOf({1, 2, 3, 4, 5}), Drift::Faster);
        QCOMPARE(driftOf({9, 13, 17, 19, 21}), Drift::Unclear);
        QCOMPARE(driftOf({-1, -2, -3, -4, -5}), Drift::Unclear);
        QCOMPARE(driftOf({1, 2, 3, 4}), Drift::Unknown);
        QCOMPARE(driftOf({1, 2, 3, 4, 5}, false), Drift::Unknown);
        QVERIFY(!reviewTrend(before, false).previous.median);
    }

    void everyTallyLeadsToItsPulls_data()
    {
        QTest::addColumn<QString>("query");
        for (const char *query : {"", "author:author-1", "is:pr", "is:merged", "is:open -no:type", "-is:merged",
                                  "-is:open", "merged:>2026-01-01", "#3,#4,#5,#6,#7,#8"})
            QTest::newRow(*query ? query : "none") << QString::fromLatin1(query);
    }

    void everyTallyLeadsToItsPulls()
    {
        QFETCH(QString, query);
        const QList<SummaryPtr> pulls = variedPulls();
        const Statistics statistics =
            statisticsOf(matching(pulls, query), matching(pulls, query + u' ' + everyStateTerm()), m_taxonomy, {m_now});
        QList<Tally> tallies{statistics.newcomers.waiting};
        for (const Speed &speed : {statistics.review, statistics.merge}) {
            tallies += {speed.trend.current.pulls, speed.trend.previous.pulls};
            for (const Durations &week : speed.weeks)
                tallies.append(week.pulls);
        }
        for (const CategorySpeed &category : statistics.categories)
            tallies += {category.review.current.pulls, category.merge.current.pulls};
        for (const TimeDivision &division : {statistics.division, statistics.previousDivision}) {
            tallies.append(division.pulls);
            for (const TimeDivision::Part &part : division.parts)
                tallies.append(part.pulls);
        }
        for (const TallyTable &table :
             {statistics.classes, statistics.turns, statistics.activity, statistics.compliance}) {
            for (const TallyRow &row : table.rows) {
                tallies += row.cells;
                if (row.total.count > 0)
                    tallies.append(row.total);
            }
        }
        for (const ReviewerLoad &load : statistics.reviewers)
            tallies.append(load.waiting);

        QVERIFY(statistics.classes.largestCell() > 0 && statistics.activity.largestCell() > 0);
        for (const Tally &tally : std::as_const(tallies))
            QVERIFY2(matching(pulls, query + u' ' + tally.terms).size() == tally.count, qPrintable(tally.terms));
    }

    void reviewersComeBusiestFirst()
    {
        const QList<SummaryPtr> pulls{waitingOn(u"a"_s, 5), waitingOn(u"b"_s, 1), waitingOn(u"b"_s, 30),
                                      waitingOn(u"b"_s, 2)};
        const Statistics statistics = statisticsOf(pulls, pulls, m_taxonomy, {m_now});
        QCOMPARE(statistics.reviewers.first().name, u"b"_s);
        QCOMPARE(statistics.reviewers.first().medianSeconds, 2 * 86400);
        QCOMPARE(statistics.reviewers.first().longestSeconds, 30 * 86400);
        QCOMPARE(statistics.weeks.last(), QDate(2026, 3, 9));
    }

    void nothingGivesEmptyCharts()
    {
        const Statistics statistics = statisticsOf({}, {}, m_taxonomy, {m_now});
        QVERIFY(statistics.weeks.isEmpty() && statistics.classes.rows.isEmpty());
        QCOMPARE(statistics.turns.largestCell(), 0);
        QVERIFY(!statistics.review.trend.current.median && statistics.categories.isEmpty());
    }
};

PRDESK_TEST(StatisticsTest)

} // namespace prdesk

#include "tst_statistics.moc"
