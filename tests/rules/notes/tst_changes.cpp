#include "rules/notes/titles.h"
#include "support/noteshistory.h"
#include "support/registry.h"

namespace prdesk {

class ChangesTest : public QObject
{
    Q_OBJECT

    using History = NotesHistory;

    static QString reverting(const QString &headline, const QString &target)
    {
        return headline + u"\n\nThis reverts commit "_s + History::oidOf(target) + u'.';
    }

    /// Records what becomes of each change, and whether every commit has a place.
    static void addHistory(const char *name, const History &history, const char *expected)
    {
        const NotesDraft draft = history.draft();
        QStringList fates;
        qsizetype unplaced = draft.release->commitCount;
        for (const Change &change : draft.release->changes) {
            fates.append((change.number != 0 ? QString::number(change.number) : u"commit"_s)
                         + (change.omission ? u':' + nameOf(*change.omission) : QString()));
            unplaced -= change.commits.size();
        }
        QTest::newRow(name) << fates.join(u' ') << unplaced << QString::fromUtf8(expected);
    }

    static void addColumns()
    {
        QTest::addColumn<QString>("fates");
        QTest::addColumn<qsizetype>("unplaced");
        QTest::addColumn<QString>("expected");
    }

    static void compareFates()
    {
        QFETCH(QString, fates);
        QFETCH(qsizetype, unplaced);
        QTEST(fates, "expected");
        QCOMPARE(unplaced, 0);
    }

private slots:
    void revertsAreRecognised_data()
    {
        addColumns();
        const auto row = [](const char *name, const QString &title, const QString &body, bool cancels) {
            addHistory(name, History().squash(1, u"[CINN] Add a cache"_s).squash(2, title, body),
                       cancels ? "1:reverted 2:revert" : "1 2");
        };
        row("the button", u"Revert \"[CINN] Add a cache\""_s, u"Reverts org/repo#1"_s, true);
        row("retitled", u"Take the cache out"_s, u"### Description\r\nReverts org/repo#1\r\n"_s, true);
        row("title alone", u"Revert \"[CINN] Add a cache\""_s, {}, true);
        row("title without its tags", u"[CINN] revert Add a cache"_s, {}, true);
        row("number in the quotes", u"Revert \"Cache (#1)\""_s, {}, true);
        row("number in the title", u"revert PR #1"_s, {}, true);
        row("link", u"[Revert] the cache"_s, u"revert https://github.com/org/repo/pull/1 for its crash"_s, true);
        row("Chinese", u"回滚缓存"_s, u"回滚 #1，会导致崩溃"_s, true);
        row("commit in the body", u"Revert the cache"_s, reverting({}, u"[CINN] Add a cache (#1)"_s), true);
        row("unclosed quote", u"[PATCH] Back out \"[CINN] Add a cache (#1)"_s, {}, true);
        row("unclosed quote, no number", u"Revert \"[CINN] Add a cache"_s, {}, true);
        row("single quotes", u"Revert 'Add a cache' for now"_s, {}, true);
        row("PR and digits", u"revert PR1"_s, {}, true);
        row("part of a link", u"Revert pull/1 cache"_s, {}, true);
        row("changes of", u"Revert the changes from #1"_s, {}, true);
        row("backed out by number", u"Back out #1"_s, {}, true);
        row("conventional", u"revert: add a cache"_s, {}, true);
        row("conventional, with a scope", u"revert(cinn)!: Add a cache (#1)"_s, {}, true);
        row("under another type", u"fix(cinn): revert #1"_s, {}, true);
        row("conventional footer", u"revert: no cache"_s,
            u"Refs: "_s + History::oidOf(u"[CINN] Add a cache (#1)"_s).left(7), true);
        row("a diff, spelt out", u"Revert D77: blamed"_s, u"This diff is reverting D77\nD77: Add a cache (#1)"_s, true);
        row("a diff with its title", u"Revert D77: [CINN] Add a cache"_s, {}, true);
        for (const QString &title :
             {u"Temporarily revert #1"_s, u"Auto-revert \"Add a cache\""_s, u"Undo #1"_s, u"Rolling back PR 1"_s,
              u"Backed out \"Add a cache\""_s, u"Roll-back of GH-1"_s, u"net/cache: Revert \"Add a cache\""_s,
              u"⏪ Revert ‘Add a cache’"_s, u"revert_1"_s, u"Revert commit #1"_s, u"Revert the cache #1"_s,
              u"Revert the cache (PR #1)"_s, u"Revert \"Its old title\" from #1"_s, u"暂时回退 #1"_s,
              u"Revert \"Add a cache\" for breaking \"test_sum\""_s})
            row(qPrintable(title), title, {}, true);
        for (const QString &body : {u"It crashes, so we have to revert #1 for now."_s, u"This is a revert of #1"_s,
                                    u"**Reverts** #1"_s, u"Reverts these:\r\n\r\n- #1 (breaks #9)\r\n"_s,
                                    u"Reverts "_s + History::oidOf(u"[CINN] Add a cache (#1)"_s).left(9)})
            row(qPrintable(body.simplified()), u"Revert the cache"_s, body, true);
        for (const QString &title : {u"Revert the workaround for #1"_s, u"Revert the flag of PR #1"_s,
                                     u"Revert #1 except its tests"_s, u"Undo stack, after #1"_s, u"Reland #1"_s})
            row(qPrintable(title), title, {}, false);
        row("spared", u"Revert the lock"_s, u"So that we need not revert #1"_s, false);
        row("an unknown diff", u"Revert D77: blamed"_s, {}, false);
        row("conventional, partly", u"revert: part of #1"_s, {}, false);
        row("a count", u"Revert 1 flag"_s, {}, false);
        row("another repository", u"Revert the cache"_s, u"Reverts org/other#1"_s, false);
        row("something shipped", u"Revert \"[CINN] Add a cache\""_s, u"Reverts org/repo#99"_s, false);
        row("partly, in the title", u"Revert part of the cache"_s, u"Reverts #1"_s, false);
        row("partly, in the body", u"Revert \"[CINN] Add a cache\""_s, u"Partially reverts #1"_s, false);
        row("partly, in Chinese", u"回退 #1 的部分改动"_s, {}, false);
        row("and more", u"Rewrite the cache"_s, u"Reverts #1 and adds a lock instead."_s, false);
        row("only mentioned", u"Fix the cache"_s, u"So that we need not revert #1"_s, false);
        row("a word that starts alike", u"Revertible cache, see #1"_s, {}, false);
    }

    void revertsAreRecognised() { compareFates(); }

    void historiesAreSettled_data()
    {
        addColumns();
        const History reverted = History().squash(1, u"A"_s).squash(2, u"Revert \"A\""_s, u"Reverts #1"_s);
        addHistory("re-land", History(reverted).squash(3, u"Reland \"A\""_s, u"Reverts #2"_s), "1:reverted 2:revert 3");
        const History back = History(reverted).squash(3, u"Revert \"Revert \"A\"\""_s);
        addHistory("revert of a revert", back, "1:reverted 2:revert 3");
        addHistory("and of that", History(back).squash(4, u"Revert \"Revert \"Revert \"A\"\"\""_s),
                   "1:reverted 2:revert 3:reverted 4:revert");
        addHistory("named as at first", History(back).squash(4, u"Revert #1 again"_s),
                   "1:reverted 2:revert 3:reverted 4:revert");
        addHistory("re-land named as at first", History(reverted).squash(3, u"[Reland] A"_s).squash(4, u"Revert #1"_s),
                   "1:reverted 2:revert 3:reverted 4:revert");
        addHistory("released, reverted and reapplied",
                   History().squash(2, u"Revert \"A\""_s).commit(reverting(u"Reapply \"A\""_s, u"Revert \"A\" (#2)"_s)),
                   "2:reverted commit:revert");
        addHistory("same title again", History(reverted).squash(3, u"A"_s), "1:reverted 2:revert 3");
        addHistory("two at once", History().squash(1, u"A"_s).squash(2, u"B"_s).squash(3, u"Revert #1 and #2"_s),
                   "1:reverted 2:reverted 3:revert");
        addHistory("one of them shipped", History().squash(1, u"A"_s).squash(3, u"Revert #1, #99"_s), "1:reverted 3");

        const History two = History().squash(1, u"A"_s).squash(2, u"B"_s);
        addHistory("two bare", History(two).squash(3, u"Revert PRs 1 and 2"_s), "1:reverted 2:reverted 3:revert");
        addHistory("two quoted", History(two).squash(3, u"Back out \"A\" & \"B\""_s), "1:reverted 2:reverted 3:revert");
        addHistory("two quoted, one shipped", History(two).squash(3, u"Revert \"A (#1)\", and \"C (#9)\""_s),
                   "1:reverted 2 3");
        addHistory("quotes in a title",
                   History().squash(1, u"Take \"a\" and \"b\""_s).squash(2, u"Revert \"Take \"a\" and \"b\"\""_s),
                   "1:reverted 2:revert");
        addHistory("a diff by its trailer",
                   History()
                       .pull(1, u"A"_s)
                       .commit(u"A (#1)\n\nDifferential Revision: D5"_s, 1)
                       .commit(u"Revert D5: blamed"_s),
                   "1:reverted commit:revert");
        addHistory("a vague word in what is cited",
                   History().squash(1, u"fix: drop some flags"_s).squash(2, u"revert: fix: drop some flags"_s),
                   "1:reverted 2:revert");
        addHistory("another repository's number",
                   History()
                       .squash(1, u"A"_s)
                       .commit(u"Vendored (#1)"_s)
                       .commit(reverting(u"Revert \"Vendored (#1)\""_s, u"Vendored (#1)"_s)),
                   "1 commit:reverted commit:revert");

        const History pushed = History().squash(1, u"A"_s).commit(reverting(u"Revert \"A (#1)\""_s, u"A (#1)"_s));
        addHistory("pushed revert", pushed, "1:reverted commit:revert");
        addHistory("landed again by a bot", History(pushed).commit(u"A again (#1)"_s, 1), "commit:revert 1");

        const History rebased = History().pull(1, u"A"_s).commit(u"Step 1"_s, 1).commit(u"Step 2"_s, 1);
        addHistory("one step of a rebase", History(rebased).commit(reverting(u"Revert \"Step 2\""_s, u"Step 2"_s)),
                   "1 commit");
        const QString merge = u"Merge pull request #1 from a/b"_s;
        addHistory("a merge commit", History(rebased).commit(merge, 1, true).commit(reverting(u"Undo it"_s, merge)),
                   "1:reverted commit:revert");
        addHistory(
            "a revert on the way",
            History().squash(1, u"A"_s).pull(2, u"Better A"_s).commit(reverting(u"Better A (#2)"_s, u"A (#1)"_s), 2),
            "1 2");
    }

    void historiesAreSettled() { compareFates(); }

    void aRelandReadsAsWhatItBringsBack()
    {
        const History reverted = History().squash(1, u"A"_s).squash(2, u"Revert #1"_s);
        for (const History &history :
             {History(reverted).squash(3, u"Revert #2"_s), History().squash(3, u"Revert \"Revert \"A (#1)\" (#2)\""_s),
              History().squash(3, u"revert: revert: A"_s)})
            QCOMPARE(history.draft().release->changes.last().tidyTitle, u"A"_s);
        QCOMPARE(History(reverted).squash(3, u"Reapply \"A (#1)\""_s).draft().release->changes.last().line(true),
                 u"A"_s);
        const QString single = u"Revert \"Rollback support for transactions\""_s;
        QCOMPARE(History().squash(3, single).draft().release->changes.last().tidyTitle, single);
    }

    void releasedChangesAreLeftOut_data()
    {
        addColumns();
        const History two = History().squash(1, u"A"_s).squash(2, u"B"_s);
        const History picked = History(two).released().squash(11, u"[release] A"_s, {}, 1);
        addHistory("backport", picked, "1:already-released 2");
        addHistory("backport withdrawn", History(picked).squash(12, u"Revert it"_s, u"Reverts #11"_s), "1 2");
        addHistory("picked and pushed", History(two).released().commit(u"B (#2)"_s, 2), "1 2:already-released");
        addHistory("several in one",
                   History(two).released().pull(11, u"Picks"_s).commit(u"Picks (#11)\n\n* A (#1)\r\n\n* B (#2)"_s, 11),
                   "1:already-released 2:already-released");
        addHistory("with -x",
                   History().commit(u"Fix"_s).released().commit(
                       u"Fix it\n\n(cherry picked from commit %1)"_s.arg(History::oidOf(u"Fix"_s))),
                   "commit:already-released");
        addHistory("picked to both",
                   History().squash(21, u"[new] A"_s, {}, 1).released().squash(11, u"[old] A"_s, {}, 1),
                   "21:already-released");
        addHistory("ported forward", History().squash(21, u"A"_s, {}, 11).released().squash(11, u"A on the branch"_s),
                   "21:already-released");
        addHistory("reverted since",
                   History().squash(1, u"A"_s).squash(2, u"Revert #1"_s).released().squash(11, u"[old] A"_s, {}, 1),
                   "1:already-released 2");
        addHistory("reverted on both",
                   History()
                       .squash(1, u"A"_s)
                       .squash(2, u"Revert #1"_s)
                       .released()
                       .squash(11, u"[old] A"_s, {}, 1)
                       .squash(12, u"[old] Revert #1"_s, {}, 2),
                   "1:reverted 2:revert");
    }

    void releasedChangesAreLeftOut() { compareFates(); }

    void titlesAreTidied_data()
    {
        QTest::addColumn<QString>("title");
        QTest::addColumn<QString>("tidy");
        const auto row = [](const char *title, const char *tidy = nullptr) {
            QTest::newRow(title) << QString::fromUtf8(title) << QString::fromUtf8(tidy ? tidy : title);
        };
        row("【Hackathon 9th No.12】为 Paddle 新增 API", "为 Paddle 新增 API");
        row("[Cherry-Pick][CINN] Fix fusion", "[CINN] Fix fusion");
        row("[CINN][release/3.3] Fix fusion", "[CINN] Fix fusion");
        row("[0-size Tensor No.38、39] Support sum", "[0-size Tensor] Support sum");
        row("【complex op】No.19 add solve -part", "【complex op】 add solve");
        row("Update the advisory, test=document_fix", "Update the advisory");
        row("【快乐开源】：修复文档", "修复文档");
        row("Clean up flags [WIP] [part 2]", "Clean up flags");
        row("[PIR]  Keep two spaces");
        row("[Mono 2] is no task number");
        row("Index x[a1]");
        row("[Hackathon No.3]");
    }

    void titlesAreTidied()
    {
        QFETCH(QString, title);
        QTEST(tidyTitle(title, paddleProfile().notes), "tidy");
    }
};

PRDESK_TEST(ChangesTest)

} // namespace prdesk

#include "tst_changes.moc"
