#include "rules/template/bodies.h"
#include "support/paths.h"
#include "support/registry.h"
#include "support/sandbox.h"
#include "support/standin.h"

#include <QJsonArray>
#include <QStringEncoder>

namespace prdesk {

class CheckCommandTest : public QObject
{
    Q_OBJECT

    static Outcome checked(const QString &arguments, const QString &body, const Sandbox &sandbox = {})
    {
        return sandbox.run((u"check "_s + arguments).split(u' ', Qt::SkipEmptyParts), body.toUtf8());
    }

private slots:
    void reportsClassesAndViolations()
    {
        const Outcome outcome = checked(u"--json -"_s, bodies::typed(u"Docs，Devs"_s));
        QCOMPARE(outcome.exitCode, 1);
        const QJsonValue json = outcome.json();
        QCOMPARE(json[u"categories"].toArray(), QJsonArray{u"CINN"_s});
        QCOMPARE(json[u"types"].toArray(), (QJsonArray{u"Docs"_s, u"Devs"_s}));
        const QJsonValue violation = json[u"violations"][0];
        QCOMPARE(violation[u"rule"].toString(), u"value-format");
        QCOMPARE(violation[u"severity"].toString(), u"error");
        QCOMPARE(violation[u"line"].toInt(), 5);
        QCOMPARE(violation[u"fix"][u"replacement"].toString(), u"Docs, Devs");
    }

    void aWarningIsNoFinding()
    {
        const Outcome outcome = checked({}, bodies::described(u"Pcard-10001"_s));
        QCOMPARE(outcome.exitCode, 0);
        QVERIFY2(outcome.out.contains("stdin:8: warning: "), outcome.out.constData());
    }

    void takesADayAMonthAndABase()
    {
        QCOMPARE(checked(u"--date 2022-03-01"_s, bodies::older()).exitCode, 0);
        QCOMPARE(checked(u"--date 2022-03"_s, bodies::older()).exitCode, 0);
        QCOMPARE(checked(u"--date 2025-03"_s, bodies::older()).exitCode, 1);
        QCOMPARE(checked(u"--base release/3.0"_s, bodies::filled()).exitCode, 1);
    }

    void readsFilesAsPeopleSaveThem()
    {
        const Sandbox sandbox;
        const QString path = sandbox.path(u"body.md"_s);
        for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE}) {
            writeFile(path, QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(bodies::crlf(bodies::filled())));
            QCOMPARE(sandbox.run({u"check"_s, path}).exitCode, 0);
        }
    }

    void readsABodyThatArrivesInPieces()
    {
        const Sandbox sandbox;
        const std::unique_ptr<QProcess> check = sandbox.start({u"check"_s});
        const QByteArray body = bodies::filled().toUtf8();
        check->write(body.first(10));
        QVERIFY(!check->waitForFinished(1500));
        check->write(body.sliced(10));
        check->closeWriteChannel();
        QVERIFY(check->waitForFinished(60'000));
        QCOMPARE(check->exitCode(), 0);
    }

    void refusesBadInput()
    {
        const auto refusal = [](const QString &arguments, const QString &body) {
            const Outcome outcome = checked(arguments, body);
            return outcome.exitCode == 2 && outcome.out.isEmpty() ? outcome.err : QByteArray();
        };
        QVERIFY(refusal(u"--date yesterday"_s, {}).contains("not a date"));
        QVERIFY(refusal(u"absent.md"_s, {}).contains("absent.md"));
        QVERIFY(refusal({}, u"PK\0\0"_s).contains("not text"));
        QVERIFY(refusal({}, QString(5 << 20, u'a')).contains("4 MB"));
    }

    void usesTheTemplateOfASyncedRepository()
    {
        const StandIn github({u"--world"_s, testPath(u"fixtures/template/own-template.mjs"_s)});
        const Sandbox sandbox;
        const QString repo = u"-R "_s + Sandbox::repo().fullName();
        QCOMPARE(checked(repo, bodies::filled(u"Agents"_s), sandbox).exitCode, 1);
        QCOMPARE(sandbox.run({u"sync"_s}).exitCode, 0);
        QCOMPARE(checked(repo, bodies::filled(u"Agents"_s), sandbox).exitCode, 0);
    }
};

PRDESK_TEST(CheckCommandTest)

} // namespace prdesk

#include "tst_checkcommand.moc"
