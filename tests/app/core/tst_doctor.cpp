#include "github/querytrials.h"
#include "support/paths.h"
#include "support/registry.h"
#include "support/sandbox.h"
#include "support/standin.h"

#include <QRegularExpression>

namespace prdesk {

class DoctorTest : public QObject
{
    Q_OBJECT

    /// The detail of each check that failed.
    static QMap<QString, QString> failuresIn(const Outcome &outcome)
    {
        QMap<QString, QString> failures;
        for (const QJsonValue check : outcome.json().toArray()) {
            if (check[u"ok"] != true)
                failures[check[u"check"].toString()] = check[u"detail"].toString();
        }
        return failures;
    }

private slots:
    void aSoundSetUpPassesAndNothingIsWritten()
    {
        const StandIn github;
        const Sandbox sandbox;
        const Outcome doctor = sandbox.run({u"doctor"_s, u"--json"_s, u"--verbose"_s});
        QVERIFY2(doctor.exitCode == 0, doctor.out + doctor.err);
        QStringList checks;
        for (const QJsonValue check : doctor.json().toArray())
            checks << check[u"check"].toString();
        QCOMPARE(checks.join(u' '), u"profile proxy token budget permissions template queries required-checks logs");
        QVERIFY2(doctor.out.contains("from GH_TOKEN") && doctor.out.contains("downloads from"), doctor.out);
        QVERIFY(!doctor.out.contains("test-token"));
        QCOMPARE(github.stats()[u"writes"].toArray().size(), 0);
        QCOMPARE(sandbox.run({u"list"_s, u"--json"_s}).json().toArray().size(), 0);

        QVERIFY(readQueries().size() > 10);
        for (const QString &name : readQueries()) {
            const QString file =
                QString::fromUtf8(readFile(testPath(u"../models/github/queries/%1.graphql"_s.arg(name))));
            const QString operation = QRegularExpression(u"\\bquery (\\w+)[(]"_s).match(file).captured(1);
            QVERIFY2(doctor.err.contains("/graphql " + operation.toUtf8() + " in"), qPrintable(name));
        }
    }

    void theDemoPasses()
    {
        const Outcome doctor = Sandbox().run({u"doctor"_s, u"--demo"_s});
        QVERIFY2(doctor.exitCode == 0 && doctor.out.contains("✓ CI logs"), doctor.out + doctor.err);
    }

    void aFaultFailsItsCheck_data()
    {
        QTest::addColumn<QByteArray>("fault");
        QTest::addColumn<QString>("check");
        QTest::addColumn<QString>("words");
        QTest::addColumn<int>("failures");
        QTest::newRow("network") << QByteArray("'kind': 'drop'") << u"proxy"_s << u"https_proxy"_s << 8;
        QTest::newRow("token") << QByteArray("'kind': 'reply', 'status': 401, 'body': {}") << u"token"_s
                               << u"GH_TOKEN"_s << 7;
        QTest::newRow("budget") << QByteArray(
            "'kind': 'reply', 'match': 'rate_limit', 'status': 200, "
            "'body': {'resources': {'core': {'remaining': 0, 'limit': 60}, 'graphql': {'remaining': 7, 'limit': 9}}}")
                                << u"budget"_s << u"7/9 GraphQL points and 0/60"_s << 6;
        QTest::newRow("query") << QByteArray("'kind': 'reply', 'match': 'query Editable', 'status': 200, "
                                             "'body': {'errors': [{'message': 'Field frob does not exist'}]}")
                               << u"queries"_s << u"frob"_s << 1;
        QTest::newRow("log") << QByteArray(
            "'kind': 'reply', 'match': '/logs', 'status': 403, 'body': {'message': 'No Actions'}")
                             << u"logs"_s << u"No Actions"_s << 1;
    }

    void aFaultFailsItsCheck()
    {
        QFETCH(QByteArray, fault);
        QFETCH(QString, check);
        QFETCH(QString, words);
        const StandIn github;
        github.setFaults(QByteArray("[{'times': 50, " + fault + "}]").replace('\'', '"'));
        const Outcome doctor = Sandbox().run({u"doctor"_s, u"--json"_s});
        QCOMPARE(doctor.exitCode, 1);
        QVERIFY2(failuresIn(doctor).value(check).contains(words), doctor.out);
        QTEST(int(failuresIn(doctor).size()), "failures");
    }

    void aBrokenProfileIsAFailedCheck()
    {
        const Sandbox sandbox;
        writeFile(sandbox.path(u"mine.toml"_s), "\nname = 3\n");
        const Outcome doctor = sandbox.run({u"doctor"_s, u"--json"_s, u"--profile"_s, sandbox.path(u"mine.toml"_s)});
        QCOMPARE(doctor.exitCode, 1);
        QVERIFY2(failuresIn(doctor).value(u"profile"_s).contains(u"line 2"), doctor.out);
    }
};

PRDESK_TEST(DoctorTest)

} // namespace prdesk

#include "tst_doctor.moc"
