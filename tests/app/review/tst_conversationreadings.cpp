#include "domain/tr.h"
#include "support/paths.h"
#include "support/registry.h"
#include "support/sandbox.h"
#include "support/standin.h"
#include "worlds/fieldworld.h"

namespace prdesk {

class ConversationReadingsTest : public QObject
{
    Q_OBJECT

    /// Only the fields that the expected reading has are judged.
    static QJsonObject fieldsLike(const QJsonValue &expected, const QJsonValue &found)
    {
        QJsonObject fields;
        for (const QString &key : expected.toObject().keys())
            fields.insert(key, found[key]);
        return fields;
    }

private slots:
    void theDefaultWorldReadsAsExpected()
    {
        const StandIn github;
        const Sandbox sandbox;
        QCOMPARE(sandbox.run({u"sync"_s, u"--all"_s, u"--results"_s, u"all"_s}).exitCode, 0);
        const QJsonObject pulls = github.expected()[u"pulls"].toObject();
        QVERIFY(pulls.size() > 50);
        for (const QString &number : pulls.keys()) {
            const QJsonValue expected = pulls[number];
            const QJsonValue shown = sandbox.run({u"show"_s, number, u"--offline"_s, u"--json"_s}).json();
            const QJsonArray discussions = expected[u"discussions"].toArray();
            QJsonArray found;
            for (const QJsonValue discussion : shown[u"discussions"].toArray())
                found << fieldsLike(discussions.at(found.size()), discussion);
            QCOMPARE((QJsonArray{number, found}), (QJsonArray{number, discussions}));
            QCOMPARE((QJsonArray{number, fieldsLike(expected[u"turn"], shown[u"turn"])}),
                     (QJsonArray{number, expected[u"turn"]}));
        }
    }

    void conversationsFromTheFieldReadAsExpected()
    {
        QCOMPARE(unmetExpectations(testPath(u"fixtures/review/conversations.json"_s)), QStringList());
    }

    void rowsKnowTheirPeopleAndTheirLink()
    {
        const StandIn github({u"--world"_s, testPath(u"fixtures/review/conversations.json"_s)});
        const Sandbox sandbox;
        QCOMPARE(sandbox.run({u"sync"_s, u"--results"_s, u"none"_s}).exitCode, 0);
        const auto list = [&sandbox](const QString &query) {
            return sandbox.run({u"list"_s, query, u"--json"_s}).json().toArray();
        };
        const QJsonArray mentioning = list(u"mentions:@me"_s);
        QCOMPARE(mentioning.size(), 1);
        QCOMPARE(mentioning[0][u"number"].toInt(), 53);
        QCOMPARE(mentioning[0][u"inbox"].toString(), u"asked");
        QCOMPARE(list(mentioning[0][u"url"].toString() + u"/files"_s), mentioning);
        QCOMPARE(list(u"involves:reviewer-c"_s).size(), 1);

        const Outcome foreign = sandbox.run({u"list"_s, u"https://github.com/other/repo/pull/53"_s, u"--json"_s});
        QVERIFY(foreign.json().toArray().isEmpty() && foreign.err.contains("-R other/repo"));
        const QJsonValue shown = sandbox.run({u"show"_s, u"53"_s, u"--offline"_s, u"--json"_s}).json();
        QCOMPARE(shown[u"discussions"][0][u"waitsOn"].toArray(), QJsonArray{u"maintainer-a"_s});
    }

    void aQuietlyResolvedThreadShowsAfterTheNextSync()
    {
        const StandIn github;
        const Sandbox sandbox;
        const QStringList sync{u"sync"_s, u"--results"_s, u"none"_s};
        QCOMPARE(sandbox.run(sync).exitCode, 0);
        QJsonObject thread = github.pull(122).value(u"threads")[0].toObject();
        thread.insert(u"resolvedBy"_s, u"reviewer-a"_s);
        github.patchPull(122, {{u"threads"_s, QJsonArray{thread}}, {u"touch"_s, false}});
        QCOMPARE(sandbox.run(sync).exitCode, 0);
        const QJsonValue shown = sandbox.run({u"show"_s, u"122"_s, u"--offline"_s, u"--json"_s}).json();
        QCOMPARE(shown[u"discussions"][0][u"state"].toString(), u"resolved");
    }
};

PRDESK_TEST(ConversationReadingsTest)

} // namespace prdesk

#include "tst_conversationreadings.moc"
