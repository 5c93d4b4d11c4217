#include "support/backlog.h"
#include "support/registry.h"
#include "support/sandbox.h"

#include <QFile>

namespace prdesk {

/// Classes on their way out of prdesk and back: as labels, in spreadsheets, and in a drafted profile.
class ClassLoopTest : public QObject
{
    Q_OBJECT

    static Outcome run(const Sandbox &sandbox, const QString &line)
    {
        return sandbox.run(QProcess::splitCommand(line));
    }

    static QString classesOf(const Sandbox &sandbox, const QString &arguments)
    {
        const QJsonValue pull = run(sandbox, u"list --json "_s + arguments).json()[0];
        return pull[u"categories"].toVariant().toStringList().join(u',') + u'|'
               + pull[u"types"].toVariant().toStringList().join(u',');
    }

private slots:
    void labelsAreReplacedAndReadElsewhere()
    {
        const StandIn github({u"--world"_s, testPath(u"fixtures/labeling/sheets.json"_s)});
        github.patchPull(3, {{u"body"_s, u"No template."_s}, {u"labels"_s, QJsonArray{u"contributor"_s}}});
        const Sandbox mine;
        const QString send = u"label --query #3 --add {category} --add \"type: {type}\" --create --yes --profile "_s
                             + mine.unpacedProfile();
        QCOMPARE(run(mine, u"sync --all --results none"_s).exitCode, 0);
        for (const QString &classes : {u"--category CINN --type Docs"_s, u"--category Inference --type Devs"_s}) {
            QCOMPARE(run(mine, u"assign --query #3 "_s + classes).exitCode, 0);
            QCOMPARE(run(mine, send).exitCode, 0);
        }
        QCOMPARE(labelsOnServer(github, 3), u"Inference,contributor,type: Devs");

        const Sandbox theirs;
        QCOMPARE(run(theirs, u"sync --all --results none"_s).exitCode, 0);
        QCOMPARE(classesOf(theirs, u"#3"_s), u"Inference|Devs");
        QCOMPARE(run(mine, u"undo --yes --profile "_s + mine.unpacedProfile()).exitCode, 0);
        QCOMPARE(labelsOnServer(github, 3), u"CINN,contributor,type: Docs");
        QVERIFY(run(mine, u"label --query #3 --add team-{category} --create --dry-run"_s).err.contains("class_labels"));
    }

    void theNotesSheetChangesOnlyWhatWasEdited()
    {
        const StandIn github({u"--world"_s, testPath(u"fixtures/labeling/sheets.json"_s)});
        const Sandbox sandbox;
        const QString sheet = sandbox.path(u"notes.csv"_s);
        QCOMPARE(run(sandbox, u"sync --all --results none"_s).exitCode, 0);
        QCOMPARE(run(sandbox, u"notes --from v1 --to v4 -o "_s + sheet).exitCode, 0);
        QCOMPARE(run(sandbox, u"assign --json --import "_s + sheet).json(), QJsonArray());

        QByteArrayList lines = readFile(sheet).split('\n');
        for (QByteArray &line : lines)
            line.replace(",Inference,", line.startsWith("4,") ? ",CINN," : ",Inference,");
        writeFile(sheet, lines.join('\n'));
        const Outcome imported = run(sandbox, u"assign --json --import "_s + sheet);
        QCOMPARE(imported.json().toArray().size(), 1);
        QVERIFY2(imported.err.contains("“text”"), imported.err);
        QCOMPARE(classesOf(sandbox, u"#4"_s), u"CINN|Bug fixes");
        QCOMPARE(classesOf(sandbox, u"#2"_s), u"User Experience|BC Breaking,Improvements");
    }

    void aRepositoryIsLearnedAndItsProfileDrafted()
    {
        const Sandbox sandbox;
        const StandIn github({u"--world"_s, testPath(u"fixtures/labeling/engine.mjs"_s)});
        const auto onEngine = [&sandbox](const QString &line) { return run(sandbox, line + u" -R example/engine"_s); };
        QCOMPARE(onEngine(u"sync --all --results none"_s).exitCode, 0);
        const QJsonArray untested = onEngine(u"show 101 --json"_s).json()[u"violations"].toArray();
        QCOMPARE(untested.size(), 1);
        QCOMPARE(untested[0][u"section"].toString(), u"Testing");
        QCOMPARE(classesOf(sandbox, u"#101 -R example/engine"_s), u"|🐞 Bug fix");

        const Outcome draft = onEngine(u"profile --suggest"_s);
        QVERIFY2(draft.out.contains("required_sections = [\"Why\", \"Type of change\", \"Testing\"]")
                     && draft.out.contains("more_bots = [\"engine-robot\"]"),
                 draft.out);
        QVERIFY(!QFile::exists(sandbox.folders().profiles()));
        QCOMPARE(onEngine(u"profile --suggest --save"_s).exitCode, 0);
        QCOMPARE(classesOf(sandbox, u"#101 -R example/engine"_s), u"\"hot\" path|🐞 Bug fix");
        QCOMPARE(onEngine(u"show 101 --json"_s).json()[u"violations"].toArray(), untested);
        QCOMPARE(onEngine(u"profile --suggest --save"_s).exitCode, 2);
    }
};

PRDESK_TEST(ClassLoopTest)

} // namespace prdesk

#include "tst_classloop.moc"
