#include "demo/demo.h"
#include "domain/tr.h"
#include "kit/picker.h"
#include "kit/pills.h"
#include "list/pulltable.h"
#include "live/desk.h"
#include "support/registry.h"
#include "support/windowdriver.h"

#include <QApplication>
#include <QDialog>
#include <QListView>
#include <QPlainTextEdit>

#include <algorithm>

namespace prdesk {

class DemoMorningTest : public QObject
{
    Q_OBJECT

    static constexpr int patience = 30'000;

    QSet<QString> m_steps;
    QSet<QString> m_notes;

    /// Does what the step that `.` began is waiting for.
    static void finish(WindowDriver &window, const QString &step)
    {
        const auto isWriting = [] { return qobject_cast<QPlainTextEdit *>(QApplication::focusWidget()); };
        if (step == u"Merge…") {
            QTRY_VERIFY_WITH_TIMEOUT(window.shows(u"Nothing blocks it"_s), patience);
            window.press(Qt::Key_Return, Qt::ControlModifier);
        } else if (step == u"Review…") {
            QTRY_VERIFY_WITH_TIMEOUT(window.find<QDialog>(), patience);
            window.press(Qt::Key_Return, Qt::ControlModifier);
        } else if (step == u"Choose reviewers…" || step == u"Snooze…") {
            QTRY_VERIFY_WITH_TIMEOUT(window.find<Picker>(), patience);
            window.press(Qt::Key_Return);
        } else if (step == u"Answer") {
            QTRY_VERIFY_WITH_TIMEOUT(isWriting(), patience);
            window.type(u"Done."_s);
            window.press(Qt::Key_Return, Qt::ControlModifier);
        } else if (step.startsWith(u"Check") || step.startsWith(u"Read")) {
            const auto list = [] { return qobject_cast<QListView *>(QApplication::focusWidget()); };
            QTRY_VERIFY_WITH_TIMEOUT(list(), patience);
            // The second round goes on to its next item by itself.
            for (int left = window.shell().isFullWindow() ? list()->model()->rowCount() : 1; left > 0; --left)
                window.press(Qt::Key_X);
        }
        QTRY_VERIFY_WITH_TIMEOUT(!window.find<QDialog>(), patience);
    }

    /// Whether the step has changed its row, and the list shows that.
    static bool hasSettled(WindowDriver &window, const PullSummary &before)
    {
        const Desk &desk = window.desk();
        const auto facts = [](const PullSummary &row) {
            return std::tuple(row.turn.reason, row.turn.count, row.snoozed);
        };
        const auto isCurrent = [&](const SummaryPtr &row) { return row == desk.pull(row->number); };
        return facts(*desk.pull(before.number)) != facts(before)
               && std::ranges::none_of(desk.outbox(), &OutboxEntry::isWaiting)
               && std::ranges::all_of(window.shell().listedPulls(), isCurrent);
    }

    void workDown(WindowDriver &window)
    {
        const Shell &shell = window.shell();
        const Desk &desk = window.desk();
        const QAction &next = *shell.findChild<QAction *>(u"nextStep"_s);
        for (int taken = 0; !shell.listedPulls().isEmpty(); ++taken) {
            QVERIFY2(taken < 120, qPrintable(u"#%1 does not leave"_s.arg(shell.listedPulls().first()->number)));
            window.press(Qt::Key_Escape);
            window.press(Qt::Key_G);
            // The first may be a finished row, which stays while it is selected.
            if (shell.selectedPulls().first()->number != shell.listedPulls().first()->number)
                window.press(Qt::Key_J);
            const int number = shell.selectedPulls().first()->number;
            QTRY_VERIFY_WITH_TIMEOUT(desk.detail() && desk.detail()->pull.number == number && next.isEnabled(),
                                     patience);
            m_notes << window.window().findChild<PillRow *>(u"decisionNotes"_s)->accessibleName();
            const PullSummary before = *desk.pull(number);
            const QString step = next.iconText();
            m_steps << step;
            window.press(Qt::Key_Period);
            finish(window, step);
            if (QTest::currentTestFailed())
                return;
            QTRY_VERIFY2_WITH_TIMEOUT(hasSettled(window, before), qPrintable(u"#%1: %2"_s.arg(number).arg(step)),
                                      patience);
        }
    }

private slots:
    void yourTurnIsEmptiedByKeyboard()
    {
        const Sandbox sandbox;
        const Result<std::shared_ptr<Workspace>> demo = openDemo();
        VERIFY_OK(demo);
        WindowDriver window(sandbox, *demo);
        window.desk().goOnline();
        QTRY_VERIFY_WITH_TIMEOUT(window.shell().listedPulls().size() > 20, patience);
        workDown(window);
        if (window.find<PullTable>())
            window.press(Qt::Key_Period);
        QVERIFY(!window.find<PullTable>());
        QVERIFY(m_steps.contains({u"Merge…"_s, u"Choose reviewers…"_s, u"Allow CI"_s, u"Re-run"_s}));
        QVERIFY(m_notes.contains({u"2 benchmarks regressed"_s, u"1 follow-up was promised"_s}));

        // What failed again comes back once its log has been read.
        window.press(Qt::Key_F5);
        QTRY_VERIFY_WITH_TIMEOUT(m_steps.contains(u"Snooze…"_s) || !window.shell().listedPulls().isEmpty(), patience);
        workDown(window);
        QVERIFY(m_steps.contains(u"Snooze…"_s));
    }
};

PRDESK_TEST(DemoMorningTest)

} // namespace prdesk

#include "tst_demomorning.moc"
