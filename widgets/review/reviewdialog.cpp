#include "review/reviewdialog.h"

#include "domain/tr.h"
#include "domain/writes/kinds.h"
#include "kit/controls.h"
#include "kit/labels.h"
#include "kit/panels.h"
#include "review/composer.h"
#include "review/reviewsession.h"
#include "rules/ci/blame.h"
#include "rules/review/answers.h"

#include <QShortcut>

#include <algorithm>
#include <array>

namespace prdesk {
namespace {

constexpr std::array verdictChoices{ReviewState::Approved, ReviewState::ChangesRequested, ReviewState::Commented};

QString reviewCaveat(const PullDetail &detail, const QString &commit)
{
    if (commit != detail.pull.headOid)
        return Tr::tr("The newest commit is not the one whose diff you read. Open the Files tab again to review it.");
    const auto open = std::ranges::count_if(detail.discussions, &Discussion::isOpen);
    return open == 0 ? QString() : Tr::tr("%Ln discussions are still open.", nullptr, open);
}

} // namespace

ReviewDialog::ReviewDialog(ReviewSession &session, const PullDetail &detail, QWidget *parent)
    : QDialog(parent),
      m_number(detail.pull.number),
      m_commit(session.seenCommit(detail.pull)),
      m_verdict(new SegmentedSwitch({Tr::tr("Approve"), Tr::tr("Request changes"), Tr::tr("Comment")})),
      m_composer(new Composer(session, Composer::Size::Tall))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Review #%1").arg(m_number));
    resize(560, 340);
    const QString whyNot = whyNotJudge(detail.pull, session.viewer());

    QVBoxLayout *column = makeColumn(this, Space::Xl, Space::L);
    column->addWidget(new TextLabel(detail.pull.title, TextRole::Heading, TextLabel::Overflow::Elide));
    QHBoxLayout *row = makeRow(nullptr);
    column->addLayout(row);
    row->addWidget(m_verdict);
    row->addStretch();
    row->addWidget(new TextLabel(Tr::tr("On commit %1").arg(shortCommit(m_commit)), TextRole::Muted));
    auto *banner = new Banner;
    column->addWidget(banner);
    column->addWidget(m_composer, 1);
    if (const QString caveat = whyNot.isEmpty() ? reviewCaveat(detail, m_commit) : whyNot; !caveat.isEmpty())
        banner->showMessage(Tone::Warning, caveat);

    for (int index = 0; index < int(verdictChoices.size()); ++index) {
        QAbstractButton *segment = m_verdict->segment(index);
        const QKeySequence key(Qt::CTRL | Qt::Key(Qt::Key_1 + index));
        segment->setEnabled(whyNot.isEmpty() || verdictChoices[index] == ReviewState::Commented);
        segment->setToolTip(segment->isEnabled() ? key.toString(QKeySequence::NativeText) : whyNot);
        connect(new QShortcut(key, this), &QShortcut::activated, segment, &QAbstractButton::click);
    }
    m_verdict->setCurrentIndex(whyNot.isEmpty() ? 0 : 2);
    aimComposer();
    m_composer->setFocus();

    connect(m_verdict, &SegmentedSwitch::currentChanged, this, &ReviewDialog::aimComposer);
    connect(m_composer, &Composer::sent, this, [this, &session] {
        accept();
        emit session.reviewed(m_number);
    });
    connect(m_composer, &Composer::left, this, &QDialog::reject);
}

void ReviewDialog::aimComposer()
{
    const ReviewState verdict = verdictChoices[m_verdict->currentIndex()];
    const bool approves = verdict == ReviewState::Approved;
    m_composer->setTarget({.place = reviewPlace(m_number),
                           .hint = approves ? Tr::tr("A word with it, if you like. Ctrl+Enter sends.")
                                            : Tr::tr("What you have to say. Ctrl+Enter sends."),
                           .verb = m_verdict->segment(m_verdict->currentIndex())->text(),
                           .mayBeEmpty = approves,
                           .write = [this, verdict](const QString &text) {
                               return SubmitReview{
                                   .number = m_number, .verdict = verdict, .commit = m_commit, .text = text};
                           }});
}

} // namespace prdesk
