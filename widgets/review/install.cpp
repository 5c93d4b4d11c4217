#include "domain/tr.h"
#include "kit/keymap.h"
#include "review/attention.h"
#include "review/followupspage.h"
#include "review/outboxdialog.h"
#include "review/outboxindicator.h"
#include "review/reviewsession.h"
#include "review/threadstab.h"
#include "review/turnnotifier.h"
#include "shell/featurecommand.h"
#include "shell/features.h"

namespace prdesk {
namespace {

void addReviewViews(Shell &shell, ReviewSession *session)
{
    shell.addTab({.id = u"threads"_s,
                  .order = 20,
                  .title = Tr::tr("Threads"),
                  .badge =
                      [](const PullDetail &detail) {
                          const PullSummary &row = detail.summary;
                          return row.totalThreads == 0 ? QString()
                                                       : u"%1/%2"_s.arg(row.openThreads).arg(row.totalThreads);
                      },
                  .create = [session] { return new ThreadsTab(*session); }});
    shell.addPage(
        {.id = u"follow-ups"_s, .order = 5, .title = Tr::tr("Follow-ups"), .icon = u"follow-up"_s, .create = [session] {
             return new FollowUpsPage(*session);
         }});
}

void addPullCommands(Shell &shell, ReviewSession *session)
{
    const auto goTo = [session](const DiscussionWish &where) {
        return [session, where] {
            DiscussionWish wish = where;
            wish.number = session->selectedNumber();
            session->showDiscussion(wish);
        };
    };
    const auto review = [session] { session->openReviewDialog(); };
    const auto resolveDone = [session] {
        session->withSelectedPull([session](const PullDetail &detail) { session->resolveDone(detail); });
    };
    const QList<QAction *> forOne{
        addFeatureCommand(shell, {Tr::tr("Review…"), u"check-circle"_s, u"V"_s, ActionPlace::PullMenu}, review),
        addFeatureCommand(shell, {Tr::tr("Comment"), u"comment"_s, u"C"_s, ActionPlace::PullMenu},
                          goTo({.reply = true})),
        addFeatureCommand(shell, {Tr::tr("Next open thread"), u"chevron-down"_s, u"N"_s, ActionPlace::PullMenu},
                          goTo({.step = 1})),
        addFeatureCommand(shell, {Tr::tr("Previous open thread"), u"chevron-up"_s, u"Shift+N"_s, ActionPlace::PullMenu},
                          goTo({.step = -1})),
        addFeatureCommand(shell, {Tr::tr("Review the diff"), u"diff"_s, u"D"_s, ActionPlace::PullMenu},
                          [session] { session->showDiff(); }),
        addFeatureCommand(shell,
                          {Tr::tr("Resolve every “Done” whose lines changed"), u"check"_s, {}, ActionPlace::PullMenu},
                          resolveDone),
    };
    forOne.first()->setObjectName(u"review"_s);
    auto *attention = new Attention(*session);
    const QList<QAction *> forAny{
        addFeatureCommand(shell, {Tr::tr("Snooze…"), u"snooze"_s, u"Z"_s, ActionPlace::SelectionBar},
                          [attention] { attention->chooseSnooze(); }),
        addFeatureCommand(shell, {Tr::tr("Mark as unread or read"), u"dot"_s, u"Shift+U"_s, ActionPlace::PullMenu},
                          [attention] { attention->toggleUnread(); }),
    };
    forAny.first()->setObjectName(u"snooze"_s);
    const auto enable = [&shell, forOne, forAny] {
        const qsizetype selected = shell.selectedPulls().size();
        for (QAction *action : forOne)
            action->setEnabled(selected == 1);
        for (QAction *action : forAny)
            action->setEnabled(selected > 0);
    };
    QObject::connect(&shell, &Shell::selectionChanged, session, enable);
    enable();
}

void describeReviewKeys(Shell &shell)
{
    shell.describeKey(KeyScope::Review, u"R"_s, Tr::tr("Reply to the thread"));
    shell.describeKey(KeyScope::Review, u"X"_s, Tr::tr("Resolve or unresolve the thread, or dismiss a remark"));
    shell.describeKey(KeyScope::Review, u"H"_s, Tr::tr("Hand a remark to the author"));
    shell.describeKey(KeyScope::Review, u"Shift+S"_s, Tr::tr("Set the thread’s state"));
    shell.describeKey(KeyScope::Review, u"Ctrl+."_s, Tr::tr("Insert a saved reply"));
    shell.describeKey(KeyScope::Review, u"Ctrl+G"_s, Tr::tr("Suggest a change to the lines"));
    shell.describeKey(KeyScope::Review, u"Ctrl+Shift+P"_s, Tr::tr("Preview what you wrote, or edit it again"));
    shell.describeKey(KeyScope::Review, u"Ctrl+Enter"_s, Tr::tr("Send what you wrote"));
    shell.describeKey(KeyScope::Review, u"Ctrl+Shift+Enter"_s, Tr::tr("Send a comment on lines at once"));
}

} // namespace

void installReview(Shell &shell)
{
    auto *session = new ReviewSession(shell);
    addReviewViews(shell, session);
    addPullCommands(shell, session);
    describeReviewKeys(shell);
    new TurnNotifier(*session);

    QAction *showOutbox = addFeatureCommand(shell, {Tr::tr("Outbox"), u"outbox"_s, {}, ActionPlace::MainMenu},
                                            [session] { (new OutboxDialog(*session, &session->shell()))->open(); });
    auto *indicator = new OutboxIndicator(*session);
    QObject::connect(indicator, &QToolButton::clicked, showOutbox, &QAction::trigger);
    shell.addIndicator(indicator);
}

} // namespace prdesk
