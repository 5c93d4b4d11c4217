#include "domain/tr.h"
#include "store/files.h"
#include "support/registry.h"
#include "support/sandbox.h"

#include <QJsonArray>

namespace prdesk {

class SuggestCommandTest : public QObject
{
    Q_OBJECT

private slots:
    void hintsComeFromTheProfileThatFitsTheFile_data()
    {
        QTest::addColumn<QByteArray>("category");
        QTest::addColumn<QStringList>("options");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<bool>("switches");
        QTest::newRow("the default's") << QByteArray("CINN") << QStringList() << u"Communication Library"_s << false;
        QTest::newRow("another's") << QByteArray("onnx") << QStringList() << u"distributed"_s << true;
        QTest::newRow("nobody's") << QByteArray("docs site") << QStringList() << QString() << false;
        QTest::newRow("named") << QByteArray("onnx") << QStringList{u"-R"_s, u"PaddlePaddle/Paddle"_s} << QString()
                               << false;
    }

    void hintsComeFromTheProfileThatFitsTheFile()
    {
        QFETCH(QByteArray, category);
        QFETCH(QStringList, options);
        QFETCH(QString, expected);
        QFETCH(bool, switches);
        const Sandbox sandbox;
        const QString history = sandbox.path(u"history.jsonl"_s);
        const QString input = sandbox.path(u"input.jsonl"_s);
        QVERIFY(replaceFile(history, "{\"number\": 1, \"title\": \"Tidy\", \"categories\": [\"" + category + "\"]}"));
        QVERIFY(replaceFile(input, "{\"number\": 2, \"title\": \"NCCL hangs\"}"));
        const Outcome outcome =
            sandbox.run(QStringList{u"suggest"_s, u"--json"_s, u"--train"_s, history, u"--input"_s, input} + options);
        QCOMPARE(outcome.exitCode, 0);
        QCOMPARE(outcome.json()[0][u"categories"][0][u"name"].toString(), expected);
        QCOMPARE(outcome.err.contains("PyTorch profile"), switches);
    }
};

PRDESK_TEST(SuggestCommandTest)

} // namespace prdesk

#include "tst_suggestcommand.moc"
