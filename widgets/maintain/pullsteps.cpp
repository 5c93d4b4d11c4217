#include "maintain/pullsteps.h"

#include "domain/profile/profile.h"
#include "domain/text.h"
#include "domain/tr.h"
#include "domain/writes/kinds.h"
#include "kit/controls.h"
#include "kit/labels.h"
#include "kit/picker.h"
#include "labeling/previewdialog.h"
#include "live/desk.h"
#include "maintain/mergedialog.h"
#include "review/reviewsession.h"
#include "rules/maintain/merging.h"
#include "rules/maintain/steps.h"
#include "shell/dialogs/dialogparts.h"
#include "shell/shell.h"

#include <QFileDialog>
#include <QPointer>
#include <QPushButton>

#include <algorithm>

namespace prdesk {

namespace {

PickerItem personItem(const QString &name, const QString &detail, bool chosen)
{
    return {.text = name, .detail = detail, .icon = u"person"_s, .checked = chosen, .data = name};
}

/// Offers whatever name is typed, too.
Picker *pickPerson(const QString &placeholder, const QList<PickerItem> &items, QWidget *parent)
{
    auto *picker = new Picker(placeholder, items, parent);
    picker->setExtraItems([items](const QString &typed) {
        const QStringList names = reviewerNames({typed}).value_or({});
        const auto isListed = [&names](const PickerItem &item) { return isSamePerson(item.text, names.first()); };
        return names.size() != 1 || std::ranges::any_of(items, isListed) ? QList<PickerItem>()
                                                                         : QList{personItem(names.first(), {}, false)};
    });
    picker->popupCentered();
    return picker;
}

} // namespace

PullSteps::PullSteps(ReviewSession &session)
    : QObject(&session), m_session(session), m_maintaining(session.desk(), this)
{}

void PullSteps::submit(const QList<Write> &writes)
{
    m_session.desk().submit(writes, [self = QPointer(this), write = writes.first()](bool stored) {
        if (!self || !stored)
            return;
        self->m_session.announce(Tr::tr("Queued: %1").arg(write.description()));
        emit self->taken(write.number());
    });
}

void PullSteps::confirm(const QString &title, const QString &text, const QString &verb, const QList<Write> &writes)
{
    auto *dialog = new QDialog(&m_session.shell());
    QVBoxLayout *column = startDialog(dialog, title, 480);
    column->addWidget(new TextLabel(inertLine(text), TextRole::Body, TextLabel::Overflow::Wrap));
    QPushButton *agree = makeButton(verb, ButtonLook::Primary);
    finishDialog(dialog, column, agree);
    // As for a merge, a plain Enter is too easily pressed in passing.
    agree->setDefault(false);
    agree->setToolTip(Tr::tr("Ctrl+Enter"));
    dialog->addAction(QString(), Qt::CTRL | Qt::Key_Return, agree, &QPushButton::click);
    connect(agree, &QPushButton::clicked, dialog, &QDialog::accept);
    connect(dialog, &QDialog::accepted, this, [this, writes] { submit(writes); });
    dialog->open();
}

void PullSteps::merge(const PullDetail &detail)
{
    const PullRequest &pull = detail.pull;
    auto *dialog = new MergeDialog(m_maintaining, {pull.number, pull.title, m_session.seenCommit(pull), pull.base},
                                   &m_session.shell());
    connect(dialog, &MergeDialog::diffWanted, &m_session, &ReviewSession::showDiff);
    connect(dialog, &MergeDialog::merged, this, [this](const MergeResult &result) {
        m_session.announce(mergeResultText(result));
        emit taken(result.offer.number);
    });
    dialog->open();
}

void PullSteps::allow(const PullDetail &detail)
{
    const QList<Write> writes = allowWrites(detail);
    if (const QString warning = allowWarning(detail.pull); !warning.isEmpty())
        confirm(writes.first().description(), warning, Tr::tr("Allow CI"), writes);
    else
        submit(writes);
}

void PullSteps::chooseReviewers(const PullDetail &detail)
{
    m_maintaining.suggestReviewers(detail, [this, pull = detail.pull](const QList<ReviewerSuggestion> &suggested) {
        if (m_session.selectedNumber() == pull.number)
            pickReviewer(pull, suggested);
    });
}

void PullSteps::pickReviewer(const PullRequest &pull, const QList<ReviewerSuggestion> &suggested)
{
    QList<PickerItem> items;
    for (const ReviewerSuggestion &one : suggested) {
        items << personItem(one.login, {}, false);
        items.last().reason = QString(one.why).remove(u'`');
    }
    for (const ReviewRequest &request : pull.requests)
        items << personItem(request.name, Tr::tr("asked; choose to stop asking"), true);
    const Picker *picker =
        pickPerson(Tr::tr("Ask for a review: choose, or type a login or ORG/SLUG"), items, &m_session.shell());
    connect(picker, &Picker::picked, this, [this, number = pull.number, author = pull.author](const PickerItem &item) {
        const QStringList names{item.data.toString()};
        if (isSamePerson(names.first(), author))
            m_session.announce(Tr::tr("%1 is the author, and cannot be asked to review.").arg(author));
        else
            submit({item.checked ? Write(RemoveReviewers{number, names}) : Write(RequestReviewers{number, names})});
    });
}

void PullSteps::chooseAssignee(const PullDetail &detail)
{
    QStringList people = QStringList{m_session.viewer()} + detail.pull.assignees + QStringList{detail.pull.author}
                         + detail.summary.reviewers;
    people.removeDuplicates();
    people.removeIf(isDeletedAccount);
    QList<PickerItem> items;
    for (const QString &login : std::as_const(people))
        items << personItem(login, login == m_session.viewer() ? Tr::tr("You") : QString(),
                            detail.pull.assignees.contains(login));
    const Picker *picker = pickPerson(Tr::tr("Assign or unassign: choose, or type a login"), items, &m_session.shell());
    connect(picker, &Picker::picked, this, [this, number = detail.pull.number](const PickerItem &item) {
        submit({SetAssignee{number, item.data.toString(), !item.checked}});
    });
}

// It asks, since it cannot be undone and one key starts it.
void PullSteps::updateBranch(const PullDetail &detail)
{
    const Write write = UpdateBranch{detail.pull.number, detail.pull.headOid};
    confirm(
        write.description(),
        Tr::tr("This merges %1 into the branch. CI runs again, and approvals may be dismissed.").arg(detail.pull.base),
        Tr::tr("Update the branch"), {write});
}

void PullSteps::toggleDraft(const PullDetail &detail)
{
    submit({SetDraft{detail.pull.number, !detail.pull.draft}});
}

void PullSteps::checkOut(const PullDetail &detail)
{
    checkOutIn(detail.pull.number, {});
}

void PullSteps::checkOutIn(int number, const QString &folder)
{
    const auto chooseClone = [this, number] {
        auto *dialog = new QFileDialog(&m_session.shell(), Tr::tr("Choose the folder of your clone"));
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setFileMode(QFileDialog::Directory);
        dialog->setOption(QFileDialog::ShowDirsOnly);
        connect(dialog, &QFileDialog::fileSelected, this,
                [this, number](const QString &path) { checkOutIn(number, path); });
        dialog->open();
    };
    const Job job = m_maintaining.checkOut(number, folder, [this, folder, chooseClone](const Result<QString> &done) {
        if (done)
            m_session.announce(*done);
        else if (folder.isEmpty() && done.error().kind == Error::Kind::BadInput)
            chooseClone();
        else
            m_session.shell().announce(done.error().message, Tr::tr("Another clone…"), chooseClone);
    });
    m_session.shell().announce(Tr::tr("Fetching #%1").arg(number), Tr::tr("Cancel"), [job] { Job(job).cancel(); });
}

void PullSteps::preview(const QList<SummaryPtr> &pulls, StalledRequest::Action action)
{
    const auto plan = [this, pulls, action](bool sayWhy, QObject *context, const BatchRunner::OnPlan &done) {
        const SavedReply &closing = m_session.desk().profile().maintainer.closing;
        return m_maintaining.planStalled(pulls, {action, sayWhy ? std::optional(closing) : std::nullopt}, context,
                                         done);
    };
    auto *dialog = new PreviewDialog(
        *m_session.shell().findChild<BatchRunner *>(), plan,
        action == StalledRequest::Action::Close ? Tr::tr("Say why in a comment") : QString(), &m_session.shell());
    connect(dialog, &QDialog::accepted, this, [this, number = pulls.first()->number] { emit taken(number); });
    dialog->open();
}

} // namespace prdesk
