#include "support/backlog.h"
#include "support/registry.h"
#include "support/sandbox.h"

#include <cstdlib>

#include <fcntl.h>

namespace prdesk {

class BatchCommandsTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<StandIn> m_github;
    std::unique_ptr<Sandbox> m_sandbox;

    QStringList commandLine(const QString &text) const
    {
        return QProcess::splitCommand(text) << u"--profile"_s << m_sandbox->unpacedProfile();
    }
    Outcome run(const QString &text) const { return m_sandbox->run(commandLine(text)); }
    qsizetype writes() const { return m_github->stats().value(u"writes").toArray().size(); }
    QString bodyOf(int number) const { return m_github->pull(number).value(u"body").toString(); }

    QStringList backlogLabels() const
    {
        QStringList labels;
        for (int number = 1001; number <= 1200; ++number)
            labels << labelsOnServer(*m_github, number);
        return labels;
    }

    /// The process is killed while it waits for the answer to a write, if it gets that far.
    void killAfter(int count, const QString &command) const
    {
        const std::unique_ptr<QProcess> process = m_sandbox->start(commandLine(command));
        QTRY_VERIFY_WITH_TIMEOUT(writes() >= count, 120'000);
        process->kill();
        QVERIFY(process->waitForFinished());
        QCOMPARE(process->exitStatus(), QProcess::CrashExit);
        m_github->setFaults("[]");
    }

    int answerPrompt(const QString &command, const QByteArray &answer) const
    {
        QFile terminal;
        const int master = posix_openpt(O_RDWR | O_NOCTTY);
        if (master < 0 || grantpt(master) != 0 || unlockpt(master) != 0
            || !terminal.open(master, QIODevice::WriteOnly | QIODevice::Unbuffered, QFile::AutoCloseHandle))
            return -1;
        const std::unique_ptr<QProcess> process = m_sandbox->start({u"--version"_s});
        process->waitForFinished();
        process->setStandardInputFile(QString::fromLocal8Bit(ptsname(master)));
        process->start(process->program(), commandLine(command));
        terminal.write(answer);
        return process->waitForFinished(120'000) && process->readAllStandardError().contains("[y/N]")
                   ? process->exitCode()
                   : -1;
    }

private slots:
    void init()
    {
        m_github = std::make_unique<StandIn>(backlogWorld());
        m_sandbox = std::make_unique<Sandbox>();
        QCOMPARE(run(u"sync --results none"_s).exitCode, 0);
    }

    void cleanup() { m_github.reset(); }

    void aBatchSurvivesFaultsAndAKillAndIsUndone()
    {
        QStringList before = backlogLabels();
        const auto command = u"label --query author:author-b --add triaged --add {category} --remove stale --yes"_s;
        m_github->setFaults("[{\"kind\": \"secondary\", \"match\": \"addLabels\", \"skip\": 20, \"seconds\": 1},"
                            "{\"kind\": \"lost-reply\", \"match\": \"addLabels\", \"skip\": 40},"
                            "{\"kind\": \"hang\", \"match\": \"addLabels\", \"skip\": 90}]");
        killAfter(100, command);
        QVERIFY(writes() < 200);
        const Outcome resumed = run(command);
        QVERIFY2(resumed.exitCode == 0, resumed.err);
        const QStringList categories{u"CINN"_s, u"Inference"_s, u"Auto Parallel"_s};
        const QStringList labelled = backlogLabels();
        for (int index = 0; index < 200; ++index)
            QCOMPARE(labelled[index], categories[(1001 + index) % 3] + u",triaged"_s);
        QCOMPARE(writes(), 210);

        m_github->patchPull(1002, {{u"labels"_s, QJsonArray{u"CINN"_s, u"triaged"_s, u"Bug fixes"_s}}});
        before[1] = u"Bug fixes"_s;
        m_github->setFaults("[{\"kind\": \"hang\", \"match\": \"removeLabels\", \"skip\": 100}]");
        killAfter(260, u"undo --yes"_s);
        QCOMPARE(run(u"undo --yes"_s).exitCode, 0);
        QCOMPARE(backlogLabels(), before);
        QVERIFY(run(u"undo --yes"_s).out.contains("nothing to undo"));
    }

    void undoTakesBackAWriteWhoseAnswerNeverCame()
    {
        const QStringList before = backlogLabels();
        m_github->setFaults("[{\"kind\": \"lost-reply\", \"match\": \"addLabels\", \"skip\": 4},"
                            "{\"kind\": \"hang\", \"match\": \"addLabels\", \"skip\": 20}]");
        killAfter(5, u"label --query author:author-b --add triaged --yes"_s);
        QVERIFY(backlogLabels() != before);
        QCOMPARE(run(u"undo --yes"_s).exitCode, 0);
        QCOMPARE(backlogLabels(), before);
        QCOMPARE(run(u"outbox --json"_s).json().toArray().size(), 0);
    }

    void nothingIsWrittenWithoutConsent()
    {
        const auto label = u"label --query #1001 --add brand-new --create"_s;
        const auto refusesThreeWays = [this](const QString &command) {
            m_github->resetStats();
            QCOMPARE(run(command + u" --dry-run --yes --json"_s).json()[u"changes"].toArray().size(), 1);
            QCOMPARE(m_sandbox->run(commandLine(command), "y\n").exitCode, 2);
            QCOMPARE(answerPrompt(command, "n\n"), 2);
            QCOMPARE(run(u"outbox --send"_s).exitCode, 0);
            QCOMPARE(writes(), 0);
        };
        refusesThreeWays(label);
        refusesThreeWays(u"fix --query #3001"_s);
        QCOMPARE(answerPrompt(label, "y\n"), 0);
        QCOMPARE(labelsOnServer(*m_github, 1001), u"brand-new,stale");
        refusesThreeWays(u"undo"_s);
    }

    void oneFailureStopsNoOther()
    {
        const Outcome misspelt = run(u"label --query #1002 --add traiged --yes"_s);
        QCOMPARE(misspelt.exitCode, 2);
        QVERIFY2(misspelt.err.contains("“triaged”"), misspelt.err);

        m_github->setFaults(
            "[{\"kind\": \"reply\", \"match\": \"addLabels\", \"skip\": 1, \"status\": 403, \"body\": {\"message\": \"Locked\"}}]");
        const Outcome outcome = run(u"label --query #1002,#1003,#1004 --add triaged --yes --json"_s);
        QCOMPARE(outcome.exitCode, 2);
        QCOMPARE(outcome.json()[u"result"][u"failed"][0][u"number"].toInt(), 1003);
        QCOMPARE(backlogLabels().mid(1, 3), QStringList({u"triaged"_s, {}, u"triaged"_s}));

        QVERIFY(run(u"outbox"_s).out.contains("1003"));
        QCOMPARE(run(u"undo --yes"_s).exitCode, 0);
        QVERIFY(!run(u"outbox"_s).out.contains("1003"));
    }

    void fixesStandBackAndAreUndone()
    {
        const QString original = bodyOf(3001);
        const QString unclassified = bodyOf(2001);
        QCOMPARE(run(u"assign --query #2001 --category 编译器 --type docs"_s).exitCode, 0);
        m_github->patchPull(3002, {{u"body"_s, u"Rewritten by the author."_s}});
        const Outcome fixed = run(u"fix --query #2001,#3001,#3002,#3003 --comment --yes"_s);
        QCOMPARE(fixed.exitCode, 2);
        QVERIFY2(fixed.out.contains("- 推理\n") && fixed.out.contains("+ Inference\n"), fixed.out);
        QCOMPARE(bodyOf(3001), QString(original)
                                   .replace(u"推理"_s, u"Inference"_s)
                                   .replace(u"Function optimization"_s, u"Improvements"_s));
        QCOMPARE(bodyOf(3002), u"Rewritten by the author.");
        QVERIFY(bodyOf(2001).contains(u"-->\r\nCINN\r\n") && bodyOf(2001).contains(u"-->\r\nDocs\r\n"));
        QCOMPARE(m_github->pull(3003).value(u"comments").toArray().size(), 1);
        QCOMPARE(run(u"fix --query #3003 --comment --yes --json"_s).json()[u"skipped"].toArray().size(), 1);

        QCOMPARE(run(u"undo --yes"_s).exitCode, 0);
        QCOMPARE(bodyOf(3001), original);
        QCOMPARE(bodyOf(2001), unclassified);
    }

    void aDryRunOfClearingShowsWhatTheBodyDeclares()
    {
        const auto categories = [this](const QString &options) {
            return run(u"assign --query #1002 --json "_s + options).json()[0][u"categories"];
        };
        QCOMPARE(categories(u"--category Inference"_s), QJsonArray{u"Inference"_s});
        QCOMPARE(categories(u"--clear --dry-run"_s), QJsonArray{u"CINN"_s});
        QCOMPARE(categories(u"--type Docs --dry-run"_s), QJsonArray{u"Inference"_s});
        QCOMPARE(categories(u"--clear"_s), QJsonArray{u"CINN"_s});
    }

    void assignmentsTravelByCsvWholeOrNotAtAll()
    {
        const QString sheet = m_sandbox->path(u"sheet.csv"_s);
        const auto inferenceCount = [this] {
            return run(u"list --json author:author-a category:Inference type:Docs"_s).json().toArray().size();
        };
        QCOMPARE(run(u"assign --query no:category --category Inference --type Docs"_s).exitCode, 0);
        QCOMPARE(run(u"assign --export "_s + sheet).exitCode, 0);
        QCOMPARE(run(u"assign --query is:open --clear"_s).exitCode, 0);
        const QByteArray exported = readFile(sheet);

        writeFile(sheet, exported + "9999,Gone,CINN,\r\n");
        QVERIFY(run(u"assign --import "_s + sheet).err.contains("Line 14: #9999"));
        QCOMPARE(inferenceCount(), 0);
        writeFile(sheet, exported);
        QCOMPARE(run(u"assign --import "_s + sheet).exitCode, 0);
        QCOMPARE(inferenceCount(), 12);
    }

    void suggestionsAreLearnedKeptAndTagged()
    {
        QCOMPARE(run(u"sync --all --results none"_s).exitCode, 0);
        const Outcome first = run(u"suggest has:suggestion --json"_s);
        QCOMPARE(first.json().toArray().size(), 12);
        QCOMPARE(first.json()[0][u"categories"][0][u"name"].toString(), u"Auto Parallel");
        QCOMPARE(first.json()[0][u"types"][0][u"name"].toString(), u"Bug fixes");

        QVERIFY(run(u"list has:doubt"_s).out.contains("3000\t"));
        const QString model = m_sandbox->folders().cacheOf(Sandbox::repo()) + u"/suggestions.model"_s;
        const QDateTime trainedAt = QFileInfo(model).lastModified();
        QCOMPARE(run(u"suggest has:suggestion"_s).out.count('\n'), 12);
        QCOMPARE(QFileInfo(model).lastModified(), trainedAt);
        writeFile(model, readFile(model).chopped(100));
        QCOMPARE(run(u"suggest has:suggestion --json"_s).out, first.out);
    }
};

PRDESK_TEST(BatchCommandsTest)

} // namespace prdesk

#include "tst_batchcommands.moc"
