#include "domain/tr.h"
#include "rules/review/commentfile.h"
#include "rules/review/linecomments.h"
#include "rules/review/mentions.h"
#include "support/registry.h"

namespace prdesk {

class LineCommentsTest : public QObject
{
    Q_OBJECT

    /// Rows are parted by "|".
    static QString hunk(int oldStart, int newStart, QString rows)
    {
        return u"@@ -%1 +%2 @@\n"_s.arg(oldStart).arg(newStart) + rows.replace(u'|', u'\n') + u'\n';
    }

    static Result<QList<LineComment>> parse(QString text) { return parseCommentFile(text.replace(u'`', u'"')); }

private slots:
    void aCommentFollowsItsLinesOrIsLost_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<int>("first");
        QTest::addColumn<int>("last");
        QTest::addColumn<bool>("old");
        QTest::addColumn<QString>("patch");
        QTest::addColumn<QString>("expected");
        const auto a = u"a.cc"_s;
        QTest::newRow("moved") << a << 11 << 12 << false << hunk(30, 35, u" open|+launch(grid, block);|+end| close"_s)
                               << u"a.cc:36-37"_s;
        QTest::newRow("renamed") << u"b.cc"_s << 11 << 11 << false << hunk(1, 1, u"+launch(grid, block);"_s)
                                 << u"b.cc:1"_s;
        QTest::newRow("old side, rebased")
            << a << 11 << 11 << true << hunk(20, 20, u" open|-run|+other| close"_s) << u"a.cc:21 (old side)"_s;
        QTest::newRow("told by its neighbours")
            << a << 12 << 12 << false << hunk(1, 1, u"+x|+end|+y|+end| close"_s) << u"a.cc:4"_s;
        QTest::newRow("changed") << a << 11 << 12 << false << hunk(10, 10, u" open|+launch(grid);|+end| close"_s)
                                 << QString();
        QTest::newRow("a short line elsewhere") << a << 12 << 12 << false << hunk(1, 1, u"+x|+end|+y"_s) << QString();
        QTest::newRow("twice alike") << a << 11 << 11 << false
                                     << hunk(1, 1, u"+launch(grid, block);|+x|+launch(grid, block);"_s) << QString();
        QTest::newRow("no patch") << a << 11 << 11 << false << QString() << QString();
    }

    void aCommentFollowsItsLinesOrIsLost()
    {
        QFETCH(QString, path);
        QFETCH(int, first);
        QFETCH(int, last);
        QFETCH(bool, old);
        QFETCH(QString, patch);
        QFETCH(QString, expected);
        const LineSpan at{u"a.cc"_s, last, first == last ? 0 : first, old};
        const QuotedCode code = *quoteCode(hunk(10, 10, u" open|-run|+launch(grid, block);|+end| close"_s), at);
        const PendingComment moved =
            followedInto({.head = u"new"_s, .files = {{.path = path, .previousPath = at.path, .patch = patch}}},
                         {{at, u"Why?"_s, code}, u"id"_s, 7, u"old"_s});
        QCOMPARE(moved.lost ? QString() : moved.at.text(), expected);
        QCOMPARE(moved.commit, moved.lost ? u"old"_s : u"new"_s);
        QCOMPARE(moved.body, u"Why?");
    }

    void aRangeStaysWithinOneHunk()
    {
        const QString patch = hunk(1, 1, u" a|+b"_s) + hunk(2, 3, u" c|-d"_s);
        QCOMPARE(quoteCode(patch, {{}, 2, 1})->lines, (QStringList{u"a"_s, u"b"_s}));
        QCOMPARE(quoteCode(patch, {{}, 3, 2, true})->lines, (QStringList{u"c"_s, u"d"_s}));
        QVERIFY(!quoteCode(patch, {{}, 3, 2}));
        QVERIFY(!quoteCode(patch, {{}, 4}));
        QCOMPARE(codeOf({.originalLine = 3, .originalStartLine = 2, .hunk = hunk(1, 1, u" a|+b|-x|+c"_s)}),
                 (QStringList{u"b"_s, u"c"_s}));
    }

    void aFenceOutlastsTheCode()
    {
        QCOMPARE(fenced({u"  a"_s}, u"suggestion"_s), u"```suggestion\n  a\n```");
        QCOMPARE(fenced({u"````py"_s}), u"`````\n````py\n`````");
    }

    void theFileIsReadAsPeopleWriteIt()
    {
        const Result<QList<LineComment>> comments =
            parse(u"[{`path`: `./a.cc`, `line`: `9`, `start_line`: 7, `side`: `left`, `body`: `x`},"
                  "{`path`: `b`, `line`: 3.0, `startLine`: 3, `side`: null, `body`: `y`, `id`: 1}]"_s);
        VERIFY_OK(comments);
        QVERIFY(*comments == (QList<LineComment>{{{u"a.cc"_s, 9, 7, true}, u"x"_s}, {{u"b"_s, 3}, u"y"_s}}));
    }

    void aBadEntryIsNamed_data()
    {
        QTest::addColumn<QString>("fields");
        QTest::addColumn<QString>("message");
        QTest::newRow("fraction") << u"`line`: 1.5, `body`: `x`"_s << u"Comment 2: “line”"_s;
        QTest::newRow("backwards") << u"`line`: 1, `startLine`: 2, `body`: `x`"_s << u"Comment 2: “startLine”"_s;
        QTest::newRow("side") << u"`line`: 1, `side`: `new`, `body`: `x`"_s << u"Comment 2: “side”"_s;
        QTest::newRow("two sides") << u"`line`: 1, `start_side`: `LEFT`, `body`: `x`"_s << u"same side"_s;
        QTest::newRow("blank") << u"`line`: 1, `body`: ` `"_s << u"Comment 2: “body”"_s;
        QTest::newRow("syntax") << u"`line` 1"_s << u"on line 2"_s;
    }

    void aBadEntryIsNamed()
    {
        QFETCH(QString, fields);
        QFETCH(QString, message);
        const QString error =
            parse(u"[{`path`: `a`, `line`: 1, `body`: `x`},\n{`path`: `a`, %1}]"_s.arg(fields)).error().message;
        QVERIFY2(error.contains(message), qPrintable(error));
    }

    void mentionsAreCompletedOutsideCode()
    {
        QCOMPARE(mentionBeingTyped(u"谢谢@re"_s), u"@re");
        QCOMPARE(mentionBeingTyped(u"See #1"_s), u"#1");
        for (const QString &text : {u"me@host"_s, u"```\n#endif"_s, u"`@prop"_s, u"@done "_s, u"@done\n"_s, u"##"_s})
            QCOMPARE(mentionBeingTyped(text), QString());

        const PullSummary pull{.author = u"amy"_s, .reviewers = {u"bob"_s, u"Abe"_s}};
        const QList<SummaryPtr> rows{
            std::make_shared<PullSummary>(PullSummary{.number = 120, .title = u"Fix clip"_s, .author = u"al"_s}),
            std::make_shared<PullSummary>(PullSummary{.number = 31, .title = u"Add 12"_s, .author = u"amy"_s})};
        QCOMPARE(completionsOfMention(u"@a"_s, &pull, {u"ann"_s}, rows).join(u' '), u"@amy @Abe @ann @al");
        QCOMPARE(completionsOfMention(u"#12"_s, &pull, {}, rows), QStringList{u"#120 Fix clip"_s});
        QCOMPARE(completionsOfMention(u"#add"_s, nullptr, {}, rows), QStringList{u"#31 Add 12"_s});
        const SummaryPtr older = std::make_shared<PullSummary>(PullSummary{.number = 12, .title = u"Old"_s});
        QCOMPARE(completionsOfMention(u"#12"_s, &pull, {}, rows + QList{older}).join(u'|'), u"#12 Old|#120 Fix clip");
        const QStringList issues{u"#125 Slow"_s, u"#7 Clip 12 is wrong"_s, u"#125 Slow"_s};
        QCOMPARE(completionsOfMention(u"#12"_s, &pull, issues, rows).join(u'|'), u"#120 Fix clip|#125 Slow");
        QCOMPARE(completionsOfMention(u"#cli"_s, &pull, issues, rows).join(u'|'), u"#120 Fix clip|#7 Clip 12 is wrong");
    }
};

PRDESK_TEST(LineCommentsTest)

} // namespace prdesk

#include "tst_linecomments.moc"
