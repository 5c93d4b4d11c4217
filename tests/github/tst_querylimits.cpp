#include "domain/tr.h"
#include "github/client.h"
#include "github/pagesize.h"
#include "github/querytime.h"
#include "support/registry.h"

#include <QDir>

#include <numeric>

namespace prdesk {

class QueryLimitsTest : public QObject
{
    Q_OBJECT

private slots:
    void noMinuteHoldsMoreThanSixtySecondsOfQueries_data()
    {
        QTest::addColumn<int>("length");
        for (const int length : {1, 4, 10})
            QTest::addRow("%d s each", length) << length;
    }

    void noMinuteHoldsMoreThanSixtySecondsOfQueries()
    {
        QFETCH(int, length);
        const auto at = [](int second) { return QueryTime::Time(std::chrono::seconds(1000 + second)); };
        QueryTime time;
        QList<int> starts;
        QList<int> busy; // in each second, how many queries ran
        for (int now = 0; now < 600; ++now) {
            while (!starts.isEmpty() && starts.first() + length == now)
                time.add(at(starts.takeFirst()), at(now));
            while (starts.size() < 2 && time.hasRoom(at(now), int(starts.size())))
                starts << now;
            busy << int(starts.size());
            QCOMPARE_LE(std::reduce(busy.end() - std::min(60, now + 1), busy.end()), 60);
        }
        QVERIFY2(std::reduce(busy.begin(), busy.end()) >= 400, "most of the allowance must be used");
    }

    void aSizeThatFailedIsNotTriedAgainSoon()
    {
        PageSize size{50};
        QVERIFY(size.shrink(8));
        for (int answers = 0; answers < 30; ++answers)
            size.succeeded(4, {}, 50);
        QCOMPARE(size.pulls, 4);
        size.succeeded(1, {}, 50);
        size.succeeded(4, std::chrono::seconds(5), 50);
        QCOMPARE(size.pulls, 4);
        size.succeeded(4, {}, 50);
        QCOMPARE(size.pulls, 8);
    }

    void noQueryCountsOnAFieldBeingSwitchedOff()
    {
        for (const QFileInfo &file : QDir(u":/queries"_s).entryInfoList(QDir::Files))
            QVERIFY2(!graphDocument(file.baseName()).contains(u"@include"), qPrintable(file.baseName()));
        const QString page = narrowedDocument(u"more"_s, u"files"_s);
        QCOMPARE(page.count(u"first:"_s), 1);
        QVERIFY(page.contains(u"files(first:"));
    }
};

PRDESK_TEST(QueryLimitsTest)

} // namespace prdesk

#include "tst_querylimits.moc"
