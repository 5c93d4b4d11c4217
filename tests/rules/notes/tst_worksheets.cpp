#include "rules/notes/document.h"
#include "rules/notes/folding.h"
#include "rules/notes/headingkeys.h"
#include "rules/notes/notescheck.h"
#include "rules/notes/sheetimport.h"
#include "support/noteshistory.h"
#include "support/registry.h"

namespace prdesk {

class WorksheetsTest : public QObject
{
    Q_OBJECT

    static constexpr auto english = NotesLanguage::English;

    NotesDraft m_draft;
    QList<Worksheet> m_written;

    static QString link(int number) { return u"[#%1](https://github.com/org/repo/pull/%1)"_s.arg(number); }

    /// The first worksheet, with one text in place of another.
    QString edited(const QString &before, const QString &after) const
    {
        return QString(m_written.first().text).replace(before, after);
    }

    /// The first worksheet's header over another body.
    QString rewritten(const QString &body) const
    {
        return m_written.first().text.section(u'\n', 0, 0) + u"\n\n"_s + body;
    }

    SheetImport read(const QString &text, const QString &last = {})
    {
        SheetImport imported = importWorksheets(m_draft, english, m_written, {{{m_written.first().name, text}, last}});
        applyPatch(m_draft.edits, imported.patch);
        return imported;
    }

    QString notes(NotesLanguage language = english) const
    {
        return notesMarkdown(outlineOf(m_draft, {language, {}}), Citing::Numbers);
    }

    void reword(const QString &key, const QString &text, NotesLanguage language = english)
    {
        applyPatch(m_draft.edits, rewordKey(m_draft.edits, key, language, wordingOf(text)));
    }

    QString checked(const QString &text) const { return describeCheck(checkNotes(text, m_draft)).join(u'|'); }

private slots:
    void init()
    {
        NotesHistory history;
        history.squash(1, u"[CINN] Keep vector<int> in __init__ for @to_static"_s).squash(2, u"Answer remarks on #1"_s);
        history.squash(3, u"Port gather to PIR"_s)
            .squash(4, u"Port tile to PIR"_s)
            .squash(5, u"Doomed"_s)
            .squash(6, u"Revert #5"_s);
        history.squash(7, u"形状推导 (#99)"_s).classed({u"Inference"_s}, {u"Deprecations"_s});
        m_draft = history.draft();
        m_draft.proposals = proposeSeries(*m_draft.release, m_draft.settings);
        applyPatch(m_draft.edits, acceptSeries(m_draft));
        const QString section = sectionKey(releaseKey(m_draft), NotesSection::Kind::Category, u"CINN"_s);
        applyPatch(m_draft.edits, rewordKey(m_draft.edits, introKey(section), english,
                                            {u"It is *much* faster:\n\n- here\n- there"_s, true}));
        m_written = worksheetsOf(m_draft, english);
    }

    void savingChangesNothing_data()
    {
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<QString>("replacement");
        const auto row = [](const char *name, const char *pattern, const char *replacement) {
            QTest::newRow(name) << QString::fromUtf8(pattern) << QString::fromUtf8(replacement);
        };
        row("as written", "\\z", "");
        row("CRLF", "\n", "\r\n");
        row("CR", "\n", "\r");
        row("stars", "(?m)^- ", "*   ");
        row("dots", "(?m)^- ", "•\t");
        row("numbered", "(?m)^- (?=.*#)", "1. ");
        row("loose", "(?m)^- ", "\n- ");
        row("wrapped", " \\(\\[", "\n  ([");
        row("no comments", "(?m)^ *<!--.*-->\n", "");
        row("bare numbers", "\\[(#\\d+)\\]\\([^)]*\\)", "\\1");
        row("wide marks", "\\((\\[#.*)\\)\n", "（\\1）\n");
        row("fewer escapes", "\\\\([][])", "\\1");
        row("other emphasis", "\\*much\\*", "_much_");
        row("autocorrected comments", "<!--(.*)-->", "<!—\\1→");
        row("escaped comments", "<!--(.*)-->", "\\<\\!--\\1\\--\\>");
        row("addresses", "\\[#\\d+\\]\\(([^)]*)\\)(,?) ?", "\\1\\2");
        row("spaces at the ends", "(?m)(?<=\\))$", "  ");
    }

    void savingChangesNothing()
    {
        QFETCH(QString, pattern);
        QFETCH(QString, replacement);
        QList<ReturnedSheet> returned;
        for (const Worksheet &sheet : std::as_const(m_written))
            returned.append(
                ReturnedSheet{{sheet.name, QString(sheet.text).replace(QRegularExpression(pattern), replacement)}, {}});
        QCOMPARE(returned.size(), 2);
        const SheetImport imported = importWorksheets(m_draft, english, m_written, returned);
        QCOMPARE(imported.patch.keys(), QStringList());
        QCOMPARE(imported.warnings, QStringList());
        QCOMPARE(imported.conflicts.size(), 0);
    }

    void everyKindOfEditIsTaken()
    {
        reword(u"#2"_s, u"回应意见"_s, NotesLanguage::Chinese);
        const SheetImport imported =
            read(rewritten(u"# Compiler\n\nNew words.\n\n## PIR\n\nAbout it.\n\n- Tile (#4)\n- #3: `gather`\n\n"
                           "## New features\n\n- **Both**,\n  at once #2, #1\n"_s));
        QCOMPARE(imported.conflicts.size() + imported.warnings.size(), 0);
        QVERIFY2(
            notes().contains(u"## Compiler\n\nNew words.\n\n### PIR\n\nAbout it.\n\n- Tile (#4)\n- `gather` (#3)\n\n"
                             "### New features\n\n- **Both**, at once (#1, #2)\n"),
            qPrintable(notes()));
        QVERIFY(notes(NotesLanguage::Chinese).contains(u"- 回应意见 (#1, #2)"));
    }

    void ownersCiteInTheirOwnWays_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("bullets");
        const auto row = [](const char *body, const char *bullets) {
            QTest::newRow(QByteArray(body).simplified().constData()) << body << bullets;
        };
        row("- Ports (#2-#4)", "- Ports (#2, #3, #4)");
        row("- Ports #2/#3/#4", "- Ports (#2, #3, #4)");
        row("- Ports (PR 2, GH-3, pull/4)", "- Ports (#2, #3, #4)");
        row("- Remarks #2 and ports #3, #4", "- Remarks and ports (#2, #3, #4)");
        row("- Remarks (#2) and ports ([#3](https://github.com/org/repo/pull/3), #4)",
            "- Remarks and ports (#2, #3, #4)");
        row("- 迁移（https://github.com/org/repo/pull/3，https://github.com/org/repo/pull/4）", "- 迁移 (#3, #4)");
        row("- Remarks (#2)\n- Ports, after #2 (#3, #4)", "- Remarks (#2)\n- Ports, after #2 (#3, #4)");
        row("- Ports (#3, #4), for issue #40.", "- Ports, for issue #40. (#3, #4)");
        row("Remarks (#2)\nPorts (#3, #4)", "- Remarks (#2)\n- Ports (#3, #4)");
        row("<!-- mine --> - Ports (#3, #4)", "- Ports (#3, #4)");
        row("- First (#1)\n- ~~Remarks (#2)~~\n- Ports (#3, #4)", "- First (#1)\n- Ports (#3, #4)");
        row("Best of all:\n\n- tile (#4)\n\n<!-- -->\n\n- Ports (#3, #4)", "Best of all:\n\n- tile (#4)\n");
    }

    void ownersCiteInTheirOwnWays()
    {
        QFETCH(QString, body);
        QFETCH(QString, bullets);
        QCOMPARE(read(rewritten(body)).conflicts.size(), 0);
        QVERIFY2(notes().contains(bullets), qPrintable(notes()));
    }

    void worksheetsCanBePastedTogether()
    {
        const SheetImport imported =
            read(m_written[0].text + QString(m_written[1].text).replace(u"- 形状"_s, u"- 尺寸"_s));
        QCOMPARE(imported.patch.keys(), QStringList{u"#7"_s});
        QVERIFY(m_draft.edits[u"#7"_s].category.isEmpty() && notes().contains(u"- 尺寸推导"));
    }

    void codeUnderABulletIsReported()
    {
        const SheetImport imported = read(rewritten(u"- All (#1, #2, #3, #4)\n  ```\n  tile(x)\n  ```\n"_s));
        QVERIFY(imported.warnings.join(u' ').contains(u"tile(x)"));
    }

    void aGatheredBulletCountsWhatIsLeftInIt()
    {
        const NotesOutline outline = outlineOf(m_draft, {});
        applyPatch(m_draft.edits, gatherBullets(m_draft.edits, outline.listed(), m_draft.settings.calledOut));
        m_written = worksheetsOf(m_draft, english);
        read(rewritten(u"- Worth a line (#1)\n- 4 other changes (#2, #3, #4)\n"_s));
        QVERIFY2(notes().contains(u"- Worth a line (#1)\n- 3 other changes (#2, #3, #4)\n"), qPrintable(notes()));
    }

    void aSeriesOutlivesTheLossOfAPart()
    {
        m_draft.release = NotesHistory()
                              .squash(3, u"Port gather to PIR"_s)
                              .squash(4, u"Port tile to PIR"_s)
                              .squash(7, u"A"_s)
                              .squash(8, u"Port flip to PIR"_s)
                              .draft()
                              .release;
        reword(u"series:#3"_s, u"迁移"_s, NotesLanguage::Chinese);
        m_written = worksheetsOf(m_draft, english);
        read(rewritten(u"- Gather (#3)\n- Port gather, tile and flip to PIR (#4, #8)\n- A (#7)\n"_s));
        QVERIFY2(notes().contains(u"- Gather (#3)\n- Port tile and flip to PIR (#4, #8)\n"), qPrintable(notes()));
        QVERIFY(notes(NotesLanguage::Chinese).contains(u"- Port gather to PIR (#3)\n- 迁移 (#4, #8)\n"));
    }

    void aBulletIsDroppedOnlyOnPurpose()
    {
        const SheetImport imported =
            read(rewritten(u"- Ports (#3, #4, #5, #42)\n- No number\n\n## Left out\n\n- Remarks (#2)\n"_s));
        QVERIFY(notes().contains(u"- Ports (#3, #4)") && notes().contains(u"(#1)") && !notes().contains(u"(#2)"));
        const QString warnings = imported.warnings.join(u'\n');
        QVERIFY2(warnings.contains(u"#5, #42") && warnings.contains(u"No number") && warnings.contains(u"cites #1 any"),
                 qPrintable(warnings));
    }

    void aConflictLosesNeitherSide()
    {
        reword(u"#2"_s, u"Ours"_s);
        reword(u"#1"_s, u"Only ours"_s);
        const SheetImport imported = read(edited(u"- Answer remarks on #1"_s, u"- Theirs"_s)
                                              .replace(u"- Port gather and tile to PIR"_s, u"- Only theirs"_s));
        QCOMPARE(imported.conflicts.size(), 1);
        QCOMPARE(describeConflict(imported.conflicts.first()),
                 u"Conflict in CINN.md, #2: the notes keep “Ours”, and the worksheet has “Theirs”."_s);
        QVERIFY(notes().contains(u"- Only ours (#1)\n- Ours (#2)\n- Only theirs (#3, #4)"));
        QVERIFY(worksheetsOf(m_draft, english).first().text.contains(u"A worksheet said: Theirs"));
    }

    void aFileCanBeReadAgain()
    {
        const QString first = edited(u"- Answer remarks on #1"_s, u"- First"_s);
        const QString second = edited(u"- Answer remarks on #1"_s, u"- Second"_s);
        read(first);
        QCOMPARE(read(second, first).conflicts.size(), 0);
        QVERIFY(notes().contains(u"- Second (#2)"));
        reword(u"#2"_s, u"Polished"_s);
        QVERIFY(read(second, second).patch.isEmpty());
        QCOMPARE(read(first).conflicts.size(), 1);
    }

    void ourOwnExportsPassTheCheck()
    {
        const NotesOutline outline = outlineOf(m_draft, {});
        QVERIFY(notes().count(u"(#7)") == 2);
        for (const QString &text : {notes(), notes(NotesLanguage::Chinese), notesMarkdown(outline), notesHtml(outline)})
            QVERIFY2(checkNotes(text, m_draft).isClean(), qPrintable(checked(text)));
    }

    void otherStylesAreChecked_data()
    {
        QTest::addColumn<QString>("text"); // "@" stands for the address of the pull requests
        QTest::addColumn<QString>("faults");
        const auto row = [](const char *text, const char *faults = "") {
            QTest::newRow(QByteArray(text).simplified().constData()) << text << faults;
        };
        row("- A (#1–#4)");
        row("- A (#1..5)", "Reverted: #5");
        row("- A #1#2, PR3 and pull request 4");
        row("- A github.com/org/repo/pull/1\n- 乙（@2、@3）。\n- C <@4>.");
        row("- A (#1) and B ([#3](@3))\n- C [#2](https://github.com/org/repo/issues/2), <a href='@4'>here</a>");
        row("- A (#1, #2, #3, #4), which closes issue #40, <code>#41</code>, other/repo#42 and other#43");
        row("- A [#3](@3). B [#2](@2)\n- C [#3](@3). D [#1](@1), [#4](@4)", "Cited twice: #3");
        row("- Answer remarks on #1 (#2)\n- B (#3, #4)", "Missing: #1");
        row("* A by b in @1\n* B (#2, #3, #4)\n## New Contributors\n* b made their first contribution in @1");
        row("### Highlights\n- A (#1)\n### All\n- A (#1, #2, #3)\n### More\n- B (#3, #4)", "Cited twice: #3");
        row("Changes\n\n    * A (#1, #2)\n    * B (#3, #4)");
        row("- A (#1, #2, #3)\n\n```\n- B (#4)\n```\n\n    run #5", "Missing: #4");
        row("| PR | What |\n|--|--|\n| #1 | A |\n| [2](@2) | B |\n| #3<br>#4 | C |");
    }

    void otherStylesAreChecked()
    {
        QFETCH(QString, text);
        text = u"- Z (#7)\n\n# Notes\n\n"_s + text.replace(u'@', u"https://github.com/org/repo/pull/"_s);
        QTEST(checkNotes(text, m_draft).isClean() ? QString() : checked(text), "faults");
    }

    void digitsAloneCiteOnlyWhatIsInTheRange()
    {
        m_draft = NotesHistory().squash(101, u"A"_s).squash(102, u"B"_s).squash(103, u"C"_s).draft();
        QCOMPARE(checked(u"# Notes (2026)\n- A (101)\n- 103 kernels\n\n| PR |\n|--|\n| 102 |"_s), u"Missing: #103"_s);
    }

    void finishedNotesAreChecked()
    {
        QCOMPARE(
            checked(
                u"## A\n- One %1,%2\n- Again, see PR#1 and org/repo#5\n\nAlso https://github.com/org/repo/pull/42/files\n\n"
                "<!-- #4 -->\n`#4`, org/other#4 and [#4](https://github.com/org/other/pull/4)\n\n| a |\n|---|\n| 形状（＃7） |"_s
                    .arg(link(1), link(3))),
            u"Missing: #2, #4|Cited twice: #1|Reverted: #5|Out of range: #42"_s);
    }
};

PRDESK_TEST(WorksheetsTest)

} // namespace prdesk

#include "tst_worksheets.moc"
