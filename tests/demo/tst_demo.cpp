#include "demo/demo.h"
#include "domain/names.h"
#include "domain/tr.h"
#include "domain/writes/kinds.h"
#include "github/client.h"
#include "rules/template/templatebook.h"
#include "support/registry.h"
#include "support/sandbox.h"
#include "workflows/ci/collect.h"
#include "workflows/outbox/outbox.h"
#include "workflows/pulls.h"
#include "workflows/sync/sync.h"

#include <QJsonArray>

namespace prdesk {

class DemoTest : public QObject
{
    Q_OBJECT

    std::shared_ptr<Workspace> m_demo;
    QList<PullDetail> m_open;

    QList<SummaryPtr> found(const QString &query) const { return findPulls(*m_demo, query).value_or({}); }
    PullDetail titled(const QString &words) const { return *loadDetail(*m_demo, found(words).at(0)->number); }

    /// The names that no open pull request yields.
    QStringList missing(QStringList names, const std::function<QStringList(const PullDetail &)> &namesIn) const
    {
        for (const PullDetail &detail : m_open) {
            for (const QString &name : namesIn(detail))
                names.removeAll(name);
        }
        return names;
    }

    template<typename List, typename Name>
    static QStringList each(const List &list, Name name)
    {
        QStringList names;
        for (const auto &item : list)
            names.append(std::invoke(name, item));
        return names;
    }

private slots:
    void initTestCase()
    {
        const Result<std::shared_ptr<Workspace>> demo = openDemo();
        VERIFY_OK(demo);
        m_demo = *demo;
        for (const SummaryPtr &row : found({}))
            m_open.append(*loadDetail(*m_demo, row->number));
    }

    void cleanupTestCase()
    {
        const QString folder = m_demo->folders().cache;
        QVERIFY(QFile::exists(folder));
        m_demo.reset();
        QVERIFY(!QFile::exists(folder));
    }

    void fillsEveryView()
    {
        QVERIFY(m_open.size() >= 60);
        QVERIFY(found(u"is:merged"_s).size() >= 150);
        QVERIFY(found(u"turn:@me"_s).size() >= 12);
        QVERIFY(found(u"no:category"_s).size() >= 8);
        for (const char *query : {"is:merged has:follow-up", "has:follow-up", "has:new-failure", "has:regression",
                                  "has:improvement", "is:bot", "created:<@today-30d", "merged:<@today-150d"})
            QVERIFY2(!found(QString::fromUtf8(query)).isEmpty(), query);
    }

    void showsEveryTurnDiscussionAndViolation()
    {
        QCOMPARE(
            missing(namesOf(Turn::Reason()), [](auto &one) { return QStringList{nameOf(one.summary.turn.reason)}; }),
            (QStringList{u"closed"_s, u"unknown"_s}));
        const auto discussions = [](const PullDetail &one) {
            return each(one.discussions, [](auto &talk) { return nameOf(talk.state); })
                   + each(one.discussions, [](auto &talk) { return nameOf(talk.kind); });
        };
        QCOMPARE(missing(namesOf(DiscussionState()) + namesOf(DiscussionKind()), discussions), QStringList());
        const QStringList rules =
            u"outdated-template missing-section empty-section section-order heading-spelling "
            "unknown-value value-format text-before-template missing-dev-pr thin-description"_s.split(u' ');
        QCOMPARE(missing(rules, [](auto &one) { return each(one.violations, &Violation::rule); }), QStringList());
    }

    void showsEveryCiVerdict()
    {
        const auto tests = [](const PullDetail &one) {
            return each(one.findings.tests,
                        [](auto &test) { return test.verdict ? nameOf(*test.verdict) : nameOf(test.result.status); })
                   + each(one.findings.tests, [](auto &test) { return test.verdict ? test.backend : QString(); });
        };
        QCOMPARE(missing(namesOf(TestVerdict()) + u"flaky CPU CUDA XPU DCU NPU"_s.split(u' '), tests), QStringList());
        const auto benchmarks = [](const PullDetail &one) {
            return each(one.findings.benchmarks, [](auto &judged) { return nameOf(judged.comparison.verdict); });
        };
        QCOMPARE(missing(namesOf(BenchmarkVerdict()), benchmarks), QStringList());
        const auto gates = [](const PullDetail &one) {
            return each(one.findings.gates, [](auto &judged) { return nameOf(judged.gate.kind); });
        };
        QCOMPARE(missing(namesOf(Gate::Kind()), gates), QStringList());
    }

    void showsWhatOnlyLooksReady()
    {
        QVERIFY(std::ranges::any_of(titled(u"isneginf"_s).pull.checks, &Check::isHeldRun));
        const PullDetail waiting = titled(u"cloned predictor"_s);
        QVERIFY(std::ranges::any_of(waiting.pull.checks, &Check::isExpected));
        QCOMPARE(waiting.summary.ci, CiState::Pending);
        QCOMPARE(titled(u"rank take_along_axis"_s).pull.reviews.last().access, WriteAccess::No);
        QVERIFY(titled(u"sharding table"_s).summary.problem.contains(u"could not be loaded"));
        QVERIFY(titled(u"is:merged launch helper roll"_s).pull.landedByClosing);
        QCOMPARE(m_demo->repository().knownTeams, QStringList{u"demo/docs"_s});
    }

    void threadsSitOnTheirLines()
    {
        const PullDetail detail = titled(u"nanquantile"_s);
        const ReviewThread &rewritten = detail.pull.threads.at(0);
        QVERIFY(rewritten.outdated && rewritten.hunk.endsWith(u"keepdim=False):"));
        QCOMPARE(detail.pull.threads.at(2).line, 3);

        const QString range = u"/compare/%1...%2"_s.arg(detail.pull.commits.first().oid, detail.pull.headOid);
        const Result<QJsonValue> since = m_demo->github().get(range, {});
        VERIFY_OK(since);
        QCOMPARE((*since)[u"files"].toArray().size(), 2);
        QVERIFY((*since)[u"files"][0][u"patch"].toString().startsWith(u"@@ -612,11 +612,13 @@"));
    }

    void commandsMakeReleaseNotesFromIt()
    {
        const Outcome outcome = Sandbox().run(u"notes --demo --json --from v3.1.0 --to v3.2.0"_s.split(u' '));
        QVERIFY2(outcome.exitCode == 0, outcome.err.constData());
        const QJsonValue notes = outcome.json();
        QVERIFY(notes[u"entries"].toArray().size() > 50);
        QStringList reasons =
            each(notes[u"omitted"].toArray(), [](const QJsonValue &one) { return one[u"reason"].toString(); });
        reasons.sort();
        QCOMPARE(reasons, (QStringList{u"already-released"_s, u"revert"_s, u"reverted"_s}));
    }

    void writesTakeEffect()
    {
        const PullRequest pull = titled(u"clip"_s).pull;
        const ReviewThread &thread = pull.threads.at(0);
        const PullRequest faulty = titled(u"rule:value-format"_s).pull;
        const PullDetail failing = titled(u"holder"_s);
        const auto job = std::ranges::find(failing.findings.checks, CheckState::Failing, &JudgedCheck::state);
        const int number = pull.number;
        VERIFY_OK(enqueue(
            *m_demo,
            {PostReply{.number = number, .thread = thread.id, .text = u"跳过就好"_s},
             ResolveThread{.number = number, .thread = thread.id}, PostComment{.number = number, .text = u"Thanks"_s},
             StartThread{.number = number, .path = thread.path, .line = 3703, .text = u"Nice"_s},
             SubmitReview{.number = number, .verdict = ReviewState::Approved}, CreateLabel{.labels = {u"a_b"_s}},
             AddLabels{.number = number, .labels = {u"a_b"_s}},
             RemoveLabel{.number = number, .labels = {u"contributor"_s}},
             EditBody{
                 .number = faulty.number, .text = m_demo->templates().mend(faulty, {}), .previousText = faulty.body},
             MarkViewed{.number = number, .path = thread.path, .commit = pull.headOid},
             RerunFailed{.number = failing.pull.number, .runId = job->check.runId}}));
        VERIFY_OK(sendOutbox(*m_demo, {}));
        QCOMPARE(each(*unfinishedWrites(*m_demo), &OutboxEntry::problem), QStringList());
        VERIFY_OK(syncRecent(*m_demo, {}));
        VERIFY_OK(collectResults(*m_demo, ResultsScope::All, {}));

        const PullDetail after = titled(u"clip"_s);
        QCOMPARE(after.pull.threads.at(0).comments.last().body, u"跳过就好");
        QVERIFY(after.pull.threads.at(0).resolved);
        QCOMPARE(after.pull.threads.at(1).line, 3703);
        QCOMPARE(after.pull.comments.last().body, u"Thanks");
        QCOMPARE(after.pull.labels, QStringList{u"a_b"_s});
        QCOMPARE(after.summary.turn.reason, Turn::Reason::Ready);
        QCOMPARE(found(u"rule:value-format"_s).size(), 0);
        QCOMPARE(titled(u"holder"_s).summary.ci, CiState::Passing);
    }
};

PRDESK_TEST(DemoTest)

} // namespace prdesk

#include "tst_demo.moc"
