#include "domain/names.h"
#include "domain/tr.h"
#include "rules/ci/blame.h"
#include "support/profiles.h"
#include "support/registry.h"

namespace prdesk {

class BlameTest : public QObject
{
    Q_OBJECT

    static TestResult failing(const QString &cases)
    {
        return {
            .name = u"test_a"_s, .status = TestStatus::Failed, .failedCases = cases.split(u' ', Qt::SkipEmptyParts)};
    }

    static JobResults job(qint64 id, const QString &name, const QString &outcome, int from, int to)
    {
        return {.check = {.id = id,
                          .name = name,
                          .outcome = outcome,
                          .finished = true,
                          .startedAt = QDateTime::fromSecsSinceEpoch(from),
                          .completedAt = QDateTime::fromSecsSinceEpoch(to)}};
    }

private slots:
    void verdict_data()
    {
        QTest::addColumn<bool>("touched");
        QTest::addColumn<QString>("baseline"); // a status, or the cases that fail there
        QTest::addColumn<int>("others");
        QTest::addColumn<QString>("verdict");
        QTest::addColumn<QString>("evidence");
        const auto row = [](const char *name, bool touched, const char *baseline, int others, const char *verdict,
                            const char *evidence) {
            QTest::newRow(name) << touched << QString::fromUtf8(baseline) << others << QString::fromUtf8(verdict)
                                << QString::fromUtf8(evidence);
        };
        row("touched outranks all", true, "A B", 3, "new", "changes 内核.cu. It also fails in this job on develop");
        row("same cases", false, "A B", 0, "trunk", "also fails in this job on develop at 0123456.");
        row("more cases there", false, "A B C", 3, "trunk", "3 pull requests by other authors (#1, #2, #3)");
        row("a new case behind a known one", false, "A", 0, "new", "its case B fails only here");
        row("cases unknown there", false, "", 0, "unknown", "does not say in which cases");
        row("three others", false, "passed", 3, "widespread", "3 pull requests by other authors");
        row("two others", false, "passed", 2, "new", "passes on develop");
        row("flaky there", false, "flaky", 0, "new", "after a retry");
        row("not run there", false, "absent", 1, "unknown", "did not run");
        row("no baseline", false, "none", 0, "unknown", "no results on develop");
        row("no baseline, but shared", false, "none", 9, "widespread", "#5, …");
    }

    void verdict()
    {
        QFETCH(bool, touched);
        QFETCH(QString, baseline);
        QFETCH(int, others);
        QFETCH(QString, evidence);
        FailureContext context{.touchedPath = touched ? u"内核.cu"_s : QString(),
                               .branch = u"develop"_s,
                               .baseline = baseline == u"none" ? QString() : u"0123456789"_s};
        if (const std::optional<TestStatus> status = enumNamed<TestStatus>(baseline))
            context.atBaseline = TestResult{.status = *status};
        else if (baseline != u"none" && baseline != u"absent")
            context.atBaseline = failing(baseline);
        for (int number = 1; number <= others; ++number)
            context.otherPulls.append(number);

        const Blame blame = blameFailure(failing(u"A B"_s), context, paddleProfile().ci);
        QTEST(nameOf(blame.verdict), "verdict");
        QVERIFY2(blame.evidence.contains(evidence), qPrintable(blame.evidence));
    }

    void shardsPoolTheirCases()
    {
        const auto found = failuresAmong({{.tests = {failing(u"A"_s)}}, {.tests = {failing(u"B"_s)}}});
        QCOMPARE(found[u"test_a"_s].failedCases, (QStringList{u"A"_s, u"B"_s}));
    }

    void onlyAWhollyExplainedJobIsUnrelated()
    {
        const JobResults read{.check = {.outcome = u"FAILURE"_s},
                              .log = Availability::Read,
                              .artifactsDone = true,
                              .tests = {failing({})}};
        const JudgedTest known{.verdict = TestVerdict::Trunk};
        const auto unrelatedIf = [&](auto change) {
            JobResults changed = read;
            change(changed);
            return isUnrelatedFailure(changed, {known}, {});
        };
        QVERIFY(isUnrelatedFailure(read, {known, {.verdict = TestVerdict::Widespread}, {}}, {}));
        QVERIFY(!isUnrelatedFailure(read, {}, {}));
        QVERIFY(!isUnrelatedFailure(read, {known, {.verdict = TestVerdict::Unknown}}, {}));
        QVERIFY(!isUnrelatedFailure(read, {known}, {{.comparison = {.verdict = BenchmarkVerdict::Regressed}}}));
        QVERIFY(!unrelatedIf([](JobResults &job) { job.log = Availability::Partial; }));
        QVERIFY(!unrelatedIf([](JobResults &job) { job.check.outcome = u"CANCELLED"_s; }));
        QVERIFY(!unrelatedIf([](JobResults &job) { job.gates = {{.kind = Gate::Kind::Coverage}}; }));
        QVERIFY(!unrelatedIf([](JobResults &job) { job.guessed = true; }));
    }

    void formatsAgreeOnATestsKey()
    {
        QCOMPARE(testKey({.name = u"Adds"_s, .suite = u"Math"_s}), testKey({.name = u"Math.Adds"_s}));
        QCOMPARE(testKey({.name = u"test_read"_s, .suite = u"tests.test_io"_s}),
                 testKey({.name = u"tests/test_io.py::test_read"_s}));
        QCOMPARE(testKey({.name = u"test_a"_s, .suite = u"test_a"_s}), u"test_a"_s);
    }

    void artifactsFindTheirJob()
    {
        QList<JobResults> jobs = {job(1, u"Test CPU"_s, u"SUCCESS"_s, 0, 100),
                                  job(2, u"Test XPU"_s, u"FAILURE"_s, 0, 100),
                                  job(3, u"Test XPU"_s, u"SUCCESS"_s, 200, 300)};
        const auto uploaders = [&](const QString &name, int at) {
            QList<qint64> ids;
            for (const JobResults &one : likelyUploaders(jobs, 77, name, QDateTime::fromSecsSinceEpoch(at)))
                ids.append(one.check.id);
            return ids;
        };
        QCOMPARE(uploaders(u"junit-xpu"_s, 90), QList<qint64>{2});
        QCOMPARE(uploaders(u"junit-xpu"_s, 290), QList<qint64>{3});
        QCOMPARE(uploaders(u"test-reports"_s, 90), (QList<qint64>{1, 2}));
        QCOMPARE(likelyUploaders(jobs, Report{.tests = {failing({})}}, paddleProfile().ci).constFirst().check.id, 2);
        jobs[0].uploads = {77};
        QCOMPARE(uploaders(u"junit-xpu"_s, 90), QList<qint64>{1});
    }
};

PRDESK_TEST(BlameTest)

} // namespace prdesk

#include "tst_blame.moc"
