#include "app/maintain/morning.h"
#include "support/registry.h"
#include "workflows/maintain/merge.h"
#include "workflows/workspace.h"

namespace prdesk {

class MergingTest : public QObject
{
    Q_OBJECT

    static QStringList reasonsIn(const Outcome &outcome)
    {
        QStringList reasons;
        for (const QJsonValue blocker : outcome.json()[u"blockers"].toArray())
            reasons << blocker[u"reason"].toString();
        return reasons;
    }

private slots:
    void whatIsReadyMergesOnce()
    {
        const Morning morning;
        const Outcome dry = morning.run(u"merge 1 --dry-run"_s);
        QVERIFY2(dry.exitCode == 0, dry.out + dry.err);
        QCOMPARE(dry.json().toObject().keys().join(u' '), u"blockers head merged method number");
        QCOMPARE(dry.json()[u"method"].toString(), u"squash");
        for (const QString &refused :
             {u"merge 1"_s, u"merge 1 --yes --method merge"_s, u"merge 1 --yes --method fast"_s,
              u"merge 1 --yes --auto"_s, u"merge 99 --yes"_s})
            QCOMPARE(morning.run(refused).exitCode, 2);
        QCOMPARE(morning.writes(), 0);

        morning.github.setFaults(R"([{"match": "mergePullRequest", "kind": "lost-reply"}])");
        for (int time = 0; time < 2; ++time) {
            const Outcome merged = morning.run(u"merge 1 --yes --method rebase"_s);
            QVERIFY2(merged.exitCode == 0 && merged.json()[u"merged"].toBool(), merged.out + merged.err);
        }
        QCOMPARE(morning.onServer(1, u"method"_s).toString(), u"rebase");
        QCOMPARE(morning.writes(), 1);
    }

    void anAdminMustOverrideInSoManyWords()
    {
        const Morning morning(R"({"permission": "ADMIN"})");
        const QList<std::pair<int, QStringList>> blocked{
            {2, {u"discussion"_s}}, {3, {u"ci-running"_s, u"blocked"_s}}, {4, {u"stack"_s}}};
        for (const auto &[number, reasons] : blocked) {
            const Outcome outcome = morning.run(u"merge %1 --yes"_s.arg(number));
            QCOMPARE(outcome.exitCode, 1);
            QCOMPARE(reasonsIn(outcome), reasons);
        }
        for (const int hopeless : {4, 8})
            QCOMPARE(morning.run(u"merge %1 --yes --override"_s.arg(hopeless)).exitCode, 1);
        QCOMPARE(morning.writes(), 0);
        QCOMPARE(morning.run(u"merge 3 --yes --override --subject Forced"_s).exitCode, 0);
        QCOMPARE(morning.onServer(3, u"commitHeadline"_s).toString(), u"Forced");
    }

    void whatChangedSinceTheLookIsNotMerged()
    {
        const Morning morning(R"({"permission": "ADMIN"})");
        QCOMPARE(morning.run(u"show 1"_s).exitCode, 0);
        morning.push(1);
        const Outcome pushed = morning.run(u"merge 1 --yes --override"_s);
        QCOMPARE(pushed.exitCode, 1);
        QCOMPARE(reasonsIn(pushed), QStringList{u"pushed"_s});

        // An override is for the blockers that were shown.
        const std::shared_ptr<Workspace> workspace = morning.sandbox.openWorkspace();
        const MergeOffer offer = *offerMerge(*workspace, 2, {}, {});
        morning.github.patchPull(2, {{u"requested"_s, QJsonArray{u"reviewer-c"_s}}, {u"reviews"_s, QJsonArray()}});
        QCOMPARE(mergePull(*workspace, offer, {.overriding = true}, {})->outcome, MergeResult::Outcome::Blocked);
        QCOMPARE(morning.writes(), 0);
    }

    void aMergeIsNeverKeptForLater()
    {
        const Morning morning;
        const std::shared_ptr<Workspace> workspace = morning.sandbox.openWorkspace();
        const MergeOffer offer = *offerMerge(*workspace, 1, {}, {});
        morning.github.setFaults(R"([{"match": "mergePullRequest", "kind": "timeout", "times": 99}])");
        QCOMPARE(mergePull(*workspace, offer, {}, {}).error().kind, Error::Kind::TimedOut);
        morning.github.setFaults("[]");
        QCOMPARE(morning.run(u"outbox --send"_s).json().toArray().size(), 0);
        QCOMPARE(morning.writes(), 0);
    }

    void autoMergeWaitsOnlyForWhatGitHubDoes()
    {
        const Morning morning(R"({"autoMergeAllowed": true})");
        QCOMPARE(morning.run(u"merge 2 --yes --auto"_s).exitCode, 1);
        const Outcome waiting = morning.run(u"merge 3 --yes --auto"_s);
        QVERIFY2(waiting.exitCode == 0 && !waiting.json()[u"merged"].toBool(), waiting.out + waiting.err);
        QCOMPARE(morning.onServer(3, u"autoMerge"_s)[u"method"].toString(), u"SQUASH");
        QVERIFY(morning.run(u"merge 1 --yes --auto"_s).json()[u"merged"].toBool());
    }

    void aQueueOrABotLandsIt()
    {
        Morning morning(R"({"mergeQueue": true})");
        morning.github.setFaults(R"([{"match": "mutation", "kind": "lost-reply", "times": 2}])");
        QCOMPARE(morning.run(u"merge 1 --yes"_s).json()[u"method"].toString(), u"queue");
        QVERIFY(morning.onServer(1, u"queued"_s).toBool());

        morning.profile = morning.sandbox.path(u"bot.toml"_s);
        writeFile(morning.profile, "include = \"paddle.toml\"\n[maintainer]\nmerge_comment = \"@bot merge\"\n");
        for (int time = 0; time < 2; ++time)
            QCOMPARE(morning.run(u"merge 1 --yes"_s).exitCode, 0);
        QCOMPARE(morning.onServer(1, u"comments"_s)[0][u"body"].toString(), u"@bot merge");
        QCOMPARE(morning.writes(), 2);
    }
};

PRDESK_TEST(MergingTest)

} // namespace prdesk

#include "tst_merging.moc"
