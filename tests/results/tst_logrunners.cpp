#include "results/logs/logreader.h"
#include "results/reading.h"
#include "rules/ci/operators.h"
#include "support/paths.h"
#include "support/profiles.h"
#include "support/registry.h"

#include <QBuffer>

#include <algorithm>

namespace prdesk {

/// Test runners and harnesses, as they end well and as they die.
class LogRunnersTest : public QObject
{
    Q_OBJECT

    static const Profile &pytorch()
    {
        static const Profile profile = builtInProfile(u"pytorch"_s);
        return profile;
    }

    static Result<Report> read(QByteArray bytes)
    {
        QBuffer buffer(&bytes);
        buffer.open(QIODevice::ReadOnly);
        return readResults(buffer, pytorch().logs);
    }

    static void row(const char *name, const QByteArray &input, const char *outline)
    {
        QTest::newRow(name) << input << QString::fromUtf8(outline);
    }

    static void fixture(const char *name, const char *outline)
    {
        row(name, resultFixture(u"runners/"_s + QString::fromUtf8(name)), outline);
    }

private slots:
    void runners_data()
    {
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QString>("outline");
        fixture("doctest.log", "scan keeps the order=failed; scan of nothing=failed; ?=passed");
        fixture("bazel.log", "//kernels:pool_test=flaky; //kernels:gemm_test=failed; //kernels:add_test=passed; "
                             "//kernels:ring_test=failed");
        fixture("nextest.log", "kernels tests::add=passed; kernels tests::race=flaky; kernels::half matmul_f16=failed; "
                               "kernels::half gather=failed");
        fixture("go-test.log",
                "TestAdd=passed; TestPad=failed; TestPad/reflect=failed; example.org/kernels/conv=passed; "
                "TestRing=failed; example.org/kernels/init=failed");
        fixture("regrtest.log", "test.test_math.MathTests.testFsum=failed; test_abc=passed; test_mmap=failed");
        fixture("LastTest.log", "add_test=passed; gemm_test=failed");
        fixture(
            "ggml-backend-ops.log",
            "CUDA0.ABS(type=f16,ne_a=[8,2,2,2],v=0)=passed; CUDA0.MUL_MAT(type_a=q4_0,type_b=f32,m=16,n=1,k=256)=failed; "
            "CUDA0.SOFT_MAX(type=f32,ne=[16,2,1,1])=failed; CUDA0.TOPK_MOE(ne=[8,2,1,1])=skipped; "
            "Vulkan0.MUL_MAT(type_a=q4_0,type_b=f32,m=16,n=1,k=256)=passed");
        fixture("run-test.log", "test_ops.py::TestCommonCUDA::test_out_cumsum_cuda_float16=failed; "
                                "test_ops.py::TestCommonCUDA::test_compare_cpu_sort_cuda_int64=flaky");
        fixture(
            "benchmarks.log",
            "sort 20=43186 ns; a name that is long enough to be wrapped=10000000 ns; "
            "tiny 1B Q4_0 CUDA ngl=99 pp512=2400.5 t/s; tiny 1B Q4_0 CUDA ngl=99 tg128=130.25 t/s; "
            "--matmul 16x32:32x8=4000 ns; scan/1024=1250 ns; scan of a very long row/65536=2100000 ns; sort=1234 ns; "
            "BenchmarkPad=800 ns; ADD(type=f32,ne=[64,1,1,1])=2500 ns; "
            "cutlass_simt_sgemm_128x128_8x2_nn --m=64 --n=32 --k=16=500000 ns");
        row("pr_time_benchmarks",
            "REGRESSION: benchmark ('add_loop', 'compile_time_instruction_count') failed, actual result 120 is 20.00% "
            "higher than expected 100 ±+1.50% if this is an expected regression, please update the expected results.\n",
            "add_loop=120");
        row("one name in two programs of cargo's",
            "running 1 test\ntest a ... FAILED\ntest result: FAILED. 0 passed; 1 failed\n"
            "running 1 test\ntest a ... ok\ntest result: ok. 1 passed; 0 failed\n",
            "a=failed; ?=passed");
        row("cargo, quiet", "running 2 tests\nF.\nfailures:\n    a::b\n\ntest result: FAILED. 1 passed; 1 failed\n",
            "a::b=failed; ?=passed");
        row("xmlrunner",
            "  test_a (m.T) ... ok (0.002s)\n  test_b (m.T) ... FAIL (0.1s)\n\n" + QByteArray(70, '=')
                + "\nFAIL [0.100s]: test_b (m.T)\nRan 2 tests in 0.1s\n\nFAILED (failures=1)\n",
            "m.T.test_a=passed; m.T.test_b=failed");
        row("a heading of coverage",
            "= test session starts =\n= FAILURES =\n___ test_a ___\nE  assert 0\n= tests coverage =\n"
            "___ coverage: platform linux ___\n= 1 failed in 1s =\n",
            "test_a=failed");
        row("a runner inside a failure's output",
            "= test session starts =\n= FAILURES =\n___ test_a ___\n[ RUN      ] A.B\n[  FAILED  ] A.B (0 ms)\n"
            "= 1 failed in 1s =\n",
            "test_a=failed");
        row("a test's own word",
            "= test session starts =\na.py::test_a \nERROR 06-19 no server\nPASSED\n= 1 passed in 1s =\n",
            "a.py::test_a=passed");
        addDeaths();
    }

    void runners()
    {
        QFETCH(QByteArray, input);
        QTEST(outlineOf(read(input)), "outline");
    }

    void failuresSayWhy_data()
    {
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QString>("outline");
        fixture("doctest.log", "CHECK( out[1] == 3 ) is NOT correct!");
        fixture("nextest.log", "panicked at tests/half.rs:4:5: assertion `left == right` failed left: 1 right: 2");
        fixture("ggml-backend-ops.log", "[MUL_MAT] NMSE = 0.004100000 > 0.000500000");
        fixture("LastTest.log", "Failed");
        row("Catch2", resultFixture(u"field/catch2.log"_s), "c2.cc:3: FAILED: REQUIRE( 0==1 ) with expansion: 0 == 1");
        row("a suite's set-up", resultFixture(u"field/gtest-suite-setup.log"_s), "Failed cublasCreate failed");
        row("a crash", resultFixture(u"field/pytest-segfault.log"_s), "Fatal Python error: Segmentation fault");
    }

    void failuresSayWhy()
    {
        QFETCH(QByteArray, input);
        const QList<TestResult> tests = read(input)->tests;
        const auto failed =
            std::ranges::find_if(tests, [](const TestResult &test) { return test.status == TestStatus::Failed; });
        QVERIFY(failed != tests.end());
        QTEST(failed->message, "outline");
    }

    void opInfoNames_data()
    {
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QString>("outline");
        const auto name = [](const char *test, const char *outline) { row(test, test, outline); };
        name("TestInductorOpInfoCUDA::test_comprehensive_nn_functional_gelu_cuda_bfloat16",
             "nn_functional_gelu CUDA bfloat16");
        name("TestCommonCUDA::test_compare_cpu__refs_empty_strided_cuda_float32", "empty_strided CUDA float32");
        name("TestCommonCPU::test_out_warning_addmm_cpu", "addmm CPU ");
        name("TestBwdGradientsCPU::test_fn_gradgrad_div_trunc_rounding_cpu_complex128", "div CPU complex128");
        name("TestConsistencyCPU::test_output_match___radd___mps_int64", "__radd__ MPS int64");
        name("TestFakeTensorCUDA::test_fake_crossref_backward_no_amp_bfloat16_cuda_float32", "bfloat16 CUDA float32");
        name("TestNewCUDA::test_something_new_linalg_qr_cuda_float64", "linalg_qr CUDA float64");
        name("TestIndexingCUDA::test_out_of_bound_index_cuda", " CUDA ");
    }

    void opInfoNames()
    {
        QFETCH(QByteArray, input);
        const JudgedTest test = describeTests(read("t.py::" + input + " PASSED\n")->tests, pytorch().ci).value(0);
        QTEST(test.operatorName + u' ' + test.backend + u' ' + test.result.dtype, "outline");
    }

    void aKernelsFileIsBehindItsOperatorsTests()
    {
        const QString native = u"aten/src/ATen/native/"_s;
        const QStringList paths{native + u"cuda/CUDALoops.cuh"_s, native + u"cuda/ActivationGeluKernel.cu"_s,
                                native + u"cuda/BinaryMulKernel.cu"_s, native + u"cpu/ReduceOpsKernel.cpp"_s};
        const auto behind = [&](const QString &name) {
            return paths.indexOf(pathBehindTest({.name = u"t"_s, .operatorName = name}, paths, pytorch().ci));
        };
        QCOMPARE(behind(u"nn_functional_gelu"_s), 1);
        QCOMPARE(behind(u"mul"_s), 2);
        QCOMPARE(behind(u"cumsum"_s), 3);
        QCOMPARE(behind(u"sort"_s), -1);
        QCOMPARE(operatorOfPath(paths.first(), pytorch().ci), u"");
    }

    void onlyAPlainPrintedCommandIsPassedOn()
    {
        TestResult test = read(resultFixture(u"runners/run-test.log"_s))->tests.first();
        QCOMPARE(
            localCommand(test, pytorch().ci),
            u"PYTORCH_OPINFO_SAMPLE_INPUT_INDEX=2 python test/test_ops.py TestCommonCUDA.test_out_cumsum_cuda_float16");
        test.command += u"; echo more"_s;
        QVERIFY(!localCommand(test, pytorch().ci).contains(u"echo"));
    }

    /// A slow cue is searched for in every line of every log.
    void everyBuiltInCueIsQuick()
    {
        for (const Profile *profile : {&paddleProfile(), &pytorch()}) {
            ReadContext reading(profile->logs);
            LogContext context(reading);
            Cues cues = context.steps.cues();
            context.facts.patterns.addCuesTo(cues);
            for (const auto make :
                 {makeCtestLogReader, makeHouseTestReader, makeHouseBenchmarkReader, makeGateReader}) {
                const Cues own = make(context)->cues();
                cues.insert(cues.end(), own.begin(), own.end());
            }
            QStringList slow;
            for (const std::string &cue : cues) {
                if (!CueSet::isQuick(cue))
                    slow << u'“' + QString::fromStdString(cue) + u'”';
            }
            QCOMPARE(slow.join(u' '), u"");
        }
    }

private:
    static void addDeaths()
    {
        const QByteArray died = "##[error]Process completed with exit code 139.\n";
        const QByteArray cancelled = "##[error]The operation was canceled.\n";
        const QByteArray pytest = "= test session starts =\na.py::test_a PASSED\na.py::test_b \n";
        row("pytest dies", pytest + died, "a.py::test_a=passed; a.py::test_b=failed");
        row("pytest is cancelled", pytest + cancelled, "a.py::test_a=passed");
        row("pytest's log is cut", pytest, "a.py::test_a=passed; partial");
        row("pytest-timeout kills it",
            "= test session starts =\nrootdir: /src\nt/a.py .\n+++ Timeout +++\n~~~ Stack of MainThread (1) ~~~\n"
            "  File \"/lib/_pytest/python.py\", line 1, in pytest_pyfunc_call\n"
            "  File \"/src/t/a.py\", line 3, in test_ring\n+++ Timeout +++\n"
                + died,
            "t/a.py::test_ring=failed");
        row("unittest dies", "test_a (m.T) ... ok\ntest_b (m.T) ... Segmentation fault\n" + died,
            "m.T.test_a=passed; m.T.test_b=failed");
        row("CTest hangs",
            "    Start 1: a\n    Start 2: b\n1/2 Test #2: b ...   Passed 1.00 sec\n"
            "##[error]The action 'Test' has timed out after 30 minutes.\n",
            "b=passed; a=failed");
        row("cargo dies", "running 2 tests\ntest a ... ok\ntest b ... \n" + died, "a=passed; b=failed");
        row("ggml aborts", "Backend 1/2: CUDA0\n  ROPE(type=f32,ne=[8]): ggml.c:1: GGML_ASSERT(n) failed\n" + died,
            "CUDA0.ROPE(type=f32,ne=[8])=failed");
    }
};

PRDESK_TEST(LogRunnersTest)

} // namespace prdesk

#include "tst_logrunners.moc"
