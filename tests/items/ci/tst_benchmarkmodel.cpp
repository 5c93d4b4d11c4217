#include "domain/tr.h"
#include "items/ci/benchmarkmodel.h"
#include "support/registry.h"

#include <QAbstractItemModelTester>
#include <QItemSelectionModel>

namespace prdesk {

class BenchmarkModelTest : public QObject
{
    Q_OBJECT

    static JudgedBenchmark benchmark(const QString &name, const QString &metric, BenchmarkVerdict verdict)
    {
        return {.comparison = {.head = {.name = name, .metric = metric}, .verdict = verdict}};
    }

private slots:
    void namesakesShowTheirMetric()
    {
        BenchmarkModel model;
        const QAbstractItemModelTester tester(&model);
        model.setBenchmarks({benchmark(u"求和"_s, u"time"_s, BenchmarkVerdict::Unchanged),
                             benchmark(u"relu"_s, u"time"_s, BenchmarkVerdict::Improved),
                             benchmark(u"求和"_s, u"accuracy"_s, BenchmarkVerdict::Regressed)});
        QCOMPARE(model.index(0, BenchmarkModel::NameColumn).data().toString(), u"求和 · accuracy"_s);
        QCOMPARE(model.index(1, BenchmarkModel::NameColumn).data().toString(), u"relu"_s);
    }

    void newVerdictsKeepTheSelection()
    {
        BenchmarkModel model;
        const QAbstractItemModelTester tester(&model);
        model.setBenchmarks({benchmark(u"relu"_s, {}, BenchmarkVerdict::Regressed)});
        QItemSelectionModel selection(&model);
        selection.setCurrentIndex(model.index(0, 0), QItemSelectionModel::Select);
        model.setBenchmarks({benchmark(u"relu"_s, {}, BenchmarkVerdict::Doubtful)});
        QCOMPARE(selection.currentIndex().siblingAtColumn(BenchmarkModel::VerdictColumn).data().toString(),
                 u"Doubtful"_s);
    }
};

PRDESK_TEST(BenchmarkModelTest)

} // namespace prdesk

#include "tst_benchmarkmodel.moc"
