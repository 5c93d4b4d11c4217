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
