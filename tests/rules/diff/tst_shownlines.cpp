#include "domain/tr.h"
#include "rules/diff/changedwords.h"
#include "rules/diff/cinotes.h"
#include "rules/diff/generatedfiles.h"
#include "rules/diff/shownlines.h"
#include "rules/diff/wrapping.h"
#include "support/registry.h"

namespace prdesk {

class ShownLinesTest : public QObject
{
    Q_OBJECT

    static QString written(const QList<ShownLine> &lines)
    {
        QStringList words;
        for (const ShownLine &line : lines) {
            if (line.kind == DiffLine::Kind::Hunk)
                words << u"[%1-%2]"_s.arg(line.hidden.first)
                             .arg(line.hidden.last == WholeFile.last ? 0 : line.hidden.last);
            else
                words << u"%1/%2:%3"_s.arg(line.oldNumber).arg(line.newNumber).arg(line.text.trimmed());
        }
        return words.join(u' ');
    }

    static QList<ShownLine> shown(const QString &patch, const Surroundings &around = {},
                                  WhiteSpace space = WhiteSpace::Show)
    {
        return shownLines(u"a.cc"_s, parsePatch(patch), around, space);
    }

private slots:
    void contextIsRevealedWithBothNumbers()
    {
        const QString patch = u"@@ -3,0 +4,2 @@\n+d\n+e\n@@ -6 +7,0 @@\n-gone"_s;
        const QStringList text = u"a b c d e f g h i"_s.split(u' ');
        QCOMPARE(written(shown(patch)), u"[1-3] 0/4:d 0/5:e [6-7] 6/0:gone");
        QCOMPARE(written(shown(patch, {text, {{2, 2}, {7, 8}}})),
                 u"[1-1] 2/2:b [3-3] 0/4:d 0/5:e [6-6] 5/7:g 6/0:gone 7/8:h [9-9]");
        QCOMPARE(written(shown(patch, {text, {WholeFile}})),
                 u"1/1:a 2/2:b 3/3:c 0/4:d 0/5:e 4/6:f 5/7:g 6/0:gone 7/8:h 8/9:i");
        QCOMPARE(written(shown(u"@@ -1,3 +1,4 @@\n+a\n b\n c\n d"_s)), u"0/1:a 1/2:b 2/3:c 3/4:d [5-0]");
    }

    void whiteSpaceCanBeIgnored()
    {
        QCOMPARE(written(shown(u"@@ -1,2 +1,3 @@\n-f(a,b)\n-old\n+if:\n+\tf(a, b)\n+new"_s, {}, WhiteSpace::Ignore)),
                 u"0/1:if: 1/2:f(a, b) 2/0:old 0/3:new");
    }

    void aLineIsPairedWithItsNewVersion()
    {
        const QList<ShownLine> lines = shown(u"@@ -1 +1,2 @@\n-int count = size();\n+// Why.\n+long count = size();"_s);
        QCOMPARE(std::tuple(lines[0].partner, lines[1].partner, lines[2].partner), std::tuple(2, -1, 0));
    }

    void aCommentTakesOneSideOfOneHunk()
    {
        const QList<ShownLine> lines = shown(u"@@ -1,2 +1,3 @@\n a\n-b\n+c\n+d\n@@ -9 +10 @@\n-e\n+f"_s);
        const auto meant = [&lines](int first, int count) {
            const std::optional<CommentedLines> found = commentedLines(lines.mid(first, count));
            return found ? u"%1 %2-%3"_s.arg(found->onOldSide ? u"old" : u"new")
                               .arg(found->range.first)
                               .arg(found->range.last)
                         : QString();
        };
        QCOMPARE(meant(0, 4), u"new 1-3");
        QCOMPARE(meant(0, 2), u"old 1-2");
        QCOMPARE(meant(3, 4), u"");
        QCOMPARE(meant(0, 0), u"");
    }

    void changedWordsAreMarked_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("added");
        QTest::newRow("two places") << u"int32 n = f(a, b);"_s << u"int64 n = f(a, c);"_s << u"int64|c"_s;
        QTest::newRow("neighbours") << u"return first + one two;"_s << u"return first + six ten;"_s << u"six ten"_s;
        QTest::newRow("Chinese") << u"// 输入不能为空"_s << u"// 输出不能为空"_s << u"出"_s;
        QTest::newRow("emoji") << u"done 😀"_s << u"done 😁"_s << u"😁"_s;
        QTest::newRow("unrelated") << u"  alpha(beta);"_s << u"  return gamma + delta;"_s << QString();
        QTest::newRow("from nothing") << QString() << u"x"_s << QString();
    }

    void changedWordsAreMarked()
    {
        QFETCH(QString, before);
        QFETCH(QString, after);
        QStringList words;
        for (const LinePart &part : changedWords(before, after).added)
            words << after.mid(part.start, part.length);
        QTEST(words.join(u'|'), "added");
    }

    void longLinesWrapBetweenWords()
    {
        using Ends = QList<qsizetype>;
        QCOMPARE(rowEnds(u"", 10), Ends({0}));
        QCOMPARE(rowEnds(u"call(one, two)", 12), Ends({10, 14}));
        QCOMPARE(rowEnds(u"a bcdefghijklmn", 10), Ends({10, 15}));
        QCOMPARE(rowEnds(u"one, two, x, abcdefgh", 12), Ends({13, 21}));
        QCOMPARE(hangingIndent(u"    a", 80), 6);
        QCOMPARE(rowEnds(u"一二三四五，六七", 10), Ends({4, 8}));
        QCOMPARE(visibleCode(u"\ta\u202eb"_s), u"    a\ufffdb");
        QCOMPARE(visibleCode(u"\U000e0041\U000e0100\u3164\U0001f600\ufe0f"_s), u"\ufffd\ufffd\ufffd\U0001f600\ufe0f");
    }

    void aChangedLineEndIsNamed()
    {
        const QList<ShownLine> lines = shownLines(
            u"a.txt"_s, parsePatch(u"@@ -1,3 +1,3 @@\n-a\n-b\r\n-c\n\\ No newline at end of file\n+a\r\n+B\r\n+c"_s));
        QStringList shown;
        for (int index = 0; index < lines.size(); ++index)
            shown << visibleLine(lines, index);
        QCOMPARE(shown.join(u'|'), u"a|b|c [no newline at the end]|a [CRLF]|B|c");
    }

    void generatedFilesAreTold()
    {
        const GeneratedFiles generated(
            {u"*.lock"_s},
            u"gen/** linguist-generated=true\r\nkept.lock -linguist-generated\n# x.cc linguist-generated"_s);
        QVERIFY(generated.includes({.path = u"a/Cargo.lock"_s}));
        QVERIFY(generated.includes({.path = u"gen/a/b.cc"_s}));
        QVERIFY(!generated.includes({.path = u"kept.lock"_s}));
        QVERIFY(!generated.includes({.path = u"x.cc"_s}));
        const auto says = [&](const QString &status, const QString &patch) {
            return generated.includes({.path = u"a.go"_s, .status = status, .patch = patch});
        };
        QVERIFY(says(u"added"_s, u"@@ -0,0 +1 @@\n+// Code generated by x. DO NOT EDIT."_s));
        QVERIFY(says(u"modified"_s, u"@@ -1,2 +1,2 @@\n # @generated\n-a\n+b"_s));
        QVERIFY(!says(u"modified"_s, u"@@ -1 +1,2 @@\n+# @generated\n a"_s));
        QVERIFY(!says(u"modified"_s, u"@@ -70,2 +70,2 @@\n # @generated\n-a\n+b"_s));
    }

    void ciStandsOnlyAtSurePlaces_data()
    {
        QTest::addColumn<QString>("output");
        QTest::addColumn<QString>("place");
        QTest::newRow("GCC") << u"/work/repo/ops/abs.cc:12:5: error: no"_s << u"ops/abs.cc:12"_s;
        QTest::newRow("NVCC") << u"../ops/abs.cc(7): error: no"_s << u"ops/abs.cc:7"_s;
        QTest::newRow("MSVC") << u"C:\\w\\ops\\abs.cc(7,2): error C2065"_s << u"ops/abs.cc:7"_s;
        QTest::newRow("at the root") << u"./setup.py:3: in f"_s << u"setup.py:3"_s;
        QTest::newRow("a warning") << u"ops/abs.cc:12:5: warning: no"_s << QString();
        QTest::newRow("another folder") << u"/work/xops/abs.cc:12: error"_s << QString();
        QTest::newRow("only the name") << u"/lib/other/setup.py:3: error"_s << QString();
        QTest::newRow("deepest frame")
            << u"  File \"/w/t/a.py\", line 40, in f\n    g()\n  File \"/w/t/a.py\", line 2, in g\n    check(x)"_s
            << u"t/a.py:2"_s;
        QTest::newRow("other code") << u"  File \"/w/t/a.py\", line 2, in g\n    other()"_s << QString();
    }

    void ciStandsOnlyAtSurePlaces()
    {
        QFETCH(QString, output);
        const QList<FileChange> files{{.path = u"ops/abs.cc"_s},
                                      {.path = u"setup.py"_s},
                                      {.path = u"t/a.py"_s, .patch = u"@@ -1,0 +2 @@\n+  check(x)"_s}};
        CiFindings findings{.tests = {{.result = {.status = TestStatus::Failed, .excerpt = output}}}};
        QStringList places;
        for (const CiNote &note : ciNotes(findings, files))
            places << u"%1:%2"_s.arg(note.path).arg(note.line);
        QTEST(places.join(u' '), "place");
        findings.tests.first().verdict = TestVerdict::Trunk;
        QVERIFY(ciNotes(findings, files).isEmpty());
    }
};

PRDESK_TEST(ShownLinesTest)

} // namespace prdesk

#include "tst_shownlines.moc"
