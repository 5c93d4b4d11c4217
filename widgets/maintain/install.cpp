#include "domain/profile/profile.h"
#include "domain/tr.h"
#include "kit/labels.h"
#include "live/desk.h"
#include "maintain/nextstepaction.h"
#include "maintain/pullsteps.h"
#include "review/reviewsession.h"
#include "shell/featurecommand.h"
#include "shell/features.h"

#include <algorithm>

namespace prdesk {

namespace {

using WhyNot = std::function<QString(const PullDetail &)>;

/// An action on the one selected pull request, which is disabled with the reason where the user may not take it.
QAction *addPullStep(ReviewSession &session, PullSteps &steps, const FeatureCommand &command,
                     void (PullSteps::*step)(const PullDetail &), const WhyNot &whyNot)
{
    const auto take = [&session, &steps, step, whyNot](const PullDetail &detail) {
        const QString why = whyNot(detail);
        why.isEmpty() ? (steps.*step)(detail) : session.announce(why);
    };
    QAction *action = addFeatureCommand(session.shell(), command, [&session, take] { session.withSelectedPull(take); });
    const auto enable = [&session, action, whyNot] {
        const DetailPtr &detail = session.desk().detail();
        const int number = session.selectedNumber();
        const QString why = number == 0                               ? Tr::tr("Select one pull request.")
                            : detail && detail->pull.number == number ? whyNot(*detail)
                                                                      : QString();
        action->setToolTip(plainToolTip(why.isEmpty() ? action->text() : why));
        action->setEnabled(why.isEmpty());
    };
    QObject::connect(&session.shell(), &Shell::selectionChanged, action, enable);
    for (const auto signal : {&Desk::detailChanged, &Desk::repositoryChanged, &Desk::outboxChanged})
        QObject::connect(&session.desk(), signal, action, enable);
    enable();
    return action;
}

/// Gives the action that nudges.
QAction *addBatchSteps(Shell &shell, PullSteps &steps)
{
    using enum StalledRequest::Action;
    QAction *nudge = addFeatureCommand(shell, {Tr::tr("Nudge…"), u"bell"_s, u"B"_s, ActionPlace::PullMenu},
                                       [&shell, &steps] { steps.preview(shell.selectedPulls(), Nudge); });
    QAction *close = addFeatureCommand(
        shell, {Tr::tr("Close or reopen…"), u"pull-closed"_s, u"Shift+X"_s, ActionPlace::PullMenu}, [&shell, &steps] {
            const QList<SummaryPtr> rows = shell.selectedPulls();
            steps.preview(rows, std::ranges::count(rows, PullState::Open, &PullSummary::state) > 0 ? Close : Reopen);
        });
    const auto enable = [&shell, nudge, close] {
        for (QAction *action : {nudge, close})
            action->setEnabled(!shell.selectedPulls().isEmpty());
    };
    QObject::connect(&shell, &Shell::selectionChanged, &steps, enable);
    enable();
    return nudge;
}

} // namespace

/// After the review, CI and labeling features, whose actions and batches it uses.
void installMaintaining(Shell &shell)
{
    ReviewSession &session = *shell.findChild<ReviewSession *>();
    PullSteps &steps = *new PullSteps(session);
    const Desk &desk = shell.desk();
    const auto add = [&](const QString &text, const QString &icon, const QKeySequence &key,
                         void (PullSteps::*step)(const PullDetail &), const WhyNot &whyNot) {
        return addPullStep(session, steps, {text, icon, key, ActionPlace::PullMenu}, step, whyNot);
    };
    const auto byRule = [&desk](QString (*whyNot)(const PullRequest &, const Repository &)) {
        return [&desk, whyNot](const PullDetail &detail) { return whyNot(detail.pull, desk.repository()); };
    };
    const auto whyNotAllowNow = [&desk](const PullDetail &detail) {
        const QList<Write> writes = allowWrites(detail);
        const auto isOnItsWay = [&writes](const OutboxEntry &entry) {
            return entry.isWaiting() && writes.contains(entry.write);
        };
        return std::ranges::any_of(desk.outbox(), isOnItsWay) ? Tr::tr("It is waiting in the outbox.")
                                                              : whyNotAllow(detail, desk.repository());
    };

    QMap<NextStep, QAction *> actions{{NextStep::Review, shell.findChild<QAction *>(u"review"_s)},
                                      {NextStep::Rerun, shell.findChild<QAction *>(u"rerunFailed"_s)},
                                      {NextStep::Snooze, shell.findChild<QAction *>(u"snooze"_s)},
                                      {NextStep::MendTemplate, shell.findChild<QAction *>(u"mendTemplate"_s)},
                                      {NextStep::CheckAnswers, shell.findChild<QAction *>(u"secondRound"_s)}};
    actions[NextStep::Merge] =
        add(Tr::tr("Merge…"), u"pull-merged"_s, u"M"_s, &PullSteps::merge, [&desk](const PullDetail &detail) {
            return whyNotMerge(detail.pull, desk.repository(), desk.profile().maintainer);
        });
    actions[NextStep::AllowCi] = add(Tr::tr("Allow CI"), u"play"_s, u"Shift+V"_s, &PullSteps::allow, whyNotAllowNow);
    actions[NextStep::ChooseReviewers] = add(Tr::tr("Choose reviewers…"), u"person-add"_s, u"I"_s,
                                             &PullSteps::chooseReviewers, byRule(whyNotChangeReviewers));
    add(Tr::tr("Assign people…"), u"person"_s, u"A"_s, &PullSteps::chooseAssignee, byRule(whyNotChangeReviewers));
    actions[NextStep::UpdateBranch] =
        add(Tr::tr("Update the branch…"), u"branch"_s, u"U"_s, &PullSteps::updateBranch, byRule(whyNotUpdateBranch));
    actions[NextStep::MarkReady] = add(Tr::tr("Mark as draft or ready"), u"pull-draft"_s, u"Shift+W"_s,
                                       &PullSteps::toggleDraft, byRule(whyNotSetDraft));
    actions[NextStep::CheckOut] =
        add(Tr::tr("Check out"), u"download"_s, u"Shift+C"_s, &PullSteps::checkOut, [&desk](const PullDetail &) {
            return desk.isDemo() ? Tr::tr("The demo's pull requests are in no clone.") : QString();
        });
    actions[NextStep::Nudge] = addBatchSteps(shell, steps);
    actions.removeIf([](QMap<NextStep, QAction *>::iterator entry) { return !entry.value(); });
    shell.addCommand(new NextStepAction(session, steps, actions), ActionPlace::PullButton);
}

} // namespace prdesk
