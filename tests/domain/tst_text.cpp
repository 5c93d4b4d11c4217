#include "domain/text.h"
#include "domain/tr.h"
#include "support/registry.h"

namespace prdesk {

class TextTest : public QObject
{
    Q_OBJECT

private slots:
    void hostileTextBecomesInert_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("line");
        QTest::newRow("harmless") << u"修复 <b> 👩‍💻"_s << u"修复 <b> 👩‍💻"_s;
        QTest::newRow("colour") << u"\x1b[0;31mred\x1b[0m"_s << u"red"_s;
        QTest::newRow("window title") << u"\x1b]0;owned\aok"_s << u"ok"_s;
        QTest::newRow("unfinished escape") << u"ok\x1b"_s << u"ok"_s;
        QTest::newRow("direction") << u"a\u202Eb\u202C\u2066c\u2069"_s << u"abc"_s;
        QTest::newRow("breaks") << u"a\r\nb\tc\u2028"_s << u"a b c"_s;
    }

    void hostileTextBecomesInert()
    {
        QFETCH(QString, text);
        QTEST(inertLine(text), "line");
    }

    void filesDecodeAsPeopleSaveThem()
    {
        QCOMPARE(decodeText("\xEF\xBB\xBF是"), u"是");
        QCOMPARE(decodeText(QByteArray::fromHex("fffe2f66")), u"是");
        QCOMPARE(decodeText("是"), u"是");
    }

    void theNearestNameIgnoresCase()
    {
        QCOMPARE(nearest(u"BUG FIX"_s, {u"Docs"_s, u"Bug fixes"_s, u"Devs"_s}), u"Bug fixes");
    }

    void spansUseTheirLargestUnit()
    {
        QCOMPARE(shortSpan(-5), u"0 min");
        QCOMPARE(shortSpan(3599), u"59 min");
        QCOMPARE(shortSpan(3600), u"1 h");
        QCOMPARE(shortSpan(59 * 86400), u"59 d");
        QCOMPARE(shortSpan(800 * 86400), u"2 y");
    }
};

PRDESK_TEST(TextTest)

} // namespace prdesk

#include "tst_text.moc"
