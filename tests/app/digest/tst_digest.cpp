#include "support/paths.h"
#include "support/registry.h"
#include "support/sandbox.h"
#include "support/standin.h"

#include "domain/tr.h"

namespace prdesk {

class DigestTest : public QObject
{
    Q_OBJECT

    static QString textOf(const Outcome &outcome) { return QString::fromUtf8(outcome.out); }

    static QJsonValue digestOf(const Sandbox &sandbox) { return sandbox.run({u"digest"_s, u"--json"_s}).json(); }

    static QStringList valuesOf(const QJsonValue &objects, QStringView field)
    {
        QStringList values;
        for (const QJsonValue object : objects.toArray())
            values.append(object[field].toVariant().toString());
        return values;
    }

    /// #1 was a draft for a day, waited 6 h for its approval, then 2 h for CI and 1 h for the merge.
    static QStringList week() { return {u"--world"_s, testPath(u"fixtures/digest/week.json"_s)}; }

private slots:
    void saysWhatItCouldNotKnow()
    {
        const Sandbox sandbox;
        const StandIn github(week());
        QCOMPARE(valuesOf(digestOf(sandbox)[u"unknown"], u"kind"), QStringList({u"sync"_s, u"history"_s}));
        QVERIFY(digestOf(sandbox)[u"counts"].isNull());
        QVERIFY(!textOf(sandbox.run({u"digest"_s})).contains(u"0 merged"));

        QCOMPARE(sandbox.run({u"sync"_s, u"--results=none"_s}).exitCode, 0);
        QCOMPARE(valuesOf(digestOf(sandbox)[u"unknown"], u"kind"), QStringList({u"history"_s, u"results"_s}));
        QVERIFY(digestOf(sandbox)[u"timeToMerge"][u"before"].isNull());
    }

    void tellsTheWeekFromHistory()
    {
        const Sandbox sandbox;
        const StandIn github(week());
        QCOMPARE(sandbox.run({u"sync"_s, u"--all"_s, u"--results=none"_s}).exitCode, 0);
        const QJsonValue digest = digestOf(sandbox);
        QCOMPARE(valuesOf(digest[u"unknown"], u"kind"), QStringList{u"results"_s});
        QCOMPARE(digest[u"withoutResults"].toArray(), QJsonArray{3});
        QCOMPARE(digest[u"mergedWithoutResults"].toArray(), QJsonArray{1});
        QCOMPARE(valuesOf(digest[u"merged"], u"category"), QStringList{u"Inference"_s});
        QCOMPARE(valuesOf(digest[u"merged"][0][u"pulls"], u"number"), QStringList{u"1"_s});
        QCOMPARE(valuesOf(digest[u"unansweredNewcomers"], u"number"), QStringList{u"3"_s});
        QCOMPARE(digest[u"timeToFirstReview"][u"median"][u"seconds"].toInt(), 6 * 3600);
        QCOMPARE(digest[u"timeToMerge"][u"median"][u"seconds"].toInt(), 9 * 3600);
        QCOMPARE(digest[u"meanSecondsWaitingOn"][u"ci"].toInt(), 2 * 3600);

        const QString markdown = textOf(sandbox.run({u"digest"_s, u"--since=1w"_s}));
        QVERIFY2(markdown.contains(u"\\<b>Fix\\</b> \\[x\\](http\\://evil.example) `@all`"), qPrintable(markdown));
        QVERIFY(markdown.contains(u"could not know") && !markdown.contains(u"Long ago"));
        QVERIFY(textOf(sandbox.run({u"digest"_s, u"--since=2020-01-01"_s})).contains(u"Long ago"));
    }

    void aSyncOfTheLastWeeksIsEnough()
    {
        const Sandbox sandbox;
        const StandIn github(week());
        QCOMPARE(sandbox.run({u"sync"_s, u"--since=2w"_s, u"--results=none"_s}).exitCode, 0);
        const QJsonValue digest = digestOf(sandbox);
        QVERIFY(!valuesOf(digest[u"unknown"], u"kind").contains(u"history"));
        QCOMPARE(digest[u"meanSecondsWaitingOn"][u"ci"].toInt(), 2 * 3600);
    }

    void theDemoFillsEverySectionInChinese()
    {
        const Sandbox sandbox;
        const QString path = sandbox.path(u"week.md"_s);
        QCOMPARE(sandbox.run({u"digest"_s, u"--demo"_s, u"--lang=zh"_s, u"-o"_s, path}).exitCode, 0);
        const QString markdown = QString::fromUtf8(readFile(path));
        QVERIFY2(markdown.contains(u"### 算子机制") && markdown.contains(u"## 性能回退"), qPrintable(markdown));
        QVERIFY2(!markdown.contains(u"Waits on") && !markdown.contains(u"未发现"), qPrintable(markdown));
    }

    void refusesWhatItCannotRead()
    {
        const Sandbox sandbox;
        for (const QString &option : {u"--since=soon"_s, u"--since=7"_s, u"--since=2999-01-01"_s, u"--lang=fr"_s}) {
            const Outcome outcome = sandbox.run({u"digest"_s, option});
            QCOMPARE(outcome.exitCode, 2);
            QVERIFY2(outcome.err.contains(option.section(u'=', 1).toUtf8()), outcome.err);
        }
    }
};

PRDESK_TEST(DigestTest)

} // namespace prdesk

#include "tst_digest.moc"
