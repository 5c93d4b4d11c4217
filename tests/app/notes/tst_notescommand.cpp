#include "github/client.h"
#include "rules/markdown/markdown.h"
#include "support/paths.h"
#include "support/registry.h"
#include "support/sandbox.h"
#include "support/standin.h"
#include "workflows/notes/ranges.h"
#include "workflows/workspace.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QStringEncoder>

namespace prdesk {

class NotesCommandTest : public QObject
{
    Q_OBJECT

    static Outcome notes(const Sandbox &box, const QString &from, const QString &to,
                         const QStringList &more = {u"--json"_s})
    {
        return box.run(QStringList{u"notes"_s, u"--from"_s, from, u"--to"_s, to} + more);
    }

    static Outcome release(const Sandbox &box, const QStringList &more = {u"--json"_s})
    {
        return notes(box, u"v3.0.0"_s, u"v3.1.0"_s, more);
    }

    /// "number:field" for each element, sorted.
    static QString column(const QJsonValue &list, const QString &field)
    {
        QStringList cells;
        for (const QJsonValue row : list.toArray()) {
            const QJsonValue value = row[field];
            cells.append(u"%1:%2"_s.arg(QString::number(row[u"number"].toInt()),
                                        value.isArray() ? QString::number(value.toArray().size()) : value.toString()));
        }
        cells.sort();
        return cells.join(u' ');
    }

private slots:
    void theDefaultWorldReadsAsExpected()
    {
        const StandIn github;
        const Sandbox box;
        const Outcome outcome = release(box);
        QVERIFY2(outcome.exitCode == 0, outcome.err);
        const QJsonValue json = outcome.json();
        const QJsonValue expected = github.expected().value(u"notes");

        QJsonObject entries;
        for (const QJsonValue entry : json[u"entries"].toArray())
            entries.insert(QString::number(entry[u"number"].toInt()), QJsonArray{entry[u"category"], entry[u"type"]});
        QJsonObject omitted;
        for (const QJsonValue entry : json[u"omitted"].toArray())
            omitted.insert(QString::number(entry[u"number"].toInt()), entry[u"reason"]);
        QCOMPARE(entries, expected[u"entries"].toObject());
        QCOMPARE(json[u"entries"].toArray().size(), entries.size());
        QCOMPARE(omitted, expected[u"omitted"].toObject());
        QCOMPARE(json[u"commits"].toArray().size(), expected[u"commitsWithoutPull"].toInt());
        QCOMPARE(json[u"commitCount"].toInt(), entries.size() + omitted.size() + 1);
        QCOMPARE(json[u"contributors"].toArray(), QJsonArray({u"author-a"_s, u"author-b"_s, u"author-c"_s}));

        const QString file = box.path(u"owner.html"_s);
        QCOMPARE(release(box, {u"--category=auto parallel"_s, u"--lang=zh"_s, u"-o"_s, file}).exitCode, 0);
        const QString html = QString::fromUtf8(readFile(file));
        QVERIFY(html.contains(u"<h2>自动并行架构</h2>") && html.contains(u">#23<") && !html.contains(u">#14<"));
    }

    void everyKindOfMergeMapsToItsPull()
    {
        const StandIn github({u"--world"_s, testPath(u"fixtures/notes/histories.mjs"_s)});
        const Sandbox box;
        github.setFaults(R"([{"kind": "timeout", "match": "CommitPulls"}])");
        const QJsonValue second = notes(box, u"v1"_s, u"v2"_s).json();
        QCOMPARE(column(second[u"entries"], u"commits"_s), u"2:3 3:2 4:1 5:1"_s);
        QCOMPARE(column(second[u"commits"], u"title"_s), u"0:Close an issue (#999)"_s);
        QCOMPARE(column(second[u"omitted"], u"reason"_s), u"0:revert 0:reverted"_s);

        const QJsonValue patch = notes(box, u"v2"_s, u"release/2"_s).json();
        QCOMPARE(column(patch[u"entries"], u"category"_s), u"7:Inference 8:CINN 9:CINN"_s);
        QCOMPARE(patch[u"contributors"].toArray(), QJsonArray({u"author-a"_s, u"author-b"_s}));

        const QJsonValue third = notes(box, u"v2.1"_s, u"v3"_s).json();
        QCOMPARE(column(third[u"entries"], u"category"_s), u"10:CINN"_s);
        QCOMPARE(column(third[u"omitted"], u"reason"_s), u"6:already-released 8:already-released"_s);
    }

    void whatABotRevertsIsLeftOut()
    {
        const StandIn github({u"--world"_s, testPath(u"fixtures/sync/landed-by-closing.json"_s)});
        const Sandbox box;
        const QJsonValue json =
            notes(box, QString(40, u'a'), u"main"_s, {u"--json"_s, u"-R"_s, u"pytorch/pytorch"_s}).json();
        QCOMPARE(column(json[u"entries"], u"text"_s), u"11:Port the verifier 16:A plain fix 3:Grow blocks in place"_s);
        QCOMPARE(json[u"commits"].toArray().size(), 0);
        QVERIFY(column(json[u"omitted"], u"reason"_s).contains(u" 1:reverted"));
    }

    void anotherRepositorysNumberIsNotBelieved()
    {
        const StandIn github({u"--world"_s, testPath(u"fixtures/notes/foreign-number.json"_s)});
        const Sandbox box;
        const QJsonValue json = notes(box, u"v1"_s, u"v2"_s).json();
        QCOMPARE(column(json[u"entries"], u"text"_s), u"3:Check the rank of an index"_s);
        QCOMPARE(column(json[u"commits"], u"title"_s), u"0:Speed up the vendored allocator (#1)"_s);
    }

    void releaseTagsAreOfferedAmongThousands()
    {
        const StandIn github({u"--world"_s, testPath(u"fixtures/notes/manytags.mjs"_s)});
        const Sandbox box;
        const Result<RepoRefs> refs = loadRefs(*box.openWorkspace(), Freshness::Current, {});
        VERIFY_OK(refs);
        QCOMPARE(refs->tags.mid(0, 2), QStringList({u"v2.1.0"_s, u"v2.0.0"_s}));
        QCOMPARE(refs->tags.size(), 102);
    }

    void mistakesAreSaidPlainly()
    {
        const StandIn github;
        const Sandbox box;
        const QList<std::pair<Outcome, const char *>> cases{
            {notes(box, u"v3.0.0"_s, u"v3.1.o"_s), "no tag, branch or commit “v3.1.o”. The nearest is “v3.1.0”"},
            {notes(box, u"v3.1.0"_s, u"v3.1.0"_s), "is empty"},
            {notes(box, u"develop"_s, u"v3.1.0"_s), "is reversed"},
            {notes(box, u"v3.1.0"_s, u"v3.0.0"_s), "looks reversed"},
            {release(box, {u"--offline"_s}), "has not been fetched"},
            {release(box, {u"--format=pdf"_s}), "md, html, csv, json"},
            {release(box, {u"--category=CINM"_s}), "“CINN”"},
            {release(box, {u"-o"_s, box.path(u"nowhere/notes.md"_s)}), "notes.md"},
            {release(box, {u"--import"_s, box.path(u"absent"_s)}), "absent"},
            {release(box, {u"--progress"_s, u"--worksheets=a"_s}), "together"},
            {release(box, {u"--draft-release=v 1"_s}), "name of a tag"},
            {box.run({u"notes"_s, u"--input=a"_s}), "--fold"},
            {box.run({u"notes"_s}), "--from"}};
        for (const auto &[outcome, message] : cases) {
            QVERIFY2(outcome.err.contains(message), outcome.err);
            QCOMPARE(outcome.exitCode, 2);
            QCOMPARE(outcome.out, QByteArray());
        }
        QCOMPARE(notes(box, u"v3.1.0"_s, u"v3.0.0"_s, {u"--allow-older"_s}).exitCode, 0);
    }

    void rowsFoldWithNoRepository()
    {
        const Sandbox box;
        const Outcome outcome =
            box.run({u"notes"_s, u"--fold"_s, u"--input"_s, testPath(u"fixtures/notes/rows.jsonl"_s), u"--json"_s});
        QCOMPARE(outcome.json().toObject().keys(), QStringList{u"bullets"_s});
        const QJsonValue first = outcome.json()[u"bullets"][0];
        QCOMPARE(first[u"numbers"].toArray().size(), 8);
        QCOMPARE(first[u"text"].toString(),
                 u"IR port: Migrate gather, scatter, cumsum, argsort, tile, flip, roll and topk to the new IR"_s);
    }

    void foldedSeriesAreKept()
    {
        const StandIn github({u"--from"_s, testPath(u"fixtures/notes/rows.jsonl"_s)});
        const Sandbox box;
        const QByteArray plain = release(box, {}).out;
        const QByteArray folded = release(box, {u"--fold"_s}).out;
        QCOMPARE_LT(folded.count("\n- "), plain.count("\n- "));
        QCOMPARE(release(box, {}).out, folded);
        QCOMPARE(release(box, {u"--unfold"_s}).out, plain);
    }

    void worksheetsGoOutAndComeBack()
    {
        const StandIn github;
        const Sandbox box;
        const QString before = QString::fromUtf8(release(box, {}).out);
        for (const QString &folder : {u"a"_s, u"b"_s})
            QCOMPARE(release(box, {u"--worksheets"_s, box.path(folder)}).exitCode, 0);
        const auto readBack = [&](const QString &folder) {
            return box.run({u"notes"_s, u"--import"_s, box.path(folder), u"--json"_s});
        };
        QCOMPARE(readBack(u"a"_s).json()[u"changed"], QJsonValue(0));

        const QString sheet = QString::fromUtf8(readFile(box.path(u"a/CINN.md"_s)));
        const auto save = [&](const QString &path, const QString &wording) {
            const QString text =
                u'\ufeff' + QString(sheet).replace(u"Fuse consecutive"_s, wording).replace(u'\n', u"\r\n"_s);
            writeFile(box.path(path), QStringEncoder(QStringEncoder::Utf16LE)(text));
        };
        save(u"a/CINN.md"_s, u"**融合**"_s);
        save(u"b/CINN.md"_s, u"Join"_s);
        QVERIFY(release(box, {u"--worksheets"_s, box.path(u"a"_s)}).err.contains("not imported"));
        writeFile(box.path(u"a/Inference.DOCX"_s), "PK");
        const Outcome first = readBack(u"a"_s);
        QCOMPARE(first.exitCode, 0);
        QVERIFY2(first.err.contains("Inference.DOCX is not plain text"), first.err);
        const Outcome second = readBack(u"b"_s);
        QCOMPARE(second.exitCode, 1);
        QCOMPARE(second.json()[u"conflicts"][0][u"theirs"].toString(), u"[CINN] Join reductions"_s);
        QCOMPARE(QString::fromUtf8(release(box, {}).out),
                 QString(before).replace(u"Fuse consecutive"_s, u"**融合**"_s));
        QCOMPARE(release(box, {u"--progress"_s, u"--category=CINN"_s}).out, QByteArray("CINN\t1\t1\t0\t0\t0\t1\n"));

        const QString finished = box.path(u"finished.md"_s);
        writeFile(finished, before.toUtf8());
        QCOMPARE(release(box, {u"--check"_s, finished}).exitCode, 0);
        writeFile(finished, QString(before).replace(u"#14"_s, u"#15"_s).toUtf8() + "\n- More (#12, #23)\n");
        const Outcome checked = release(box, {u"--check"_s, finished, u"--json"_s});
        QCOMPARE(checked.exitCode, 1);
        QCOMPARE(QJsonDocument(checked.json().toObject()).toJson(QJsonDocument::Compact),
                 QByteArray(R"({"missing":[14],"outside":[12],"repeated":[23],"reverted":[15]})"));
    }

    void thereIsOneDraftRelease()
    {
        const StandIn github;
        const Sandbox box;
        const std::shared_ptr<Workspace> workspace = box.openWorkspace();
        Client &client = workspace->github();
        const QStringList draft{u"--draft-release=v3.1.0"_s, u"--json"_s};
        github.setFaults(R"([{"kind": "lost-reply", "match": "POST .*/releases"}])");
        QCOMPARE(release(box, draft).exitCode, 2);
        QCOMPARE(release(box, draft + QStringList{u"--title=Spring"_s}).json()[u"created"], QJsonValue(false));
        const QJsonArray releases = *client.getAll(u"/releases"_s, {}, {});
        QCOMPARE(releases.size(), 1);
        QVERIFY(releases[0][u"draft"].toBool());
        QCOMPARE(releases[0][u"name"].toString(), u"Spring"_s);
        QVERIFY(releases[0][u"body"].toString().endsWith(u"first-time contributors: author-b, author-c\n"));

        VERIFY_OK(client.write("PATCH", u"/releases/1"_s, {{u"body"_s, u"By hand"_s}}, {}));
        QCOMPARE(readFile(release(box, draft).json()[u"backup"].toString()), QByteArray("By hand"));
        VERIFY_OK(client.write("PATCH", u"/releases/1"_s, {{u"draft"_s, false}, {u"body"_s, u"Out"_s}}, {}));
        QVERIFY(release(box, draft).err.contains("is published"));
        QCOMPARE(client.getAll(u"/releases"_s, {}, {})->last()[u"body"].toString(), u"Out"_s);
    }

    void aRangeIsWholeOrAnError()
    {
        const StandIn github({u"--generate"_s, u"900"_s, u"--open"_s, u"5"_s});
        const Sandbox box;
        const QString file = box.path(u"notes.md"_s);
        writeFile(file, "earlier");
        for (const char *faults :
             {R"([{"kind": "reply", "match": "compare", "skip": 2, "status": 200, "body": {"commits": []}}])",
              R"([{"kind": "reply", "match": "compare", "skip": 1, "status": 404, "body": {}}])"}) {
            github.setFaults(faults);
            const Outcome outcome = release(box, {u"-o"_s, file});
            QVERIFY2(outcome.exitCode == 2 && outcome.err.contains("could not be fetched whole"), outcome.err);
            QCOMPARE(readFile(file), QByteArray("earlier"));
        }

        const Outcome whole = release(box);
        QVERIFY(whole.json()[u"commitCount"].toInt() > 250);
        QCOMPARE(whole.json()[u"entries"].toArray().size(), whole.json()[u"commitCount"].toInt());

        github.resetStats();
        QCOMPARE(release(box).out, whole.out);
        QCOMPARE(github.stats().value(u"requests").toInt(), 1);
        github.setFaults(R"([{"kind": "drop", "match": ".", "times": 99}])");
        const Outcome offline = release(box);
        QCOMPARE(offline.out, whole.out);
        QVERIFY2(offline.err.contains("out of reach"), offline.err);
    }

    void titlesComeOnceUnderTheirClass_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<int>("least");
        QTest::newRow("our own") << testPath(u"fixtures/notes/rows.jsonl"_s) << 10;
        if (const QString path = sharedPath(u"data/paddle-prs.jsonl"_s); !path.isEmpty())
            QTest::newRow("Paddle's") << path << 500;
    }

    void titlesComeOnceUnderTheirClass()
    {
        QFETCH(QString, path);
        QFETCH(int, least);
        const StandIn github({u"--from"_s, path});
        const Sandbox box;
        const QJsonValue json = release(box).json();
        const QJsonValue expected = github.expected().value(u"pulls");
        const QString markdown = QString::fromUtf8(release(box, {}).out);
        const QString rendered = MarkdownDocument(markdown).root().plainText();

        QSet<int> numbers;
        for (const QJsonValue entry : json[u"entries"].toArray()) {
            const QString number = QString::number(entry[u"number"].toInt());
            numbers.insert(entry[u"number"].toInt());
            QCOMPARE(entry[u"category"].toString(), expected[number][u"categories"][0].toString());
            QCOMPARE(entry[u"type"].toString(), expected[number][u"types"][0].toString());
            QVERIFY2(rendered.contains(entry[u"text"].toString() + u" (#"_s + number + u')'), qPrintable(number));
        }
        QVERIFY(numbers.size() > least);
        QCOMPARE(numbers.size(), json[u"commitCount"].toInt());
        QCOMPARE(numbers.size(), json[u"entries"].toArray().size());
    }
};

PRDESK_TEST(NotesCommandTest)

} // namespace prdesk

#include "tst_notescommand.moc"
