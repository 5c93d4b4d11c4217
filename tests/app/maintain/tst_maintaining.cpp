#include "app/maintain/morning.h"
#include "domain/writes/kinds.h"
#include "support/registry.h"
#include "workflows/outbox/outbox.h"

namespace prdesk {

class MaintainingTest : public QObject
{
    Q_OBJECT

    static constexpr auto lostReplies = R"([{"match": "mutation|(POST|DELETE) /repos", "kind": "lost-reply"}])";

    static QByteArray git(const QString &folder, const QString &words)
    {
        QProcess process;
        process.start(u"git"_s,
                      QStringList{u"-C"_s, folder}
                          + QProcess::splitCommand(u"-c user.name=Test -c user.email=test@example.invalid "_s + words));
        if (!process.waitForFinished() || process.exitCode() != 0)
            QTest::qFail(process.readAllStandardError().constData(), __FILE__, __LINE__);
        return process.readAllStandardOutput().trimmed();
    }

private slots:
    void allowAsksOnlyIfWorkflowsChanged()
    {
        const Morning morning;
        morning.github.setFaults(lostReplies);
        const Outcome allowed = morning.run(u"allow 5"_s);
        QVERIFY2(allowed.json()[u"allowed"].toArray().size() == 2, allowed.out + allowed.err);
        QCOMPARE(morning.run(u"allow 5"_s).json()[u"allowed"].toArray().size(), 0);
        const Outcome asked = morning.run(u"allow 6"_s);
        QVERIFY2(asked.exitCode == 2 && asked.err.contains(".github/workflows/ci.yml"), asked.err);
        QCOMPARE(morning.writes(), 2);
        QCOMPARE(morning.run(u"allow 6 --yes"_s).exitCode, 0);
        QCOMPARE(morning.writes(), 4);
    }

    void reviewersAreSuggestedAddedAndRemoved()
    {
        const Morning morning;
        QCOMPARE(morning.run(u"sync --all"_s).exitCode, 0);
        QMap<QString, QString> why;
        for (const QJsonValue one : morning.run(u"reviewers 7"_s).json()[u"suggested"].toArray())
            why.insert(one[u"login"].toString(), one[u"why"].toString());
        QVERIFY2(why.value(u"reviewer-c"_s).startsWith(u"approved 2 recent changes under `paddle/cinn"),
                 qPrintable(why.values().join(u'|')));
        QVERIFY(why.value(u"PaddlePaddle/compiler"_s).contains(u"CODEOWNERS"));

        const auto requested = [&](const QString &words) {
            morning.github.setFaults(lostReplies);
            return morning.run(u"reviewers 9 "_s + words).json()[u"requested"].toVariant().toStringList().join(u' ');
        };
        QCOMPARE(requested(u"--add @reviewer-a,PaddlePaddle/docs"_s), u"reviewer-b reviewer-a PaddlePaddle/docs");
        QCOMPARE(requested(u"--remove paddlepaddle/docs --remove reviewer-b --add reviewer-a"_s), u"reviewer-a");
        morning.github.setFaults("[]");
        for (const QString &refused : {u"author-a"_s, u"stranger"_s, u"a?b"_s, u"reviewer-c --add="_s})
            QCOMPARE(morning.run(u"reviewers 9 --add "_s + refused).exitCode, 2);
        QCOMPARE(morning.run(u"reviewers 1#0 --add reviewer-c"_s).exitCode, 2);
        QCOMPARE(morning.writes(), 2);
    }

    void reviewersComeFromFilesToo()
    {
        const Sandbox sandbox;
        const QString history = sandbox.path(u"a.jsonl"_s);
        const QString input = sandbox.path(u"b.jsonl"_s);
        writeFile(history, "\xef\xbb\xbf"
                           R"({"number": 1, "author": "p", "files": ["a/x"], "reviewers": ["q", "r"]})"
                           "\r\n\r\n"
                           R"({"number": 2, "author": "p", "files": ["b/x"], "reviewers": ["s"]})");
        writeFile(input, R"({"number": 3, "author": "q", "files": ["a/y"], "reviewers": ["s"]})");
        const QStringList command{u"reviewers"_s, u"--history"_s, history, u"--input"_s, input, u"--json"_s};
        QCOMPARE(sandbox.run(command).json()[0][u"reviewers"][0][u"login"].toString(), u"r");
        writeFile(input, "\n{");
        QVERIFY(sandbox.run(command).err.contains("Line 2"));
    }

    void theBranchIsUpdatedOnce()
    {
        const Morning morning;
        morning.github.setFaults(lostReplies);
        const Outcome updated = morning.run(u"update-branch 1"_s);
        QVERIFY2(updated.exitCode == 0, updated.err);
        QVERIFY(morning.run(u"update-branch 1"_s).err.contains("up to date"));
        QVERIFY(morning.run(u"update-branch 8"_s).err.contains("conflicts"));
        QCOMPARE(morning.writes(), 1);
    }

    void draftsAndAssigneesChangeOnce()
    {
        const Morning morning;
        const auto workspace = morning.sandbox.openWorkspace();
        for (const bool on : {true, false}) {
            for (const Write &write : QList<Write>{SetDraft{1, on}, SetAssignee{1, u"reviewer-a"_s, on}}) {
                morning.github.setFaults(lostReplies);
                VERIFY_OK(sendAndWait(*workspace, write, {}));
            }
            QCOMPARE(morning.onServer(1, u"draft"_s).toBool(), on);
            QCOMPARE(morning.onServer(1, u"assignees"_s).toArray().isEmpty(), !on);
        }
        QCOMPARE(morning.writes(), 4);
        QVERIFY(
            sendAndWait(*workspace, SetAssignee{1, u"stranger"_s}, {}).error().message.contains(u"cannot be assigned"));
    }

    void aReaderMayDoNoneOfIt()
    {
        const Morning morning(R"({"permission": "READ"})");
        for (const QString &words :
             {u"merge 1 --yes --override"_s, u"allow 5"_s, u"reviewers 7 --add reviewer-a"_s, u"update-branch 1"_s}) {
            const Outcome outcome = morning.run(words);
            QVERIFY2(outcome.exitCode != 0 && (outcome.out + outcome.err).contains(" access"), outcome.err);
        }
        QCOMPARE(morning.run(u"close --query label:stale --yes"_s).json()[u"skipped"].toArray().size(), 3);
        QCOMPARE(morning.writes(), 0);
    }

    void stalledOnesAreNudgedClosedAndBroughtBack()
    {
        const Morning morning;
        const auto comment = [&](int number) { return morning.onServer(number, u"comments"_s)[0][u"body"].toString(); };
        const Outcome nudged = morning.run(u"nudge --query label:stale --yes"_s);
        QVERIFY2(nudged.exitCode == 0, nudged.err);
        QCOMPARE(nudged.json()[u"skipped"][0][u"number"].toInt(), 10);
        QVERIFY2(comment(8).startsWith(u"@author-a，这个"), qPrintable(comment(8)));
        QVERIFY2(comment(9).startsWith(u"@reviewer-b, this"), qPrintable(comment(9)));
        QCOMPARE(morning.run(u"nudge --query label:stale --yes"_s).json()[u"changes"].toArray().size(), 0);
        morning.github.setFaults(lostReplies);
        QCOMPARE(morning.run(u"undo --yes"_s).exitCode, 0);
        QCOMPARE(comment(8) + comment(9), QString());

        QCOMPARE(morning.run(u"close --query label:stale"_s).exitCode, 2);
        morning.github.setFaults(lostReplies);
        QCOMPARE(morning.run(uR"(close --query label:stale --body "Bye, {author}" --yes)"_s)
                     .json()[u"result"][u"sent"]
                     .toInt(),
                 6);
        QCOMPARE(morning.onServer(10, u"state"_s).toString() + comment(10), u"CLOSEDBye, @author-a");
        QCOMPARE(morning.run(u"undo --yes"_s).exitCode, 0);
        QCOMPARE(morning.onServer(10, u"state"_s).toString() + comment(10), u"OPEN");
        QCOMPARE(morning.writes(), 16);

        const ClosePull outdated{9, QString(40, u'a')};
        QVERIFY(sendAndWait(*morning.sandbox.openWorkspace(), outdated, {}).error().message.contains(u"a push"));
    }

    void checkoutTouchesNoWork()
    {
        const Morning morning;
        const QString origin = morning.sandbox.path(u"origin"_s);
        const QString clone = morning.sandbox.path(u"my clone"_s);
        const auto commitAsPull = [&](const QByteArray &text, const QString &how) {
            writeFile(origin + u"/a.txt"_s, text);
            git(origin, u"add a.txt"_s);
            git(origin, u"commit -m change "_s + how);
            git(origin, u"update-ref refs/pull/1/head HEAD"_s);
        };
        git(morning.sandbox.path({}), u"init origin"_s);
        commitAsPull("trunk", {});
        git(morning.sandbox.path({}), uR"(clone origin "my clone")"_s);
        commitAsPull("first", {});
        const QString command = uR"(checkout 1 --dir "%1")"_s.arg(clone);

        writeFile(clone + u"/a.txt"_s, "mine");
        QVERIFY(morning.run(command).err.contains("uncommitted"));
        QCOMPARE(readFile(clone + u"/a.txt"_s), "mine");
        git(clone, u"stash"_s);
        QCOMPARE(morning.run(command).json()[u"branch"].toString(), u"pr-1");
        commitAsPull("force-pushed", u"--amend"_s);
        QCOMPARE(morning.run(command).exitCode, 0);
        QCOMPARE(readFile(clone + u"/a.txt"_s), "force-pushed");

        git(clone, u"commit --allow-empty -m mine"_s);
        QVERIFY(morning.run(command).err.contains("has commits"));
        QCOMPARE(git(clone, u"log -1 --format=%s"_s), "mine");
    }
};

PRDESK_TEST(MaintainingTest)

} // namespace prdesk

#include "tst_maintaining.moc"
