#include "files/filestab.h"

#include "domain/tr.h"
#include "files/diffpane.h"
#include "kit/controls.h"
#include "kit/keymap.h"
#include "kit/labels.h"
#include "kit/panels.h"
#include "kit/picker.h"
#include "live/reading/showndiff.h"
#include "review/reviewsession.h"
#include "review/sidebyside.h"
#include "rules/ci/blame.h"
#include "rules/review/answers.h"
#include "rules/versions/diffwording.h"
#include "secondround/secondround.h"

#include <QStackedWidget>

#include <algorithm>
#include <utility>

namespace prdesk {
namespace {

enum FilesPage { AllChangesPage, SinceReviewPage, SecondRoundPage };

} // namespace

FilesTab::FilesTab(ReviewSession &session, QWidget *parent)
    : DetailTab(parent),
      m_session(session),
      m_shown(new ShownDiff(session.desk(), session.reviewing(), this)),
      m_newer(new Banner),
      m_caveat(new Banner),
      m_stack(new QStackedWidget),
      m_empty(new EmptyState),
      m_diff(new DiffPane(session, *m_shown)),
      m_round(new SecondRound(session))
{
    QVBoxLayout *column = makeColumn(this, 0, 0);
    column->addWidget(m_titleBar = buildTitleBar());
    buildToolBar(makePaneHeader(column));
    for (Banner *banner : {m_newer, m_caveat}) {
        banner->setFlush(true);
        column->addWidget(banner);
    }
    column->addWidget(m_stack, 1);
    for (QWidget *pane : std::initializer_list<QWidget *>{m_empty, m_diff, m_round})
        m_stack->addWidget(pane);
    m_empty->setFocusPolicy(Qt::ClickFocus);
    setFocusProxy(m_empty);
    m_keys.append({Qt::CTRL | Qt::Key_R, [this] { m_shown->isOutdated() ? catchUp({}) : void(); }});
    claimKeys(this, m_keys);
    // A list would take them for the start of a row's name.
    claimKeys(m_round->focusProxy(), m_keys);

    connect(&session, &ReviewSession::diffWanted, this, qOverload<>(&QWidget::setFocus));
    connect(&session.shell(), &Shell::fullWindowChanged, this, &FilesTab::fitToWindow);
    connect(m_shown, &ShownDiff::replaced, this, &FilesTab::adoptDiff);
    connect(m_diff, &DiffPane::refreshed, this, &FilesTab::showProgress);
    connect(m_round, &SecondRound::restWanted, m_pages->segment(SinceReviewPage), &QAbstractButton::click);
    connect(m_round, &SecondRound::lineWanted, this, [this](const QString &path, int line) {
        m_wanted = {path, line};
        m_pages->segment(AllChangesPage)->click();
    });
}

void FilesTab::showDetail(const DetailPtr &detail)
{
    if (!m_shown->newest() || m_shown->newest()->pull.number != detail->pull.number) {
        m_pages->setCurrentIndex(AllChangesPage);
        m_markedHead.clear();
    }
    m_shown->follow(detail);
    m_title->setText(u"%1  #%2"_s.arg(detail->pull.title, QString::number(detail->pull.number)));
    const bool reviewed = !reviewedCommit().isEmpty();
    m_pages->segment(SinceReviewPage)->setEnabled(reviewed);
    m_pages->segment(SinceReviewPage)
        ->setToolTip(reviewed ? QString() : Tr::tr("You have not reviewed this pull request yet."));
    const bool hasRound = m_pages->currentIndex() == SecondRoundPage || hasSecondRound(*detail, m_session.viewer());
    m_pages->segment(SecondRoundPage)->setEnabled(hasRound);
    m_pages->segment(SecondRoundPage)->setVisible(hasRound);
    m_commits->setEnabled(detail->pull.commits.size() > 1);
    if (std::exchange(m_roundWanted, 0) == detail->pull.number)
        m_pages->segment(SecondRoundPage)->click();
    showState();
}

void FilesTab::showSecondRound(int number)
{
    m_roundWanted = number;
    if (const DetailPtr shown = m_shown->newest(); shown && shown->pull.number == number)
        showDetail(shown);
}

QString FilesTab::reviewedCommit() const
{
    return lastReviewedCommit(m_shown->newest()->pull, m_session.viewer());
}

void FilesTab::choosePage(int page)
{
    const DiffRange range{.since = page == SinceReviewPage ? reviewedCommit() : QString()};
    // Asking what followed a review is asking for the newest code.
    if (page != AllChangesPage && m_shown->isOutdated())
        m_shown->catchUp(range);
    else
        showRange(range);
    setFocus();
}

void FilesTab::chooseCommits()
{
    const QList<Commit> &commits = m_shown->pinned()->pull.commits;
    QList<PickerItem> items{
        {.text = Tr::tr("All changes"), .icon = u"diff"_s, .checked = m_shown->range() == DiffRange()}};
    const auto add = [&](const QString &text, const QString &icon, const Commit &commit, const DiffRange &range) {
        items.append({.text = text,
                      .detail = shortCommit(commit.oid),
                      .icon = icon,
                      .checked = range == m_shown->range(),
                      .data = QStringList{range.since, range.until}});
    };
    for (qsizetype index = 0; index < commits.size(); ++index)
        add(commits[index].headline, u"commit"_s, commits[index], {commits.value(index - 1).oid, commits[index].oid});
    for (qsizetype index = 1; index < commits.size() - 1; ++index)
        add(Tr::tr("From “%1” on").arg(commits[index].headline), u"clock"_s, commits[index], {commits[index - 1].oid});
    auto *picker = new Picker(Tr::tr("Show a commit, or all from one on"), items, this);
    connect(picker, &Picker::picked, this, [this](const PickerItem &item) {
        m_pages->setCurrentIndex(AllChangesPage);
        showRange({item.data.toStringList().value(0), item.data.toStringList().value(1)});
    });
    picker->popupCentered();
}

void FilesTab::showRange(const DiffRange &range)
{
    range == m_shown->range() ? adoptDiff() : m_shown->setRange(range);
}

void FilesTab::catchUp(const DiffRange &range)
{
    if (m_pages->currentIndex() != SecondRoundPage || range != DiffRange())
        m_pages->setCurrentIndex(AllChangesPage);
    m_shown->catchUp(range);
    setFocus();
}

void FilesTab::adoptDiff()
{
    const PullRequest &pull = m_shown->pinned()->pull;
    const std::optional<PullDiff> &diff = m_shown->diff();
    const bool toTheEnd = m_shown->range().until.isEmpty();
    // Asked for before the diff is there, so that viewed files do not fold under the reader's eyes.
    if (const QString head = diff && toTheEnd ? diff->head : pull.headOid; std::exchange(m_markedHead, head) != head)
        m_session.viewed().follow(pull.number, head);
    if (diff && toTheEnd)
        m_session.noteSeenCommit(pull.number, diff->head);
    showState();
    if (diff && m_wanted)
        m_diff->goToLine(m_wanted->first, m_wanted->second);
    if (diff)
        m_wanted.reset();
}

void FilesTab::showState()
{
    const std::optional<PullDiff> &diff = m_shown->diff();
    showCaveats();
    showProgress();
    if (m_pages->currentIndex() == SecondRoundPage) {
        m_round->showDetail(m_shown->pinned());
        return showPane(m_round);
    }
    if (diff && !diff->files.isEmpty())
        return showPane(m_diff);
    if (!m_shown->problem().isEmpty()) {
        m_empty->setContent(u"warning"_s, Tr::tr("The diff could not be fetched"), m_shown->problem());
        m_empty->addButton(Tr::tr("Try again"), [this] { m_shown->catchUp(m_shown->range()); });
    } else if (!diff) {
        m_empty->setContent(u"diff"_s, Tr::tr("Loading the diff…"));
    } else if (diff->since == diff->head) {
        m_empty->setContent(u"check-circle"_s, Tr::tr("Nothing was pushed since your last review"));
    } else {
        m_empty->setContent(u"diff"_s, Tr::tr("No files changed"));
    }
    showPane(m_empty);
}

void FilesTab::showCaveats()
{
    const std::optional<PullDiff> &diff = m_shown->diff();
    const PullRequest &pinned = m_shown->pinned()->pull;
    if (m_shown->isOutdated()) {
        const bool pushed = m_shown->newest()->pull.headOid != pinned.headOid;
        m_newer->showMessage(
            Tone::Accent,
            pushed ? Tr::tr("There is a newer commit. You are still reading %1, and your verdict is on that.")
                         .arg(shortCommit(pinned.headOid))
                   : Tr::tr("The base branch was changed, so there is a newer diff."));
        if (pushed)
            m_newer->addButton(Tr::tr("Show what is new"), [this, since = pinned.headOid] { catchUp({since}); });
        m_newer->addButton(Tr::tr("Update (%1)").arg(keyText(KeyScope::Review, u"Ctrl+R"_s)), [this] { catchUp({}); });
    } else {
        m_newer->hide();
    }

    const bool read = diff && m_pages->currentIndex() != SecondRoundPage;
    QStringList caveats = read ? caveatsOf(*diff) : QStringList();
    if (read && diff->problem.isEmpty() && m_shown->range().until.isEmpty() && diff->head != pinned.headOid)
        caveats << Tr::tr("This diff is newer than the last sync, so threads may sit beside their lines.");
    if (caveats.isEmpty())
        return m_caveat->hide();
    m_caveat->showMessage(Tone::Warning, caveats.join(u' '));
    if (!diff->problem.isEmpty())
        m_caveat->addButton(Tr::tr("Try again"), [this] { m_shown->catchUp(m_shown->range()); });
}

void FilesTab::showProgress()
{
    if (!m_shown->pinned())
        return;
    const bool chosen = m_pages->currentIndex() == AllChangesPage && m_shown->range() != DiffRange();
    m_pages->segment(AllChangesPage)->setText(chosen ? Tr::tr("Chosen commits") : Tr::tr("All changes"));
    const QList<PendingComment> comments = m_session.pending().comments(m_shown->pinned()->pull.number);
    const auto pending = int(std::ranges::count(comments, false, &PendingComment::isDraft));
    m_review->setText(pending == 0 ? Tr::tr("Review…") : Tr::tr("Review with %Ln comments…", nullptr, pending));

    const std::optional<PullDiff> &diff = m_shown->diff();
    if (!diff || m_pages->currentIndex() == SecondRoundPage)
        return m_size->setText({});
    FileChange sum;
    for (const FileChange &file : diff->files) {
        sum.additions += file.additions;
        sum.deletions += file.deletions;
    }
    QStringList parts{diff->since.isEmpty() ? shortCommit(diff->head)
                                            : shortCommit(diff->since) + u" → "_s + shortCommit(diff->head),
                      u"+%L1 −%L2"_s.arg(sum.additions).arg(sum.deletions),
                      Tr::tr("%L1 of %Ln files viewed", nullptr, diff->files.size()).arg(m_diff->viewedCount())};
    if (m_shown->whiteSpace() == WhiteSpace::Ignore)
        parts << Tr::tr("white space ignored");
    m_size->setText(parts.join(u"  ·  "));
}

/// The focus stays in the tab while a diff is loading.
void FilesTab::showPane(QWidget *pane)
{
    for (QToolButton *tool : std::as_const(m_diffTools))
        tool->setEnabled(pane == m_diff);
    if (focusProxy() == pane)
        return;
    const bool hadFocus = m_stack->isAncestorOf(window()->focusWidget());
    m_stack->setCurrentWidget(pane);
    setFocusProxy(pane);
    if (hadFocus)
        setFocus();
}

} // namespace prdesk
