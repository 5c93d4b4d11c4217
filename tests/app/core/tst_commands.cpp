#include "store/codec.h"
#include "support/paths.h"
#include "support/registry.h"
#include "support/sandbox.h"
#include "support/standin.h"

#include <QFileInfo>

namespace prdesk {

class CommandsTest : public QObject
{
    Q_OBJECT

    static QJsonArray errorRulesIn(const QJsonValue &row)
    {
        QJsonArray rules;
        for (const QJsonValue violation : row[u"violations"].toArray()) {
            if (violation[u"severity"] == u"error"_s && !rules.contains(violation[u"rule"]))
                rules << violation[u"rule"];
        }
        return rules;
    }

    /// Whether `actual` has all that `expected` states.
    static bool covers(const QJsonValue &actual, const QJsonValue &expected)
    {
        const QJsonObject fields = expected.toObject();
        const QStringList keys = fields.keys();
        if (expected.isObject())
            return std::ranges::all_of(keys, [&](const QString &key) { return covers(actual[key], fields[key]); });
        const QJsonArray elements = expected.toArray();
        if (!expected.isArray() || actual.toArray().size() != elements.size())
            return actual == expected;
        for (qsizetype index = 0; index < elements.size(); ++index) {
            if (!covers(actual[index], elements[index]))
                return false;
        }
        return true;
    }

    static void verifyRows(const Sandbox &sandbox, const StandIn &github)
    {
        const QJsonObject expected = github.expected()[u"pulls"].toObject();
        const QJsonArray rows = sandbox.run({u"list"_s, u"is:pr"_s, u"--json"_s}).json().toArray();
        QCOMPARE(rows.size(), expected.size());
        for (const QJsonValue entry : rows) {
            QJsonObject row = entry.toObject();
            row[u"errors"] = errorRulesIn(entry);
            row[u"inlineThreads"] = entry[u"threads"][u"total"];
            const QJsonObject right = expected[QString::number(entry[u"number"].toInt())].toObject();
            for (const QString &key :
                 {u"categories"_s, u"types"_s, u"errors"_s, u"ci"_s, u"turn"_s, u"inlineThreads"_s}) {
                if (right.contains(key))
                    QVERIFY2(covers(row[key], right[key]), toJsonText(row) + " lacks " + toJsonText(right[key]));
            }
        }
    }

private slots:
    void theDefaultWorldReadsAsExpected()
    {
        const StandIn github;
        const Sandbox sandbox;
        const Outcome synced = sandbox.run({u"sync"_s, u"--all"_s, u"--results"_s, u"all"_s});
        QVERIFY2(synced.exitCode == 0, synced.err);
        verifyRows(sandbox, github);

        const QJsonValue shown = sandbox.run({u"show"_s, u"152"_s, u"--json"_s}).json();
        for (const char *key :
             {"body", "files", "discussions", "checks", "tests", "benchmarks", "gates", "url", "labels", "draft"})
            QVERIFY2(shown.toObject().contains(QLatin1StringView(key)), key);
        QVERIFY(sandbox.run({u"show"_s, u"152"_s, u"--offline"_s}).out.contains("new · test_gather_op"));
        QCOMPARE(sandbox.run({u"list"_s, u"-category:\"User Experience\""_s, u"越界"_s}).out.split('\t').first(),
                 "140");
    }

    void realTitlesAndPathsReadAsExpected_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::newRow("ours") << testPath(u"fixtures/rows.jsonl"_s);
        if (const QString rows = sharedPath(u"data/paddle-prs.jsonl"_s); !rows.isEmpty())
            QTest::newRow("public") << rows;
    }

    void realTitlesAndPathsReadAsExpected()
    {
        QFETCH(QString, rows);
        const StandIn github({u"--from"_s, rows});
        const Sandbox sandbox;
        const Outcome synced = sandbox.run({u"sync"_s, u"--all"_s, u"--results"_s, u"none"_s});
        QVERIFY2(synced.exitCode == 0, synced.err);
        verifyRows(sandbox, github);
    }

    void aClosedPipeIsNoFailure()
    {
        Sandbox sandbox;
        sandbox.setLauncher({u"bash"_s, u"-c"_s, u"trap '' PIPE; exec > >(true); wait $!; exec \"$0\" \"$@\""_s});
        const Outcome listed = sandbox.run({u"list"_s, u"--demo"_s, u"--json"_s});
        QCOMPARE(listed.err, "");
        QCOMPARE(listed.exitCode, 0);

        sandbox.setLauncher({u"bash"_s, u"-c"_s, u"exec \"$0\" \"$@\" >/dev/full"_s});
        QCOMPARE(sandbox.run({u"list"_s, u"--demo"_s, u"--json"_s}).exitCode, 2);
    }

    void mistakesExitWithTwoAndOneSentence_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QByteArray>("words");
        QTest::newRow("command") << u"lsit"_s << QByteArray("Did you mean “list”?");
        QTest::newRow("option") << u"sync --everything"_s << QByteArray("everything");
        QTest::newRow("stray word") << u"sync all"_s << QByteArray("options only");
        QTest::newRow("date") << u"sync --since yesterday"_s << QByteArray("YYYY-MM-DD");
        QTest::newRow("scope") << u"sync --results some"_s << QByteArray("none, recent or all");
        QTest::newRow("repository name") << u"list -R ../.."_s << QByteArray("not a repository");
        QTest::newRow("qualifier") << u"list auther:a"_s << QByteArray("author");
        QTest::newRow("number") << u"show abc"_s << QByteArray("number");
        QTest::newRow("not cached") << u"show 5 --offline"_s << QByteArray("not in the cache");
        QTest::newRow("profile") << u"list --profile missing.toml"_s << QByteArray("missing.toml");
        QTest::newRow("no token") << u"sync"_s << QByteArray("no token");
        QTest::newRow("no display") << u"--demo"_s << QByteArray("no display");
    }

    void mistakesExitWithTwoAndOneSentence()
    {
        QFETCH(QString, line);
        QFETCH(QByteArray, words);
        const Outcome outcome = Sandbox().run(line.split(u' '));
        QCOMPARE(outcome.exitCode, 2);
        QCOMPARE(outcome.out, "");
        QVERIFY2(outcome.err.contains(words) && outcome.err.count('\n') == 1, outcome.err);
    }

    void whatGitHubLacksIsNamed()
    {
        const StandIn github;
        const Sandbox sandbox;
        QVERIFY(sandbox.run({u"sync"_s, u"-R"_s, u"no/such"_s}).err.contains("no/such was not found"));
        QVERIFY(sandbox.run({u"show"_s, u"99999"_s}).err.contains("no pull request #99999"));
        qputenv("GH_TOKEN", "wrong-secret");
        const Outcome outcome = sandbox.run({u"sync"_s});
        QVERIFY(outcome.err.contains("rejected the token") && !outcome.err.contains("wrong-secret"));
    }

    void helpAndVersionNeedNothing()
    {
        const Sandbox sandbox;
        QVERIFY(sandbox.run({u"--version"_s}).out.startsWith("prdesk 1."));
        QVERIFY(sandbox.run({u"--help"_s}).out.contains("\n  sync "));
        QVERIFY(sandbox.run({u"sync"_s, u"--help"_s}).out.contains("--since DATE"));
    }

    void hostileTextStaysInertInTheTerminal()
    {
        const StandIn github;
        const QString title = u"a\x1b[2J\x1b]0;owned\a\u009b31m\u202Eb\nc"_s;
        github.patchPull(101, {{u"title"_s, title}, {u"labels"_s, QJsonArray{title}}});
        const Sandbox sandbox;
        for (const QString &line : {u"show 101"_s, u"list"_s, u"list --json"_s, u"show 101 --json"_s}) {
            const QString out = QString::fromUtf8(sandbox.run(line.split(u' ')).out);
            QVERIFY(out.contains(u"101"));
            QVERIFY2(!out.contains(QRegularExpression(uR"([\e\a\x{9b}\x{202e}])"_s)), qPrintable(line));
        }
        QCOMPARE(sandbox.run({u"list"_s, u"--json"_s}).json()[0][u"title"].toString(), title);
    }
};

PRDESK_TEST(CommandsTest)

} // namespace prdesk

#include "tst_commands.moc"
