#include "domain/names.h"
#include "domain/tr.h"
#include "rules/ci/checks.h"
#include "rules/ci/operators.h"
#include "support/profiles.h"
#include "support/registry.h"

namespace prdesk {

class ChecksTest : public QObject
{
    Q_OBJECT

    static const CiSettings &settings() { return paddleProfile().ci; }

    static Check check(const QString &workflow, const QString &name, const QString &outcome = u"FAILURE"_s)
    {
        return {.id = 1, .workflow = workflow, .name = name, .outcome = outcome, .finished = true};
    }

private slots:
    void newestRunReplacesOlderOnes()
    {
        const QList<Check> newest = newestChecks({
            {.id = 9, .workflow = u"Coverage"_s, .name = u"Coverage test"_s, .outcome = u"QUEUED"_s},
            {.id = 3, .workflow = u"Coverage"_s, .name = u"Coverage test"_s, .outcome = u"FAILURE"_s},
            {.id = 4, .workflow = u"CI-H-Coverage"_s, .name = u"Coverage test"_s, .outcome = u"FAILURE"_s},
        });
        QCOMPARE(newest.size(), 2);
        QCOMPARE(newest[0].id, 9);
        QCOMPARE(newest[1].id, 4);
    }

    void sum_data()
    {
        QTest::addColumn<QString>("outcomes"); // a star marks a required check
        QTest::addColumn<QString>("expected");
        const QList<std::pair<const char *, const char *>> rows = {
            {"", "none"},
            {"SUCCESS SKIPPED", "passing"},
            {"SUCCESS FAILURE", "failing"},
            {"*SUCCESS FAILURE", "passing"},
            {"*CANCELLED *IN_PROGRESS", "failing"},
            {"*TIMED_OUT", "failing"},
            {"*ACTION_REQUIRED *SUCCESS", "pending"},
            {"*EXPECTED", "pending"},
            {"*SOMETHING_NEW", "pending"},
        };
        for (const auto &[outcomes, expected] : rows)
            QTest::addRow("[%s]", outcomes) << QString::fromUtf8(outcomes) << QString::fromUtf8(expected);
    }

    void sum()
    {
        QFETCH(QString, outcomes);
        QList<JudgedCheck> checks;
        for (const QString &word : outcomes.split(u' ', Qt::SkipEmptyParts)) {
            Check one = check(u"CI"_s, word, QString(word).remove(u'*'));
            one.required = word.startsWith(u'*');
            checks.append(judgeCheck(one, nullptr, settings()));
        }
        QTEST(nameOf(sumUpChecks(checks)), "expected");
    }

    void approvalGateIsToldByName()
    {
        const JudgedCheck gate = judgeCheck(check(u"Approval"_s, u"Check approval"_s), nullptr, settings());
        QVERIFY(gate.awaitsApproval);
        QCOMPARE(gate.state, CheckState::Pending);
        QCOMPARE(judgeCheck(check(u"Approval"_s, u"Check approval"_s, u"CANCELLED"_s), nullptr, settings()).state,
                 CheckState::Failing);
    }

    void approvalGateIsToldByLog()
    {
        const Check job = check(u"CI"_s, u"Linux-CPU / Build and test"_s);
        JobResults results{.log = Availability::Read,
                           .gates = {{.kind = Gate::Kind::Approval, .approvers = {{u"reviewer-a"_s}}}}};
        QCOMPARE(judgeCheck(job, &results, settings()).state, CheckState::Pending);
        QCOMPARE(judgeCheck(job, &results, settings()).approvers, QList<QStringList>{{u"reviewer-a"_s}});

        results.tests = {{.name = u"test_a"_s, .status = TestStatus::Failed}};
        QCOMPARE(judgeCheck(job, &results, settings()).state, CheckState::Failing);
    }

    void likelyGateFailsOnceItsLogShowsNone()
    {
        const Check job = check(u"CI-Build"_s, u"Static-Check / Test"_s);
        const JobResults results{.log = Availability::Read};
        QVERIFY(judgeCheck(job, nullptr, settings()).awaitsApproval);
        QCOMPARE(judgeCheck(job, &results, settings()).state, CheckState::Failing);
    }

    void templateCheckIsKnownByWorkflow()
    {
        QVERIFY(judgeCheck(check(u"Check PR Template"_s, u"Check"_s), nullptr, settings()).templateCheck);
        QVERIFY(!judgeCheck(check(u"Lint"_s, u"Check"_s), nullptr, settings()).templateCheck);
    }

    void shardsShareAFamily()
    {
        const auto family = [](const QString &name) { return jobFamily(check(u"CI"_s, name), settings()); };
        QCOMPARE(family(u"Test (1/4)"_s), family(u"Test (3/4)"_s));
        QCOMPARE(family(u"Test shard 1"_s), family(u"Test shard 12"_s));
        QCOMPARE(family(u"Test (2)"_s), family(u"Test (3)"_s));
        QCOMPARE(family(u"test (default, 1, 5, gpu)"_s), family(u"test (default, 4, 5, gpu)"_s));
        QVERIFY(family(u"Test (3.11)"_s) != family(u"Test (3.12)"_s));
        QVERIFY(family(u"Test (cuda 11)"_s) != family(u"Test (cuda 12)"_s));
    }

    void backendOfChecks()
    {
        const QList<std::pair<QString, QString>> rows = {
            {u"Linux-CPU / Build and test"_s, u"CPU"_s},
            {u"Coverage test"_s, u"CUDA"_s},
            {u"PR-CI-Kunlun-R200"_s, u"XPU"_s},
            {u"Linux-DCU / Test"_s, u"DCU"_s},
            {u"Linux-NPU / Test"_s, u"NPU"_s},
            {u"PR-CI-Windows"_s, u"CUDA"_s},
            {u"PR-CI-Windows-OPENBLAS"_s, u"CPU"_s},
            {u"PR-CI-SOT / Build and Test"_s, u"CPU"_s},
            {u"Pre Commit"_s, {}},
        };
        for (const auto &[name, backend] : rows)
            QCOMPARE(backendOfCheck(check(u"CI"_s, name), settings()), backend);
    }

    void backendOfTests()
    {
        QCOMPARE(backendOfTest({.place = u"Place(gpu:0)"_s}, u"DCU"_s, settings()), u"DCU"_s);
        QCOMPARE(backendOfTest({.place = u"Place(cpu)"_s}, u"CUDA"_s, settings()), u"CPU"_s);
        QCOMPARE(backendOfTest({.place = u"CUDAPlace(0)"_s}, {}, settings()), u"CUDA"_s);
        QCOMPARE(backendOfTest({.name = u"test_gelu_op_xpu"_s}, {}, settings()), u"XPU"_s);
        QCOMPARE(backendOfTest({.name = u"test_gelu_op"_s}, {}, settings()), QString());
    }

    void operatorOfPaths()
    {
        const QList<std::pair<QString, QString>> rows = {
            {u"paddle/phi/kernels/gpu/layer_norm_grad_kernel.cu"_s, u"layer_norm"_s},
            {u"paddle/phi/kernels/impl/matmul_kernel_impl.h"_s, u"matmul"_s},
            {u"paddle/phi/kernels/sparse/gpu/softmax_kernel.cu.cc"_s, u"softmax"_s},
            {u"paddle/phi/kernels/kps/reduce_sum_kernel.cu"_s, u"sum"_s},
            {u"paddle/fluid/operators/elementwise/elementwise_add_op_xpu.cc"_s, u"add"_s},
            {u"test/legacy_test/test_matmul_v2_op.py"_s, u"matmul"_s},
            {u"paddle/phi/kernels/funcs/broadcast_kernel.h"_s, {}},
            {u"paddle/phi/core/dense_tensor.cc"_s, {}},
        };
        for (const auto &[path, name] : rows)
            QCOMPARE(operatorOfPath(path, settings()), name);
    }

    void operatorOfResults()
    {
        QCOMPARE(operatorOfTest({.name = u"test_top_k_v2_op_xpu"_s}, settings()), u"topk"_s);
        QCOMPARE(operatorOfTest({.name = u"test_conv2d_bf16_onednn_op"_s}, settings()), u"conv2d"_s);
        QCOMPARE(operatorOfTest({.name = u"test_activation_op"_s, .operatorName = u"relu"_s}, settings()), u"relu"_s);
        QCOMPARE(operatorOfTest({.name = u"test_grad"_s, .suite = u"test_gelu_op.TestGelu"_s}, settings()), u"gelu"_s);
        QCOMPARE(operatorOfTest({.name = u"test_optimizer"_s}, settings()), QString());
        QCOMPARE(operatorOfBenchmark(u"layer_norm_2 (backward)"_s, settings()), u"layer_norm"_s);
        QCOMPARE(operatorOfBenchmark(u"paddle.chunk"_s, settings()), u"chunk"_s);
        QCOMPARE(operatorOfBenchmark(u"rms_norm/float16"_s, settings()), u"rms_norm"_s);
    }

    void pathsBehindTests()
    {
        const auto touches = [](const QString &test, const QString &path) {
            return pathBehindTest({.name = test}, {u"README.md"_s, path}, settings()) == path;
        };
        QVERIFY(touches(u"test_optimizer"_s, u"test/legacy_test/test_optimizer.py"_s));
        QVERIFY(touches(u"tests/test_io.py::test_read"_s, u"tests/test_io.py"_s));
        QVERIFY(touches(u"test_pool2d_op"_s, u"paddle/phi/kernels/gpu/pool_kernel.cu"_s));
        QVERIFY(touches(u"test_elementwise_mul_op"_s, u"paddle/phi/kernels/cpu/elementwise_multiply_kernel.cc"_s));
        QVERIFY(!touches(u"test_gather_nd_op"_s, u"paddle/phi/kernels/gpu/gather_kernel.cu"_s));
        QVERIFY(!touches(u"tests/test_io.py::test_read"_s, u"tools/tests.sh"_s));
    }

    void localCommandsAreInert()
    {
        QCOMPARE(localCommand({.name = u"test_gelu_op"_s}, settings()),
                 u"ctest --test-dir build --output-on-failure -R '^test_gelu_op$'"_s);
        QCOMPARE(localCommand({.name = u"a.py::t[$(x) '求和']"_s}, generalProfile().ci),
                 u"pytest 'a.py::t[$(x) '\\''求和'\\'']'"_s);
        QCOMPARE(localCommand({.name = u"-p a.py::t"_s}, generalProfile().ci), QString());
    }
};

PRDESK_TEST(ChecksTest)

} // namespace prdesk

#include "tst_checks.moc"
