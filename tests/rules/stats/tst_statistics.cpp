#include "rules/query/query.h"
#include "rules/stats/statistics.h"
#include "support/profiles.h"
#include "support/registry.h"

#include "domain/tr.h"

#include <QRandomGenerator>

namespace prdesk {

class StatisticsTest : public QObject
{
    Q_OBJECT

    const QDateTime m_now{QDate(2026, 3, 11), QTime(9, 30), Qt::UTC};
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

private slots:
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
            statisticsOf(matching(pulls, query), matching(pulls, query + u' ' + everyStateTerm()), m_taxonomy, m_now);
        QList<Tally> tallies{statistics.open, statistics.waitingOnReviewers, statistics.ready, statistics.mergedLately};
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
        const Statistics statistics = statisticsOf(pulls, pulls, m_taxonomy, m_now);
        QCOMPARE(statistics.reviewers.first().name, u"b"_s);
        QCOMPARE(statistics.reviewers.first().medianSeconds, 2 * 86400);
        QCOMPARE(statistics.reviewers.first().longestSeconds, 30 * 86400);
        QCOMPARE(statistics.weeks.last(), QDate(2026, 3, 9));
    }

    void nothingGivesEmptyCharts()
    {
        const Statistics statistics = statisticsOf({}, {}, m_taxonomy, m_now);
        QVERIFY(statistics.weeks.isEmpty() && statistics.classes.rows.isEmpty());
        QCOMPARE(statistics.turns.largestTotal(), 0);
    }
};

PRDESK_TEST(StatisticsTest)

} // namespace prdesk

#include "tst_statistics.moc"
