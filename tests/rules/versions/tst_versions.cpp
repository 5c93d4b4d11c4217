#include "domain/tr.h"
#include "rules/review/answers.h"
#include "rules/versions/diffwording.h"
#include "rules/versions/replay.h"
#include "rules/versions/secondround.h"
#include "support/registry.h"

#include <QRandomGenerator>

namespace prdesk {

class VersionsTest : public QObject
{
    Q_OBJECT

    /// A line for each letter; "-" is no file.
    static FileText fileOf(const QString &letters)
    {
        FileText file{letters == u"-" ? FileText::Kind::Absent : FileText::Kind::Text};
        for (const QChar letter : letters == u"-" ? QString() : letters)
            file.text.append(letter).append(u'\n');
        return file;
    }

    static QString changedRows(const QString &patch)
    {
        QStringList rows = patch.split(u'\n');
        rows.removeIf([](const QString &row) { return !row.startsWith(u'+') && !row.startsWith(u'-'); });
        return rows.join(QString());
    }

private slots:
    void editsTurnOneTextIntoTheOther()
    {
        QRandomGenerator random(7);
        const auto randomText = [&random](int lines, int kinds) {
            QString text;
            while (lines-- > 0)
                text += QString::number(random.bounded(kinds)) + u'\n';
            return text;
        };
        // The last is long enough for dtl to start over on the way.
        for (int round = 0; round <= 300; ++round) {
            const bool large = round == 300;
            const QString before = randomText(large ? 2500 : random.bounded(12), large ? 900 : 4);
            const QString after = randomText(large ? 2200 : random.bounded(12), large ? 900 : 4);
            Lines lines = splitLines(before);
            const Lines wanted = splitLines(after);
            for (const LineEdit &edit : editsBetween(lines, wanted)) {
                lines = lines.first(edit.newStart) + wanted.sliced(edit.newStart, edit.newEnd - edit.newStart)
                        + lines.sliced(edit.newStart + edit.oldEnd - edit.oldStart);
            }
            QCOMPARE(lines, wanted);
        }
    }

    void replayKeepsTheTrunkOut_data()
    {
        QTest::addColumn<QString>("versions"); // old base, reviewed, new base, head
        QTest::addColumn<QString>("changes");
        QTest::addColumn<bool>("conflict");
        const auto row = [](const char *name, const char *versions, const char *changes, bool conflict = false) {
            QTest::newRow(name) << QString::fromLatin1(versions) << QString::fromLatin1(changes) << conflict;
        };
        row("a plain rebase", "abcde aBcde abcdE aBcdE", "");
        row("a rebase with a fix", "abcde aBcde TabcdE TaXcdE", "-B+X");
        row("neighbouring lines", "abcd aBcd abCd aBCd", "");
        row("the trunk took the same change", "abc aBc aBc aBc", "");
        row("both added at one place", "ab aXb aTb aXTb", "");
        row("in the other order", "ab aXb aTb aTXb", "");
        row("the trunk was undone", "abcde aBcde abcdE aBcde", "-E+e");
        row("the change was dropped", "abcde aBcde abcdE abcdE", "-B+b");
        row("a conflict spares the rest", "abcde aBcde aTcdE aMcdE", "-B+M", true);
        row("a conflict holds one line", "abcd aBcd aTUd aMUd", "-B+M", true);
        row("a conflict settled for the author", "abc aBc aTc aBc", "", true);
        row("the trunk removed the file", "abc aBc - -", "", true);
        row("an added file was dropped", "- ab - -", "-a-b");
        row("a removed file came back", "ab - ab ab", "+a+b");
    }

    void replayKeepsTheTrunkOut()
    {
        QFETCH(QString, versions);
        QFETCH(QString, changes);
        QFETCH(bool, conflict);
        const FileHistory history{{u"0"_s, u"f"_s}, {u"1"_s, u"f"_s}, {u"2"_s, u"f"_s}, {u"3"_s, u"f"_s}};
        FileTexts texts;
        for (const FileAt &file : history.needs())
            texts.insert(file, fileOf(versions.split(u' ').at(file.commit.toInt())));
        const std::optional<NotedChange> change = changeOf(history, texts);
        QCOMPARE(change.has_value(), conflict || !changes.isEmpty());
        QCOMPARE(changedRows(change.value_or(NotedChange()).file.patch), changes);
        QCOMPARE(change && change->note == FileNote::Conflict, conflict);
    }

    void anAskShowsItsOwnLines_data()
    {
        using enum AskedCode::Fate;
        QTest::addColumn<QString>("replayed");
        QTest::addColumn<QString>("head");
        QTest::addColumn<int>("fate");
        QTest::addColumn<QString>("shown");
        QTest::addColumn<QString>("rest");
        const QString same = u"abcdefghijklm"_s;
        QTest::newRow("changed") << same << u"aBcdefghijklM"_s << int(Changed) << u"-b+B"_s << u"-m+M"_s;
        QTest::newRow("removed") << same << u"acdefghijklm"_s << int(Changed) << u"-b"_s << QString();
        QTest::newRow("beside") << same << u"abXcdefghijklm"_s << int(Nearby) << u"+X"_s << QString();
        QTest::newRow("elsewhere") << same << u"abcdefghijklM"_s << int(Elsewhere) << QString() << u"-m+M"_s;
        QTest::newRow("untouched") << same << same << int(Same) << QString() << QString();
        QTest::newRow("by the trunk") << u"aTc"_s << u"aTc"_s << int(ByBase) << QString() << QString();
        QTest::newRow("moved by the trunk")
            << u"TUVWXYZ"_s + same << u"TUVWXYZaBcdefghijklm"_s << int(Changed) << u"-b+B"_s << QString();
    }

    void anAskShowsItsOwnLines()
    {
        QFETCH(QString, replayed);
        QFETCH(QString, head);
        PullDiff diff;
        if (replayed != head)
            diff.files << changeBetween(u"f"_s, fileOf(replayed), u"f"_s, fileOf(head)).file;
        const AskedCode code =
            codeOfAsk({.path = u"f"_s, .originalLine = 2}, diff, fileOf(u"abcdefghijklm"_s), fileOf(head));
        QTEST(int(code.fate), "fate");
        QTEST(changedRows(code.hunks.join(u'\n')), "shown");
        QTEST(changedRows(roundOf({{u"T"_s, code}}, diff).rest.files.value(0).patch), "rest");
    }

    void onlyAReviewMovesTheMark()
    {
        PullRequest pull;
        QDateTime time = QDateTime::currentDateTimeUtc();
        const auto review = [&](const QString &commit, int threads, ReviewState state = ReviewState::Commented) {
            const Comment post{.author = u"me"_s, .at = time = time.addSecs(60)};
            pull.reviews.append({post, state, commit});
            pull.threads += QList<ReviewThread>(threads, {.originalCommit = commit, .comments = {post}});
            return lastReviewedCommit(pull, u"me"_s);
        };
        QCOMPARE(review(u"a"_s, 0), u"");
        QCOMPARE(review(u"a"_s, 1), u"a");
        QCOMPARE(review(u"b"_s, 0), u"a");
        QCOMPARE(review(u"b"_s, 1), u"a");
        QCOMPARE(review(u"b"_s, 1), u"a");
        QCOMPARE(review(u"b"_s, 0, ReviewState::Pending), u"a");
        QCOMPARE(review(u"b"_s, 2), u"b");
        QCOMPARE(review(u"c"_s, 0, ReviewState::Approved), u"c");
    }

    void aPathCannotForgeALine()
    {
        const FileChange file = changeBetween({}, {}, u"a\n+++ b/other"_s, fileOf(u"x"_s)).file;
        QCOMPARE(unifiedDiff({.files = {file}}).count(u"\n+++ "), 1);
    }
};

PRDESK_TEST(VersionsTest)

} // namespace prdesk

#include "tst_versions.moc"
