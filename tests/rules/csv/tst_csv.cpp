#include "domain/tr.h"
#include "rules/csv/csv.h"
#include "support/registry.h"

#include <QStringEncoder>

namespace prdesk {

class CsvTest : public QObject
{
    Q_OBJECT

private slots:
    void noCellIsAFormula()
    {
        QCOMPARE(writeCsv({{u"=1+1"_s, u" @x"_s, u"a;=b"_s, u"新增"_s, u"say \"hi\""_s}}),
                 QByteArray("\xEF\xBB\xBF'=1+1,' @x,\"a;=b\",新增,\"say \"\"hi\"\"\"\r\n"));
    }

    void cellsSurviveARoundTrip()
    {
        const QStringList cells{u"=SUM(A1)"_s, u"'-x"_s, u"'plain"_s, u"two\nlines, \"quoted\""_s, u"＝中文"_s};
        const Result<CsvTable> table = readCsv(writeCsv({{u"key"_s}, cells, {u"next"_s}}), u"key"_s);
        VERIFY_OK(table);
        QCOMPARE(table->rows.first().cells, cells);
        QCOMPARE(table->rows.last().line, 4);
    }

    void readsWhatSpreadsheetsSave_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        QTest::newRow("plain") << QByteArray("number,class\n7,推理");
        QTest::newRow("semicolons") << QByteArray("sep=;\r\nNumber; Class\r\n7; \"推理\"\r\n;\r\n");
        QTest::newRow("title rows") << QByteArray("My sheet, March\r\r\"number\",class\r\r7,推理 \rnumber,class\r");
        QTest::newRow("unicode text") << QByteArray(utf16(u"number\tclass\r\n7\t推理\r\n"_s));
        if (QStringEncoder("GB18030").isValid())
            QTest::newRow("GBK") << QByteArray("number,class\r\n7,\xCD\xC6\xC0\xED\r\n");
    }

    void readsWhatSpreadsheetsSave()
    {
        QFETCH(QByteArray, bytes);
        const Result<CsvTable> table = readCsv(bytes, u"number"_s);
        VERIFY_OK(table);
        QCOMPARE(table->columns, QStringList({u"number"_s, u"class"_s}));
        QCOMPARE(table->rows.size(), 1);
        QCOMPARE(table->rows.first().cells, QStringList({u"7"_s, u"推理"_s}));
    }

    void mistakesAreNamed()
    {
        QVERIFY(readCsv("number\n1\n\"2\n3", u"number"_s).error().message.startsWith(u"Line 3"_s));
        QVERIFY(readCsv("1,2\n", u"number"_s).error().message.contains(u"“number”"_s));
        QVERIFY(readCsv("PK\x03\x04", u"number"_s).error().message.contains(u"workbook"_s));
    }
};

PRDESK_TEST(CsvTest)

} // namespace prdesk

#include "tst_csv.moc"
