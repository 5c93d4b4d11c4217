#include "domain/tr.h"
#include "rules/render/safehtml.h"
#include "support/registry.h"

#include <QTextBlock>
#include <QTextDocument>

namespace prdesk {

class SafeHtmlTest : public QObject
{
    Q_OBJECT

    static QString readAs(const QString &markdown, const RenderOptions &options = {})
    {
        QTextDocument document;
        document.setHtml(renderMarkdown(markdown, options));
        return document.toPlainText().simplified();
    }

private slots:
    void aSuggestionShowsWhatItReplaces()
    {
        QCOMPARE(readAs(u"```suggestion\nnew\n```"_s, {.replaced = {u"<b>old"_s}}), u"Suggested change <b>old new");
        QCOMPARE(readAs(u"```suggestion\n```"_s, {.replaced = {u"old"_s}}),
                 u"Suggested change: remove these lines old");
    }

    void reads_data()
    {
        QTest::addColumn<QString>("markdown");
        QTest::addColumn<QString>("expected");
        QTest::newRow("comment") << u"a <!-- hint --> b\n\n<!-- long\n\nhint -->\nc"_s << u"a b c"_s;
        QTest::newRow("open comment") << u"a\n\n<!-- never closed\n\nb"_s << u"a"_s;
        QTest::newRow("script") << u"<script>go()</script>"_s << u"<script>go()</script>"_s;
        QTest::newRow("C++ type") << u"支持 vector<int> 输入"_s << u"支持 vector<int> 输入"_s;
        QTest::newRow("details") << u"<details><summary>Log</summary>\n\ntext\n\n</details>"_s << u"▾ Log text"_s;
        QTest::newRow("image") << u"![plot](https://example.com/a.png)"_s << u"[Image: plot]"_s;
        QTest::newRow("image tag") << u"<img width=3 alt='plot' src=\"https://example.com/a\">"_s << u"[Image: plot]"_s;
        QTest::newRow("tasks") << u"- [x] one\n- [ ] two"_s << u"☑ one ☐ two"_s;
        QTest::newRow("suggestion") << u"```suggestion\na < b\n```"_s << u"Suggested change a < b"_s;
        QTest::newRow("table") << u"a|b\n-|-\n1|2"_s << u"a b 1 2"_s;
        QTest::newRow("escaped tag") << u"<div>&lt;b&gt;x</div>"_s << u"<b>x"_s;
        QTest::newRow("override") << u"a\u202eb"_s << u"ab"_s;
    }

    void reads()
    {
        QFETCH(QString, markdown);
        QFETCH(QString, expected);
        QCOMPARE(readAs(markdown), expected);
    }

    void onlyWebAddressesBecomeLinks()
    {
        const QString html =
            renderMarkdown(u"[a](file:///tmp/a) [b](javascript:go()) ![c](file:///c.png) [d](//host/d) "
                           "<a href='file:///e'>e</a> [f](prdesk:show-all) [ok](https://example.com/\"x)"_s);
        QCOMPARE(html.count(u"href"_s), 1);
        QVERIFY(html.contains(u"href=\"https://example.com/%22x\""));
        QVERIFY(!html.contains(u"<img"));
    }

    void numbersLinkToTheRepository()
    {
        const QString html =
            renderMarkdown(u"see #12, not `#13` or a#14"_s, {.repositoryUrl = u"https://example.com/o/r"_s});
        QCOMPARE(html.count(u"href"_s), 1);
        QVERIFY(html.contains(u"<a href=\"https://example.com/o/r/issues/12\">#12</a>"));
    }

    void notesFollowTheirLine()
    {
        const QList<MarginNote> notes{{.line = 9, .title = u"late"_s},
                                      {.line = 2, .title = u"<i>"_s, .message = u"why"_s}};
        QCOMPARE(readAs(u"### A\nvalue\n\n### B\n"_s, {.notes = notes}), u"A value <i> why B late"_s);
    }

    void longTextIsCutOnlyWhenAsked()
    {
        const QString text = u"word "_s.repeated(50'000) + u"end"_s;
        QVERIFY(readAs(text).endsWith(u"end"));
        const QString cut = readAs(text, {.longest = 3000});
        QVERIFY(cut.size() < 5000 && cut.endsWith(u"Show all…"));
    }

    void layoutWorkIsBounded_data()
    {
        QTest::addColumn<QString>("markdown");
        QTest::newRow("one word") << u"字"_s.repeated(260'000);
        QTest::newRow("many boxes") << u"```\na\n```\n\n> b\n\n"_s.repeated(40) + u"```\na\n```\n\n"_s.repeated(2000);
        QTest::newRow("lines") << u"a\n"_s.repeated(20'000);
        QTest::newRow("quotes") << u">"_s.repeated(5000) + u" deep"_s;
        QTest::newRow("lists") << u"- "_s.repeated(2000) + u"deep"_s;
        QTest::newRow("code") << u"```\n"_s + u"x"_s.repeated(260'000);
        QTest::newRow("table") << u"a|b\n-|-\n"_s + u"1|2\n"_s.repeated(5000);
    }

    void layoutWorkIsBounded()
    {
        QFETCH(QString, markdown);
        const QString html = renderMarkdown(markdown);
        QVERIFY(html.count(u"<td"_s) + html.count(u"<ul"_s) + html.count(u"<div"_s) < 60);
        QTextDocument document;
        document.setHtml(html);
        QVERIFY(!document.isEmpty());
        for (QTextBlock block = document.begin(); block.isValid(); block = block.next())
            QVERIFY(block.length() < 4000);
    }
};

PRDESK_TEST(SafeHtmlTest)

} // namespace prdesk

#include "tst_safehtml.moc"
