#include "app/maintain/morning.h"
#include "github/client.h"
#include "support/registry.h"
#include "workflows/maintain/merge.h"
#include "workflows/workspace.h"

#include <QRandomGenerator>

namespace prdesk {

/// Merges while replies are lost and pushes arrive, all from one seed.
class MergeFaultsTest : public QObject
{
    Q_OBJECT

private slots:
    // PRDESK_FAULT_SEEDS=1-50 runs more.
    void onlyWhatWasSeenMergesAndOnlyOnce_data()
    {
        QTest::addColumn<int>("seed");
        const QStringList range = qEnvironmentVariable("PRDESK_FAULT_SEEDS", u"1-3"_s).split(u'-');
        for (int seed = range.first().toInt(); seed <= range.last().toInt(); ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    void onlyWhatWasSeenMergesAndOnlyOnce()
    {
        /// Pushes just before one of prdesk's calls: the nth, or else the merge itself, which is the last chance.
        struct Pusher : Transport
        {
            Result<HttpReply> send(const HttpRequest &request, const Task &task) override
            {
                if (push && (callsLeft-- == 0 || request.isWrite))
                    std::exchange(push, {})();
                return inner->send(request, task);
            }
            Result<void> download(const QUrl &url, const QString &path, qint64 most, const Task &task) override
            {
                return inner->download(url, path, most, task);
            }

            Transport *inner = nullptr;
            std::function<void()> push;
            int callsLeft = 0;
        };

        QFETCH(int, seed);
        QRandomGenerator random(seed);
        const Morning morning(R"({"permission": "ADMIN"})");
        const std::shared_ptr<Workspace> plain = morning.sandbox.openWorkspace();
        const auto pusher = std::make_shared<Pusher>();
        pusher->inner = &plain->github().transport();
        const std::shared_ptr<Workspace> workspace = *Workspace::open({.repo = Sandbox::repo(),
                                                                       .profileFile = morning.sandbox.unpacedProfile(),
                                                                       .folders = morning.sandbox.folders(),
                                                                       .transport = pusher});
        workspace->github().setRetryDelay(std::chrono::milliseconds(5));

        QList<QByteArray> faults{"lost-reply", "drop", "truncate", "timeout", "html"};
        std::shuffle(faults.begin(), faults.end(), random);
        // Every seed loses the reply to a merge that no push prevents.
        faults.insert(1, "lost-reply");
        const QList<int> numbers{1, 2, 3, 5, 7, 9};
        for (qsizetype round = 0; round < numbers.size(); ++round) {
            const int number = numbers[round];
            const bool pushes = round % 2 == 0;
            const MergeOffer seen = *offerMerge(*workspace, number, {}, {});
            morning.github.resetStats();
            morning.github.setFaults(R"([{"match": "mutation", "kind": ")" + faults[round] + R"("}])");
            pusher->callsLeft = round == 0 ? -1 : random.bounded(10);
            if (pushes)
                pusher->push = [&morning, number] { morning.push(number); };
            const Result<MergeResult> result = mergePull(*workspace, seen, {.overriding = true}, {});
            VERIFY_OK(result);
            QCOMPARE(result->outcome, pushes ? MergeResult::Outcome::Blocked : MergeResult::Outcome::Merged);
            QCOMPARE(morning.onServer(number, u"state"_s).toString(), pushes ? u"OPEN"_s : u"MERGED"_s);
            QCOMPARE(morning.writes(), pushes ? 0 : 1);
        }
    }
};

PRDESK_TEST(MergeFaultsTest)

} // namespace prdesk

#include "tst_mergefaults.moc"
