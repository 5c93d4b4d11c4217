#include "domain/text.h"
#include "domain/tr.h"
#include "support/registry.h"

#include <QStringEncoder>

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
        QCOMPARE(decodeText({}), u"");
    }

    void encodingsAreTold_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QByteArray>("encoding");
        const auto row = [](const char *name, const QString &text, const char *encoding) {
            QTest::newRow(name) << text << QByteArray(encoding);
        };
        row("one accent", u"café x"_s, "UTF-8");
        row("an emoji", u"It works 😀, ship it"_s, "UTF-8");
        row("colours", u"a \x1b[0m b ~{ c"_s, "UTF-8");
        row("no mark, little", u"number,class\r\n7,推理\r\n"_s, "UTF-16LE");
        row("no mark, big", u"number,class\r\n7,推理\r\n"_s, "UTF-16BE");
        row("one character", u"number,title\n3,是\n"_s, "GB18030");
        row("a short header", u"编号,类别,类型\n3,CINN,Docs\n"_s, "GB18030");
        row("late in a long sheet", u"3,Fix the thing in the kernel,CINN\n"_s.repeated(300) + u"4,算子,Docs\n"_s,
            "GB18030");
        row("western", u"number,text\n7,A café, “really” good\n"_s, "windows-1252");
        row("declared", u"<?xml version='1.0' encoding='Big5'?><a>測試</a>"_s, "Big5");
        row("rare characters", u"7,修复 bug\n"_s, "GB18030");
        row("an apostrophe", u"7,Don’t\n"_s, "windows-1252");
        row("declared wide, but narrow", u"<?xml version='1.0' encoding='UTF-16'?><a/>"_s, "UTF-8");
    }

    void encodingsAreTold()
    {
        QFETCH(QString, text);
        QFETCH(QByteArray, encoding);
        QCOMPARE(decodeText(QStringEncoder(encoding.constData())(text)), text);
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
