#include "items/list/listcsv.h"
#include "rules/csv/csv.h"
#include "rules/markdown/markdown.h"
#include "rules/notes/document.h"
#include "rules/notes/draftrelease.h"
#include "rules/notes/formats.h"
#include "support/noteshistory.h"
#include "support/registry.h"

#include <QJsonArray>
#include <QTextDocumentFragment>

#include <rapidcheck.h>

namespace prdesk {

class NotesExportTest : public QObject
{
    Q_OBJECT

    /// With no tidying, so that the title itself is what must come out.
    static NotesOutline outlineTitled(const QString &title)
    {
        NotesDraft draft = NotesHistory().squash(7, u"A"_s).draft();
        Release release = *draft.release;
        release.changes[0].title = release.changes[0].tidyTitle = title;
        draft.release = std::make_shared<const Release>(release);
        return outlineOf(draft, {});
    }

    /// Runs of markup, which are far likelier to go wrong than runs of letters, mixed with any character.
    static QString anyTitle()
    {
        static const QStringList pieces =
            u"\\¦`¦``¦*¦**¦_¦__¦~¦~~¦[¦]¦(¦)¦![¦[x] ¦[^1]¦: ¦<¦>¦<b>¦<!--¦-->¦&¦&amp;¦&#35;¦#¦# ¦-¦- ¦+¦=¦1.¦2)¦|¦$¦!¦ ¦    ¦\t¦"
            u"\n¦\"¦'¦.¦/¦@¦@user¦@org/team¦a@b.com¦mailto:¦www.¦WWW.a.com¦http://¦https://a.com/b_c¦a¦b_c¦9¦中¦，¦\u00a0¦\u3000¦"
            u"😀¦%1¦%2"_s.split(u'¦');
        const auto piece = rc::gen::weightedOneOf<int>(
            {{6, rc::gen::inRange(-static_cast<int>(pieces.size()), 0)}, {1, rc::gen::inRange(0x20, 0xd800)}});
        QString title;
        for (const int choice : *rc::gen::nonEmpty(rc::gen::container<std::vector<int>>(rc::gen::resize(100, piece))))
            title += choice < 0 ? pieces[-choice - 1] : QString(QChar(choice));
        return title;
    }

    static void checkMarkdown(const QString &title)
    {
        // GitHub's rule: "@name" outside code and links, after anything but a letter or digit.
        static const QRegularExpression mention(u"(?<![A-Za-z0-9])@[A-Za-z0-9]"_s);
        using Type = MarkdownNode::Type;
        const MarkdownDocument document(notesMarkdown(outlineTitled(title)));
        QStringList items;
        QString prose;
        bool markedUp = false;
        document.root().walk([&](MarkdownNode node) {
            if (node.type() == Type::Item)
                items.append(node.plainText());
            prose += node.type() == Type::Text ? node.literal() : u" "_s;
            markedUp = markedUp || node.type() == Type::HtmlInline || node.type() == Type::Image || node.ticked();
            return node.type() != Type::Link;
        });
        RC_ASSERT(items.size() == 1);
        RC_ASSERT(items.first().toStdString() == (title + u" (#7)"_s).toStdString());
        RC_ASSERT(!markedUp);
        RC_ASSERT(!mention.match(prose).hasMatch());
    }

private slots:
    void anyTitleSurvivesMarkdownAndMentionsNobody()
    {
        QVERIFY(rc::check([] {
            for (int round = 0; round < 20; ++round)
                checkMarkdown(anyTitle());
        }));
    }

    void plainTitlesStayReadable()
    {
        const QString title = u"Fix layer_norm (fp16): x > 0, C++ 17. 修复 #12!"_s;
        QCOMPARE(markdownLiteral(title), title);
    }

    void htmlKeepsATitleAsText()
    {
        const QString title = u"<script>a</script> &amp; \"%1\" @to_static <img src=x>"_s;
        const QString html = notesHtml(outlineTitled(title));
        QVERIFY(!html.contains(u"<script") && !html.contains(u"<img"));
        QVERIFY(html.contains(u"<code>@to_static</code>"));
        QVERIFY(QTextDocumentFragment::fromHtml(html).toPlainText().contains(title + u" (#7)"_s));
    }

    void wordingIsMarkdownAndNothingWorse_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("markdown");
        QTest::addColumn<QString>("html");
        const auto row = [](const char *typed, const char *markdown, const char *html) {
            QTest::newRow(typed) << QString::fromUtf8(typed) << QString::fromUtf8(markdown) << QString::fromUtf8(html);
        };
        row("`a<b` is **new**", "`a<b` is **new**", "<code>a&lt;b</code> is <strong>new</strong>");
        row("[docs](https://a.com/b)", "[docs](https://a.com/b)", "<a href=\"https://a.com/b\">docs</a>");
        row("*a* [b](javascript:c) <img src=x>", "*a* b \\<img src=x>", "<em>a</em> b &lt;img src=x&gt;");
        row("# 1. `a` <!--", "\\# 1. `a` \\<!--", "# 1. <code>a</code> &lt;!--");
    }

    void wordingIsMarkdownAndNothingWorse()
    {
        QFETCH(QString, typed);
        QTEST(markdownOf(wordingOf(typed)), "markdown");
        QTEST(htmlOf(wordingOf(typed)), "html");
    }

    void aPlainTextIsEditedAsItReads()
    {
        QCOMPARE(editableMarkdown({u"[CINN] vector<int> & @to_static"_s}), u"[CINN] vector<int> & @to_static"_s);
        const Wording stored{u"[CINN] Fix __init__"_s};
        QVERIFY(wordingOf(editableMarkdown(stored)) == stored);
        QCOMPARE(closedMarkdown(u"```\nopen"_s), u"```\nopen\n```"_s);
    }

    void aReleaseKeepsWithinItsLimit()
    {
        const auto textFor = [](qsizetype length) { return releaseTextOf(outlineTitled(QString(length, u'a'))); };
        const qsizetype room = longestReleaseBody - textFor(1)->body.size() + 1;
        QVERIFY(textFor(1)->warning.isEmpty() && textFor(1)->body.startsWith(u"Changes since v1"));
        QVERIFY(textFor(room)->warning.contains(u"125") && textFor(room)->body.contains(u"[#7]"));
        QVERIFY(textFor(room + 1)->body.contains(u"a (#7)"));
        QVERIFY(!textFor(room + 100));
    }

    void foldedEntriesAreStillMarkdown()
    {
        const NotesDraft draft = NotesHistory().squash(1, u"A"_s).classed({u"CINN"_s}, {u"Not User Facing"_s}).draft();
        QVERIFY(
            notesMarkdown(outlineOf(draft, {}))
                .contains(
                    u"</summary>\n\n### Compiler Infrastructure for Neural Networks (CINN)\n\n- A ([#1](https://github.com/org/repo/pull/1))\n\n</details>\n"));
    }

    void csvHoldsNoFormula()
    {
        const QString title = u"=SUM(a, \"b\") 形状"_s;
        auto pull = std::make_shared<PullSummary>();
        pull->number = 7;
        pull->title = title;
        for (const QByteArray &csv : {renderNotes(outlineTitled(title), NotesFormat::Csv), listCsv({pull}, {})}) {
            QVERIFY(csv.startsWith("\xef\xbb\xbf"));
            QVERIFY(csv.contains("'=SUM") && !csv.contains(",\"=SUM"));
            const Result<CsvTable> table = readCsv(csv, u"number"_s);
            VERIFY_OK(table);
            QCOMPARE(table->rows.first().cells.mid(0, 2), QStringList({u"7"_s, title}));
            QCOMPARE(table->rows.first().cells.size(), table->columns.size());
        }
    }

    void jsonKeepsTheOriginalTitle()
    {
        const QJsonObject json =
            notesJson(outlineOf(NotesHistory().squash(1, u"[WIP] A"_s).classed({}, {}).draft(), {}));
        const QJsonValue entry = json[u"entries"][0];
        QCOMPARE(entry[u"title"].toString(), u"[WIP] A"_s);
        QCOMPARE(entry[u"text"].toString(), u"A"_s);
        QVERIFY(entry[u"category"].isNull());
    }
};

PRDESK_TEST(NotesExportTest)

} // namespace prdesk

#include "tst_notesexport.moc"
