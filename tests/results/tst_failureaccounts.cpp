#include "results/reading.h"
#include "support/paths.h"
#include "support/profiles.h"
#include "support/registry.h"

#include <QBuffer>
#include <QRandomGenerator>

namespace prdesk {

/// What explains a failed step, and what it leaves unexplained.
class FailureAccountsTest : public QObject
{
    Q_OBJECT

    static QByteArray step(const QByteArray &output, int exitCode = 1)
    {
        const QByteArray end = "##[error]Process completed with exit code " + QByteArray::number(exitCode) + ".\n";
        return "##[group]Run ci.sh\nshell: bash\n##[endgroup]\n" + output + (exitCode == 0 ? QByteArray() : end);
    }

    static QByteArray ctest(const QByteArray &counted = "1")
    {
        return "Test project /b\n    Start 1: a\n1/1 Test #1: a ...***Failed 1.00 sec\n\n0% tests passed, " + counted
               + " tests failed out of 9\n\nThe following tests FAILED:\n\t1 - a (Failed)\nErrors while running CTest\n";
    }

    /// The explanation of each step, with the kind of its cause, and then the gaps.
    static QString accountOf(const QByteArray &log)
    {
        const FailureAccount account = readResultBytes(log)->account;
        QStringList parts;
        for (const FailedStep &failed : account.steps)
            parts << nameOf(failed.explanation) + (failed.cause ? u':' + nameOf(failed.cause->kind) : QString());
        for (const Gap &gap : account.gaps)
            parts << nameOf(gap.kind);
        return parts.join(u' ');
    }

    static void row(const char *name, const QByteArray &input, const char *expected)
    {
        QTest::newRow(name) << input << QString::fromUtf8(expected);
    }

private slots:
    void causes_data()
    {
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QString>("expected");
        const auto line = [](const char *kind, const char *text) { row(text, text, kind); };
        line("build", "a.cc:3:1: error: expected ';'");
        line("build", "a.cc:1:10: fatal error: b.h: No such file or directory");
        line("build", "     1>C:\\a.cpp(3,5): error C2065: 'x': undeclared identifier [C:\\a.vcxproj]");
        line("build", "C:\\a.cu(3): error : identifier \"x\" is undefined [C:\\a.vcxproj]");
        line("build", "ptxas /tmp/a.ptx, line 9; error   : Feature 'bf16' requires .target sm_80");
        line("build", "nvcc fatal   : Unsupported gpu architecture 'compute_35'");
        line("build", "error[E0308]: mismatched types");
        line("link", "a.o:a.cc:function main: error: undefined reference to 'f()'");
        line("link", "/usr/bin/ld.gold: error: cannot find -lcudart");
        line("build", "make: *** No rule to make target 'a.o', needed by 'all'.  Stop.");
        line("build", "./a.go:3:2: undefined: x");
        line("other", "AssertionError");
        line("other", "ERROR: No matching distribution found for nunpy");
        line("link", "ld.lld: error: undefined symbol: f()");
        line("link", "/usr/bin/ld: cannot find -lnccl: No such file or directory");
        line("link", "a.obj : error LNK2019: unresolved external symbol f");
        line("link", "ld: library 'omp' not found");
        line("crash", "./ci.sh: line 4:  912 Segmentation fault      (core dumped) ./a");
        line("crash", "WARNING: ThreadSanitizer: data race (pid=9)");
        line("crash", "========= Race reported between Write access at f()+0x10");
        line("timeout", "subprocess.TimeoutExpired: Command 'a' timed out after 9 seconds");
        line("out-of-memory", "c++: fatal error: Killed signal terminated program cc1plus");
        line("out-of-memory", "RuntimeError: CUDA error: out of memory");
        line("import", "./a: error while loading shared libraries: libcuda.so.1: cannot open shared object file");
        line("import", "ModuleNotFoundError: No module named 'paddle'");
        line("lint", "a.py:3: error: Incompatible return value type  [return-value]");
        line("lint", "a.py:1:1: F401 'os' imported but unused");
        line("lint", "ruff....................................Failed");
        line("infrastructure", "curl: (6) Could not resolve host: example.org");
        line("infrastructure", "a.cc:9:1: fatal error: error writing to /tmp/a.s: No space left on device");
        line("infrastructure", "docker: Error response from daemon: toomanyrequests: rate limit");
        line("other", "KeyError: 'x'");
        line("other", "requests.exceptions.ConnectionError: HTTPConnectionPool(host='localhost', port=8000)");
    }

    void causes()
    {
        QFETCH(QByteArray, input);
        QFETCH(QString, expected);
        const QByteArray log = step("Preparing\n" + input + '\n');
        QCOMPARE(accountOf(log), u"cause:"_s + expected);
        const Cause cause = readResultBytes(log)->account.cause.value_or(Cause{});
        QCOMPARE(cause.line, 5);
        QCOMPARE(cause.text, QString::fromUtf8(input).trimmed());
        QCOMPARE(accountOf(step(input + '\n', 0) + step("Done\n", 0)), u"");
    }

    void accounts_data()
    {
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QString>("expected");
        const QByteArray error = "a.cc:3:1: error: no\n";
        const QByteArray stop = "ninja: build stopped: subcommand failed.\n";
        const QByteArray network = "curl: (56) Connection reset by peer\n";
        const QByteArray shutdown = "##[error]The runner has received a shutdown signal.\n";
        const QByteArray cancel = "##[error]The operation was canceled.\n";
        row("tests", step(ctest() + "make: *** [Makefile:9: test] Error 8\n", 2), "tests");
        row("a later step", step(ctest()) + step("The library grew\n"), "tests none:other unexplained-step");
        row("a silent step", step(ctest()) + "##[error]Process completed with exit code 1.\n",
            "tests none:other unexplained-step");
        row("more counted than named", step(ctest("2")), "tests unnamed-failures");
        row("no summary", step(ctest() + "= test session starts =\na.py ..\n"), "tests unfinished-runner");
        row("no names", step(ctest() + "F.\n1 failed, 1 passed in 0.1s\n"), "tests unnamed-failures");
        row("an unknown runner first", step("kcheck: 2 kernels failed\n" + ctest()), "tests unread-output");
        row("a crash first", step("Segmentation fault (core dumped)\n" + ctest()), "tests unread-output");
        row("a failed build first", step(error + stop + ctest()), "tests unread-output");
        row("the exit code of a crash", step(ctest(), 139), "tests unread-output");
        row("then cancelled", step(ctest(), 0) + cancel, "tests:cancelled unread-output");
        row("only flaky tests",
            step(ctest() + "1/1 Test #1: a ...   Passed 1.00 sec\n100% tests passed, 0 tests failed out of 1\n"),
            "none:other unexplained-step");
        row("a gate", step("Assert Diff Coverage\nexpected >= 90.0 %, actual 5.0 %, failed\n"), "gate:other");
        row("a build that ends what it began", step(error + "[2/9] Some other work\n" + stop), "cause:build");
        row("the network came back", step(network + "Downloaded\n" + error + stop), "cause:build");
        row("the network came back, and then who knows", step(network + "The library grew\n"),
            "cause:infrastructure unread-output");
        row("a machine lost during the tests", step("Test project /b\n    Start 1: a\n", 0) + shutdown + cancel,
            "cause:infrastructure");
        row("a machine lost after an error", step(error, 0) + shutdown, "cause:infrastructure unread-output");
        row("an action's error", "##[group]Run a/b@v1\nwith:\n##[endgroup]\n##[error]No such key\nPost job cleanup.\n",
            "cause:other");
        row("a script's annotation", step("##[error]No such key\n", 0) + "Post job cleanup.\n", "");
        row("a crash, told once", step("[==========] Running 1 test\n[ RUN      ] A.B\nAborted (core dumped)\n", 134),
            "tests unfinished-runner");
        row("a report that counts a failure and has no cases", "<testsuite name='s' errors='1'/>",
            "none:other unnamed-failures");
        row("pip without a network",
            step("WARNING: Retrying (Retry(total=0, connect=None)) after connection broken\n"
                 "ERROR: No matching distribution found for numpy\n"),
            "cause:infrastructure");
        row("an earlier step's error",
            "##[group]Run a\n##[endgroup]\n" + network
                + "##[group]Run b\n##[endgroup]\n"
                  "##[error]Process completed with exit code 1.\n",
            "none:other unexplained-step");
        row("Buildkite", error + "🚨 Error: The command exited with status 1\nuser command error: exit status 1\n",
            "cause:build");
        row("too many errors", step([] {
                QByteArray errors;
                for (int line = 0; line < 300; ++line)
                    errors += "a.cc:" + QByteArray::number(line) + ":1: error: no\n";
                return errors;
            }()),
            "cause:build cut");
    }

    void accounts()
    {
        QFETCH(QByteArray, input);
        QTEST(accountOf(input), "expected");
    }

    void everyErrorOfABuildIsListed()
    {
        const FailedStep failed =
            readResultBytes(step("a.cc:3:1: error: one\na.cc:3:1: error: one\nb.o: undefined reference to `f'\n"))
                ->account.steps.value(0);
        QCOMPARE(failed.name, u"ci.sh");
        QCOMPARE(failed.causeLines, (QStringList{u"a.cc:3:1: error: one"_s, u"b.o: undefined reference to `f'"_s}));
    }

    void anUnknownStepIsQuoted()
    {
        const auto guess = [](const QByteArray &output) { return readResultBytes(step(output))->account.cause->text; };
        QCOMPARE(guess("Checking\nThe library grew\nmake: *** [size] Error 1\n"), u"The library grew");
        QCOMPARE(guess("Checking\n\nThe library grew.\nAsk for a waiver.\n\n"), u"The library grew.");
        QCOMPARE(
            guess(
                "It grew\nTraceback (most recent call last):\n  File \"a.py\", line 1\n    raise CalledProcessError()\n"
                "subprocess.CalledProcessError: Command 'a' returned 1\n"),
            u"It grew");
        QCOMPARE(guess("The check failed\nSee the manual\n"), u"The check failed");
    }

    void anUnknownRunnerOrStepAlwaysLeavesAGap_data()
    {
        QTest::addColumn<QByteArray>("input");
        for (const char *file :
             {"ctest-verbose.log", "gtest.log", "pytest-plain.log", "pytest-xdist.log", "unittest-plain.log",
              "field/catch2.log", "field/cargo-test.log", "field/lit-verbose.log", "field/pytest9-subtests.log",
              "field/build-gcc-link.log", "runners/bazel.log", "runners/doctest.log", "runners/go-test.log",
              "runners/nextest.log", "runners/regrtest.log", "runners/ggml-backend-ops.log"})
            QTest::newRow(file) << resultFixture(QString::fromUtf8(file));
        QTest::newRow("network") << QByteArray("curl: (6) Could not resolve host: example.org\n");
    }

    void anUnknownRunnerOrStepAlwaysLeavesAGap()
    {
        QFETCH(QByteArray, input);
        const FailureAccount alone = readResultBytes(step(input))->account;
        QCOMPARE(alone.steps.size(), 1);
        QVERIFY2(alone.gaps.isEmpty(), qPrintable(alone.gaps.value(0).text));

        const QList<QByteArray> words{"kcheck", "7",    "of",  "kernels", "wrong", "ok",
                                      "FAILED", "差异", "[x]", "grew",    "a:"};
        QRandomGenerator dice(14);
        for (int round = 0; round < 6; ++round) {
            QByteArray unknown;
            for (int lines = dice.bounded(1, 4); lines > 0; --lines) {
                unknown += '\n' + QByteArray(dice.bounded(3), ' ');
                for (int count = dice.bounded(2, 6); count > 0; --count)
                    unknown += words.at(dice.bounded(int(words.size()))) + ' ';
            }
            unknown += '\n';
            for (const QByteArray &log : {step(input + unknown), step(input) + step(unknown)})
                QVERIFY2(!readResultBytes(log)->account.gaps.isEmpty(), unknown.constData());
        }
    }

    void aPatternThatIsGivenUpOnIsNoMismatch()
    {
        LogSettings settings;
        settings.bypasses << QRegularExpression(uR"(^skipping (?:\w+ ?)+$)"_s);
        QByteArray log = ctest() + ("skipping " + QByteArray(60, 'a') + "!\n").repeated(2000);
        QBuffer buffer(&log);
        buffer.open(QIODevice::ReadOnly);
        const Result<Report> report = readResults(buffer, settings);
        VERIFY_OK(report);
        QVERIFY(report->partial);
        QCOMPARE(report->account.gaps.last().kind, Gap::Kind::Cut);
        QVERIFY(report->account.gaps.last().text.contains(u"^skipping"));
    }

    void aCountPastTheLimitIsSaid()
    {
        QVERIFY(readResultBytes("900000 passed in 1s\n")->partial);
        QCOMPARE(accountOf(step(QByteArray(2 << 20, 'x') + '\n' + ctest())), u"tests cut");
    }
};

PRDESK_TEST(FailureAccountsTest)

} // namespace prdesk

#include "tst_failureaccounts.moc"
