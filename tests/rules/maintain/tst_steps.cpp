#include "domain/tr.h"
#include "rules/maintain/steps.h"
#include "support/registry.h"

namespace prdesk {

class StepsTest : public QObject
{
    Q_OBJECT

private slots:
    void anAuthorsTurnIsTheirsToTake_data()
    {
        QTest::addColumn<Turn::Reason>("reason");
        QTest::addColumn<QString>("text");
        QTest::newRow("draft") << Turn::Reason::Draft << u"Mark as ready"_s;
        QTest::newRow("conflict") << Turn::Reason::Conflict << u"Check out"_s;
        QTest::newRow("discussion") << Turn::Reason::Discussion << u"Answer"_s;
        QTest::newRow("template") << Turn::Reason::Template << u"Mend the template…"_s;
        QTest::newRow("failed") << Turn::Reason::CiFailed << u"Re-run"_s;
    }

    void anAuthorsTurnIsTheirsToTake()
    {
        QFETCH(Turn::Reason, reason);
        const QDateTime now = QDateTime::currentDateTimeUtc();
        PullSummary row{.author = u"author"_s, .turn = {.who = Turn::Who::Author, .reason = reason, .since = now}};
        QCOMPARE(nextStepOf(row, {}, u"reviewer"_s, now.addDays(6)), NextStep::Review);
        QCOMPARE(nextStepOf(row, {}, u"reviewer"_s, now.addDays(7)), NextStep::Nudge);
        row.myTurn = true;
        QTEST(nextStepText(nextStepOf(row, {}, u"author"_s, now), row.turn), "text");
    }
};

PRDESK_TEST(StepsTest)

} // namespace prdesk

#include "tst_steps.moc"
