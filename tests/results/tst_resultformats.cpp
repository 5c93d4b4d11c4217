#include "results/core/patterncues.h"
#include "results/reading.h"
#include "rules/ci/comparison.h"
#include "store/profile/profiles.h"
#include "support/paths.h"
#include "support/registry.h"

#include <QTemporaryDir>

#include <cmath>

namespace prdesk {

class ResultFormatsTest : public QObject
{
    Q_OBJECT

    static QByteArray ctestLine(const QByteArray &name, const QByteArray &ending)
    {
        return "1/1 Test #7: " + name + " ......" + ending + "   1.50 sec\n";
    }
    static QByteArray fails(const QByteArray &name, int times = 1)
    {
        return ctestLine(name, "***Failed ").repeated(times);
    }
    static QByteArray passes(const QByteArray &name) { return ctestLine(name, "   Passed "); }
    static void row(const char *name, const QByteArray &input, const char *outline)
    {
        QTest::newRow(name) << input << QString::fromUtf8(outline);
    }

private slots:
    void fixtures_data()
    {
        QTest::addColumn<QString>("format");
        QTest::addColumn<QString>("outline");
        const QString gtest =
            u"Gemm.Small=passed; Gemm.Near=failed; Gemm.Half=skipped; %1All/Rank.Fits/0=passed; All/Rank.Fits/1=failed"_s;
        QTest::newRow("gtest.log") << u"gtest-log"_s << gtest.arg(QString()) + u"; ?=skipped"_s;
        QTest::newRow("gtest.json") << u"gtest-json"_s << gtest.arg(u"Off.DISABLED_Slow=skipped; ");
        QTest::newRow("junit-gtest.xml") << u"junit"_s << gtest.arg(u"Off.DISABLED_Slow=skipped; ");
        const QString ctest = u"fine=passed; gemm_test=failed; abort_test=failed; missing=skipped"_s;
        // Only the console says that a missing program failed the run.
        QTest::newRow("ctest-verbose.log") << u"ctest-log"_s << QString(ctest).replace(u"skipped"_s, u"failed"_s);
        QTest::newRow("ctest.xml") << u"ctest-xml"_s << ctest;
        QTest::newRow("junit-ctest.xml") << u"junit"_s << ctest;
        const QString gbench =
            u"copy<int, 4>/10/iterations:7/repeats:3/manual_time=11000 ns; reduce_mean/iterations:5/manual_time=2000000 ns"_s;
        QTest::newRow("gbench.log") << u"gbench-console"_s << gbench;
        QTest::newRow("gbench.csv") << u"gbench-csv"_s << gbench;
        QTest::newRow("gbench.json") << u"gbench-json"_s << gbench;
        const QString pytest =
            u"%1test_abs=passed; %1test_sum[2 x 3]=passed; %1test_sum[\\u7a7a]=failed; %1TestPool::test_free=failed; "
            "%1TestPool::test_cuda=skipped; %1test_half=skipped; %1test_race=flaky"_s.arg(u"test_ops.py::");
        for (const char *file : {"pytest-verbose.log", "pytest-xdist.log", "pytest-uncaptured.log"})
            QTest::newRow(file) << u"pytest-log"_s << pytest;
        const QString counted = u"; ?=passed; ?=passed; ?=passed; ?=skipped; ?=skipped"_s;
        QTest::newRow("pytest-plain.log")
            << u"pytest-log"_s
            << u"test_ops.py::test_sum[\\u7a7a]=failed; test_ops.py::TestPool::test_free=failed"_s + counted;
        QTest::newRow("pytest-quiet.log")
            << u"pytest-log"_s << u"TestPool.test_free=failed; test_sum[\\u7a7a]=failed"_s + counted;
        QTest::newRow("unittest-verbose.log")
            << u"unittest-log"_s
            << u"%1add=passed; %1axes=failed; %1cast=failed; %1cuda=skipped; %1half=skipped"_s.arg(
                   u"test_unit.TestSum.test_");
        QTest::newRow("unittest-plain.log")
            << u"unittest-log"_s
            << u"%1cast=failed; %1axes=failed; ?=skipped; ?=skipped; ?=passed"_s.arg(u"test_unit.TestSum.test_");
        QTest::newRow("nvbench.json") << u"nvbench"_s << u"scan/Device=0 T=F32=2500 ns"_s;
        QTest::newRow("pytest-benchmark.json")
            << u"pytest-benchmark"_s
            << u"a.py::test_sort=2000000 ns; b.py::test_sort=500000000 ns; test_scan=1000 ns"_s;
        QTest::newRow("custom.json") << u"custom-json"_s
                                     << u"训练=1200 samples/s; Peak memory=512 MB; Step=1500000 ns"_s;
    }

    void fixtures()
    {
        QFETCH(QString, format);
        QFETCH(QString, outline);
        const Result<Report> report = readResultBytes(resultFixture(QString::fromUtf8(QTest::currentDataTag())));
        QCOMPARE(outlineOf(report), outline);
        QCOMPARE(report->format, format);
    }

    void cases_data()
    {
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QString>("outline");
        addCtestCases();
        addFrameCases();
        addGateCases();
        addBenchmarkCases();
        addDocumentCases();
    }

    void cases()
    {
        QFETCH(QByteArray, input);
        QFETCH(QString, outline);
        QCOMPARE(outlineOf(readResultBytes(input)), outline);
    }

    void failuresAreExplained()
    {
        const TestResult sum = readResultBytes(resultFixture(u"paddle-ci/ctest-retry-failed.log"_s))->tests.at(1);
        QCOMPARE(sum.line, 12);
        QCOMPARE(sum.failedCases, QStringList{u"TestSumOp1.test_check_output"_s});
        QVERIFY(sum.message.startsWith(u"AssertionError: Not equal to tolerance rtol=1e-05"));
        QVERIFY(sum.excerpt.startsWith(u"FAIL: test_check_output") && sum.excerpt.endsWith(u"dtype=float32)"));
        QCOMPARE(sum.mismatch->rtol, 1e-5);
        QCOMPARE(sum.mismatch->wrongElements, 3);
        QCOMPARE(sum.mismatch->totalElements, 120);

        const TestResult gelu = readResultBytes(resultFixture(u"paddle-ci/optest-gradient.log"_s))->tests.at(1);
        QCOMPARE(gelu.failedCases, QStringList{u"XPUTestGelu_float32.test_check_grad"_s});
        QCOMPARE(gelu.mismatch->gradientDiff, 0.03);
        QCOMPARE(gelu.mismatch->gradientLimit, 0.005);

        const QList<TestResult> native = readResultBytes(resultFixture(u"paddle-ci/gtest-in-ctest.log"_s))->tests;
        QCOMPARE(native.at(1).failedCases, QStringList{u"math_function.gemm_trans"_s});
        QCOMPARE(native.at(2).failedCases, QStringList{u"StridedMemcpy.GPUCrop"_s});
        QCOMPARE(native.at(2).message, u"Exception: SegFault");

        for (const QString &file : {u"ctest-verbose.log"_s, u"ctest.xml"_s, u"junit-ctest.xml"_s}) {
            const TestResult gemm = readResultBytes(resultFixture(file))->tests.at(1);
            QCOMPARE(gemm.failedCases, QStringList{u"Gemm.Near"_s});
            QCOMPARE(gemm.mismatch->maxAbsDiff, 0.5);
            QCOMPARE(gemm.mismatch->atol, 0.01);
        }
    }

    void theNumbersOfTwoCasesAreNotMixed()
    {
        const TestResult test =
            readResultBytes(fails("t")
                            + "FAIL: a (t.A)\nOperator (sum) Output (Out) has diff at CUDAPlace(0)\n"
                              "Max absolute difference: nan\nFAIL: b (t.B)\nMax relative difference: 3.\n")
                ->tests.first();
        QCOMPARE(test.failedCases, (QStringList{u"A.a"_s, u"B.b"_s}));
        QCOMPARE(test.place, u"CUDAPlace(0)");
        QVERIFY(std::isnan(test.mismatch->maxAbsDiff.value_or(0)));
        QVERIFY(!test.mismatch->maxRelDiff);
    }

    void interleavedOutputFindsItsTest()
    {
        const QByteArray rule = QByteArray(70, '=') + '\n';
        const QList<TestResult> tests = readResultBytes(fails("a") + fails("b") + passes("c") + rule
                                                        + "FAIL: x (a.A)\n    Start 9: d\n"
                                                          "Operator (tile) : Output (Out) shape mismatch\n"
                                                        + rule + "ERROR: y (b.B)\nOSError: gone\n")
                                            ->tests;
        QCOMPARE(tests.size(), 3);
        QCOMPARE(tests.at(0).operatorName, u"tile");
        QCOMPARE(tests.at(1).message, u"OSError: gone");
    }

    void aLongFailureKeepsItsEnds()
    {
        const TestResult test =
            readResultBytes(fails("t") + "FAIL: a (t.A)\n" + QByteArray("  frame\n").repeated(5000) + "KeyError: 'x'\n")
                ->tests.first();
        QVERIFY(test.excerpt.startsWith(u"FAIL: a") && test.excerpt.endsWith(u"KeyError: 'x'"));
        QVERIFY(test.excerpt.count(u'\n') < 60);
    }

    void timesMayHaveADecimalComma()
    {
        const QList<TestResult> tests =
            readResultBytes(
                "<testsuite><testcase name='a' time='0,125'/><testcase name='b' time='1,234.5'/></testsuite>")
                ->tests;
        QCOMPARE(tests.at(0).seconds, 0.125);
        QCOMPARE(tests.at(1).seconds, 1234.5);
    }

    void approvers_data()
    {
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QString>("outline");
        QTest::newRow("sample") << resultFixture(u"paddle-ci/approval.log"_s)
                                << u"reviewer-a reviewer-b reviewer-c; reviewer-d reviewer-e; reviewer-f reviewer-g"_s;
        row("remarks", "0. You must have one RD (a (Recommend for XPU, DCU),b, or @c) approval for x (y).\n", "a b c");
        row("two roles", "0. You must have one RD (a) and one TPM (b or c) approval for APIs.\n", "a; b c");
        row("approved by", "1. You must be approved by a or b for changing FLAGS.\n", "a b");
        row("bare", "0. You must have a or b approval for 20+ files.\n", "a b");
        row("deleted test", "Then you must have one RD (a(recommended), b) approval for the deletion of unit-test.\n",
            "a b");
    }

    void approvers()
    {
        QFETCH(QByteArray, input);
        QFETCH(QString, outline);
        QStringList lists;
        const Gate gate = readResultBytes(input)->gates.value(0);
        for (const QStringList &logins : gate.approvers)
            lists << logins.join(u' ');
        QCOMPARE(lists.join(u"; "), outline);
    }

    void gatesSayWhy()
    {
        const auto detail = [](const QString &name) {
            return readResultBytes(resultFixture(u"paddle-ci/"_s + name))->gates.first().detail;
        };
        QCOMPARE(detail(u"coverage-gate.log"_s), u"Diff Coverage: expected >= 90.0 %, actual 72.4 %, failed");
        QVERIFY(detail(u"template.log"_s).endsWith(u"but now is [bug fix.]."));
        QVERIFY(detail(u"build-error.log"_s).endsWith(u"error: 'ctx' was not declared in this scope"));
        QVERIFY(detail(u"approval.log"_s).contains(u"these files:\npaddle/phi/ops/yaml/ops.yaml\n"));
    }

    void aProfileAddsHouseFormats()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath(u"house.toml"_s),
                  "include = 'general.toml'\n[[logs.more_tests]]\n"
                  "line = '^CHECKED (?<name>\\S+) (?<status>\\w+)(?: - (?<message>.*))?'\n"
                  "statuses = { GOOD = 'passed', BAD = 'failed' }\n[[logs.more_benchmarks]]\n"
                  "line = '^(?<name>\\w+): (?<value>\\d+) was (?<base>\\d+)'\n"
                  "metric = 'speed'\nunit = 'ips'\nhigher_is_better = true\n");
        writeFile(folder.filePath(u"log"_s),
                  "CHECKED a good\nCHECKED 乙 BAD - no memory\nCHECKED c maybe\nbert: 120 was 100\n");
        const Result<Profile> profile = loadProfile(folder.filePath(u"house.toml"_s));
        VERIFY_OK(profile);
        const Result<Report> report = readResultFile(folder.filePath(u"log"_s), profile->logs);
        QCOMPARE(outlineOf(report), u"a=passed; 乙=failed; bert=120 ips");
        QCOMPARE(report->tests.at(1).message, u"no memory");
        QCOMPARE(compareBenchmark(report->benchmarks.first(), nullptr, {}, 5).verdict, BenchmarkVerdict::Improved);

        writeFile(folder.filePath(u"house.toml"_s), "[[logs.tests]]\nline = 'x (\\w+)'\n");
        QVERIFY(loadProfile(folder.filePath(u"house.toml"_s)).error().message.contains(u"(?<name>"));
    }

    void literalsAreOnlyWhatEveryMatchHolds_data()
    {
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QString>("outline");
        row("longest", "ab (\\d+) cdef\\.$", " cdef.");
        row("start of the line", "^\\s*ab (\\d+) cdef", "\nab ");
        row("optional", "colou?r", "colo");
        row("count", "abc{0,3}d", "ab");
        row("groups", "(long option|b)cd", "long optioncd|bcd");
        row("optional group", "(?:long option)?cd(?!never this)", "cd");
        row("inside a group", "x(?<name>\\w+ failed|no \\d+ errors)", " failed| errors");
        row("the start of a group", "^(?<name>Test\\w*) x", "\nTest");
        row("class", "[^]abcdef(]xy[[:alpha:]zzzz]", "xy");
        row("alternatives", "first|second", "first|second");
        row("an alternative with none", "first|\\d+", "first|");
        row("case", "(?i)failed", "");
        row("code", "\\x41BC", "");
        row("Chinese", "\\d: 基线数据(x)", ": 基线数据x");
    }

    void literalsAreOnlyWhatEveryMatchHolds()
    {
        QFETCH(QByteArray, input);
        QFETCH(QString, outline);
        QStringList cues;
        for (const std::string &cue : cuesOfPattern(QString::fromUtf8(input)))
            cues << QString::fromStdString(cue);
        QCOMPARE(cues.join(u'|'), outline);
    }

private:
    static void addCtestCases()
    {
        const QByteArray verdict = "Summary Failed Tests... \n=====\nThe following tests FAILED: \n\t1 - a (Failed)\n";
        row("endings",
            ctestLine("a", "Subprocess aborted***Exception: ") + ctestLine("b", "Subprocess killed***Exception: ")
                + ctestLine("c", "***Not Run "),
            "a=failed; b=failed; c=skipped");
        row("Windows crash", "1/1 Test #1: a ......Exit code 0xc0000409\n***Exception:   2.00 sec\n", "a=failed");
        row("passed last, and failed the job", fails("a", 4) + passes("a") + verdict, "a=failed");
        row("listed by substring",
            fails("a", 5) + fails("a_v2", 3) + passes("a_v2") + verdict + "\t2 - a_v2 (Failed)\n",
            "a=failed; a_v2=flaky");
        row("listed in its own right",
            fails("a", 5) + fails("a_v2", 4) + passes("a_v2") + verdict + "\t2 - a_v2 (Failed)\n",
            "a=failed; a_v2=failed");
        row("the same on Windows",
            fails("a", 4) + fails("a_v2", 3) + passes("a_v2") + verdict + "\t2 - a_v2 (Failed)\n",
            "a=failed; a_v2=failed");
        row("a new test fails its third run",
            passes("a") + passes("a") + fails("a") + "Added UT should not exceed 15 seconds\n", "a=failed");
        row("only the list", "The following tests FAILED:\n\t  5 - a (Timeout)   RUN_TYPE=DIST\n", "a=failed");
        row("cut in a result", "    Start 1: a\n1/2 Test #1: a ......   Pas", "partial");
        row("cut between tests", "1/2 Test #1: a ......   Passed    1.00 sec\n", "a=passed; partial");
        row("gtest after ctest",
            fails("a")
                + "[ RUN      ] In.Side\n0% tests passed, 1 tests failed out of 1\n[ RUN      ] Out.Side\n[       OK ] Out.Side (1 ms)\n",
            "a=failed; Out.Side=passed");
        row("gtest dies", "[ RUN      ] A.B\nSegmentation fault\n##[error]Process completed with exit code 139.\n",
            "A.B=failed");
    }

    static void addFrameCases()
    {
        row("mark in the middle",
            "x\n\xEF\xBB\xBF"
            "2025-07-14T03:21:45.1234567Z check_pr_template: True pr: 1\n",
            "template=passed");
        row("Baidu", "2023-09-07 16:11:40 " + passes("a"), "a=passed");
        row("TeamCity", "[13:27:59]W:\t [Step 1/1] " + passes("a"), "a=passed");
        row("Buildkite", "[2026-07-13T19:28:19Z] " + passes("a") + "\x1B_bk;t=1783974785648\a" + passes("b"),
            "a=passed; b=passed");
        row("colours spelt out", "^[[32m" + passes("a^b^[[0m"), "a^b=passed");
        row("bare return", "10%\r50%\r" + passes("a"), "a=passed");
        row("saved by gh", "job\tstep\t2025-07-14T03:21:45.1234567Z check_pr_template: True pr: 1\n",
            "template=passed");
        row("script", "##[group]Run cat <<E\ncat <<E\n" + fails("a") + "##[endgroup]\n" + passes("b"), "b=passed");
        row("a script's own group", "##[group]Run tests\n" + fails("a"), "a=failed");
        row("echo", "+ echo 'No op to test, skip this ci.'\n++ echo " + fails("a"), "");
        row("echo of several lines", "+ echo 'it'\\''s\nThere are 2 approved errors.\n'\n" + passes("a"), "a=passed");
        row("a huge line", QByteArray(3 << 20, 'x') + '\n' + passes("a"), "a=passed");
        row("a line of JSON first", "{\"benchmarks\": 3}\n" + passes("a"), "a=passed");
    }

    static void addGateCases()
    {
        const QByteArray low = "Assert Python Diff Coverage\nexpected >= 90.0 %, actual 5.0 %, failed\n";
        const QByteArray error = "a.cu(12): error: identifier \"x\" is undefined\n";
        row("coverage waived", low + "Skip coverage check in the PR-CI-Coverage pipeline.\n", "coverage=passed");
        row("no coverage data", "Assert Diff Coverage\nno data found\n", "");
        row("model passes", "Congratulations!  Your PR passed the model benchmark ci.\n", "model-benchmark=passed");
        row("model skipped", "The modified files does not affect models in PR-CI-Model-benchmark, so skip this ci.\n",
            "bypassed");
        row("approved away", "[x.sh:1] [INFO] current pr 5 has got approvals. So, Pass CI directly!\n", "bypassed");
        row("precision approval", "check_pr_template: True pr: 1\nApproval check result: False, message: no\n",
            "approval=failed; template=passed");
        row("nvcc", error + "ninja: build stopped: subcommand failed.\n", "build=failed");
        row("MSVC", "C:\\a.cc(3): error C2065: 'x'\n##[error]Process completed with exit code 7.\n", "build=failed");
        row("a probe's error", error + "-- Configuring done\n", "");
        row("built at the second try",
            error + "make: *** [all] Error 2\nTest project /b\n" + fails("a")
                + "##[error]Process completed with exit code 8.\n",
            "a=failed");
        row("a test's own compiler", fails("a") + error + "ninja: build stopped: subcommand failed.\n", "a=failed");
    }

    static void addBenchmarkCases()
    {
        row("percent sign", "------ OP: a_0 (forward) ------\nGPU time change: 10.0% (develop: 1.0 -> PR: 1.1)\n",
            "a_0 (forward)=1.1");
        row("clean API run", "{'worse': [], 'doubt': []}\n", "");
        row("slice cut before comparing", "Getitem - forward - A - B - float16 - paddle perf: 0.5 ms\n",
            "Getitem - forward - A - B - float16 - paddle=500000 ns");
        row("slice case fails", "Failed to run case Setitem - x - paddle: no memory\n", "Setitem - x - paddle=failed");
        const QByteArray header = "Benchmark   Time   CPU   Iterations\n";
        row("named like an aggregate", header + "BM_reduce 1 ns 1 ns 9\nBM_reduce_mean 2 ns 2 ns 9\n",
            "BM_reduce=1 ns; BM_reduce_mean=2 ns");
        row("CSV from a spreadsheet", "name;iterations;real_time;cpu_time;time_unit\nf<a, 2>;7.0;1,5;2,5;US;;\n",
            "f<a, 2>=1500 ns");
        const QByteArray columns = "name,iterations,real_time,cpu_time,time_unit\n";
        row("exponents", columns + "a,1E+09,6.34E-01,6.33E-01,ns\n", "a=0.634 ns");
        row("an empty cell", columns + "a,9,2,,ns\n", "a=2 ns");
        row("an empty time", columns + "a,9,,2,ns\nb,9,3,3,ns\n", "b=3 ns; partial");
        row("columns in another order and case", "Time_Unit,Name,Real_Time\nus,a,2\n", "a=2000 ns");
        row("decimal comma", header + "a 1,5 us 1,5 us 9\n", "a=1500 ns");
        const auto program = [&header](const QByteArray &name, const QByteArray &time) {
            return "Running ./" + name + '\n' + header + "copy " + time + " ns 1 ns 9\n";
        };
        row("namesakes of two programs", program("cpu", "900") + program("gpu", "10"),
            "copy (cpu)=900 ns; copy (gpu)=10 ns");
        row("one program twice", program("cpu", "10") + program("cpu", "20"), "copy=15 ns");
        row("namesakes of no program", (header + "copy 1 ns 1 ns 9\n").repeated(2), "copy=1 ns; copy #2=1 ns");
        row("only aggregates", header + "a_mean 3 us 3 us 5\na_median 2 us 2 us 5\na_stddev 1 us 1 us 5\n",
            "a=2000 ns");
    }

    static void addDocumentCases()
    {
        row("colours in XML",
            "<testsuite><testcase name='a'><failure>\x1B[31mx&#27;[0m&#x0;\xFF</failure></testcase><testcase name='b'/></testsuite>",
            "a=failed; b=passed");
        row("Latin-1", "\n<?xml version='1.0' encoding='ISO-8859-1'?><testsuite><testcase name='\xE9'/></testsuite>",
            "é=passed");
        row("Surefire",
            "<testsuite><testcase name='a'><flakyError/></testcase><testcase name='b'><error/><rerunError/></testcase></testsuite>",
            "a=flaky; b=failed");
        row("GBK", "<?xml version='1.0' encoding='GBK'?><testsuite><testcase name='\xBE\xED\xBB\xFD'/></testsuite>",
            "卷积=passed");
        row("the suite's own error", "<testsuite name='s'><testcase name='a'/><error message='leak'/></testsuite>",
            "s.a=passed; s=failed");
        row("a failure that only the suite counts", "<testsuite name='s' errors='1'><testcase name='a'/></testsuite>",
            "s.a=passed; s=failed");
        const QByteArray declaration = "<?xml version='1.0'?>\n";
        row("reports joined end to end",
            declaration + "<testsuite><testcase name='a'/></testsuite>\n" + declaration
                + "<testsuite><testcase name='b'><failure/></testcase></testsuite>",
            "a=passed; b=failed");
        const QByteArray attempt = "<testcase classname='c' name='a'><failure/></testcase>";
        const QByteArray pass = "<testcase classname='c' name='a'/>";
        row("retried", "<testsuite>" + attempt + attempt + pass + "</testsuite>", "c.a=flaky");
        row("retried in vain", "<testsuite>" + attempt + attempt + "</testsuite>", "c.a=failed");
        row("rerun by pytest", "<testsuite name='pytest'>" + pass + pass + "</testsuite>", "c.a=flaky");
        row("namesakes in two suites",
            "<testsuites><testsuite>" + attempt + "</testsuite><testsuite>" + pass + "</testsuite></testsuites>",
            "c.a=failed; c.a=passed");
        row("cut XML", "<testsuite><testcase name='a'/><testcase name='b'><system-out>x", "a=passed; partial");
        row("entities", "<!DOCTYPE t [<!ENTITY a 'b'>]><testsuite/>",
            "The XML defines entities, which no test report does. Check that it is one.");
        row("NaN",
            "{\"context\": {}, \"benchmarks\": [{\"name\": \"NaN\", \"real_time\": 2, \"x\": -Infinity, \"y\": NaN}]}",
            "NaN=2 ns");
        row("cut JSON", "{\"benchmarks\": [{\"name\": \"a\", \"real_time\": 2}, {\"name\": \"b\", \"real_time\": 3",
            "a=2 ns; partial");
        row("custom entry with no figure",
            R"([{"name": "a", "unit": "ns", "value": 2}, {"name": "b", "unit": "ns", "value": "n/a"}])",
            "a=2 ns; partial");
        row("pytest-benchmark entry with no figure",
            R"({"machine_info": {}, "benchmarks": [{"name": "a", "stats": {"median": 2e-9}}, {"name": "b"}]})",
            "a=2 ns; partial");
        row("JSON cut early", "{\"benchmarks\": [{\"name\": \"a",
            "The JSON ends before its first result. Download it again.");
    }
};

PRDESK_TEST(ResultFormatsTest)

} // namespace prdesk

#include "tst_resultformats.moc"
