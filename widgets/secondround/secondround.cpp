#include "secondround/secondround.h"

#include "domain/tr.h"
#include "kit/controls.h"
#include "kit/panels.h"
#include "live/desk.h"
#include "review/localkeys.h"
#include "review/reviewsession.h"
#include "review/sidebyside.h"
#include "rules/review/answers.h"
#include "rules/versions/diffwording.h"
#include "secondround/checkpane.h"

#include <QListView>
#include <QStackedWidget>

namespace prdesk {

using Decision = Checklist::Decision;

SecondRound::SecondRound(ReviewSession &session, QWidget *parent)
    : QWidget(parent),
      m_session(session),
      m_model(new ThreadListModel(this)),
      m_caveat(new Banner),
      m_list(new QListView),
      m_stack(new QStackedWidget),
      m_pane(new CheckPane(session)),
      m_verdict(new EmptyState)
{
    QVBoxLayout *column = makeColumn(this, 0, 0);
    column->addWidget(m_caveat);
    column->addWidget(sideBySide(m_list, m_stack), 1);
    m_caveat->setFlush(true);
    m_stack->addWidget(m_pane);
    m_stack->addWidget(m_verdict);
    dressThreadList(m_list, m_model);
    m_list->setAccessibleName(Tr::tr("Second round"));
    setFocusProxy(m_list);

    const auto accept = [this] { decide(Decision::Accepted); };
    const auto reopen = [this] { decide(Decision::Reopened); };
    claimKeys(m_list, {{Qt::Key_X, accept},
                       {Qt::Key_R, reopen},
                       {Qt::Key_Return, [this] { activate(); }},
                       {Qt::Key_PageDown, [this] { m_pane->turnPage(1); }},
                       {Qt::Key_PageUp, [this] { m_pane->turnPage(-1); }}});
    connect(m_pane, &CheckPane::accepted, this, accept);
    connect(m_pane, &CheckPane::reopened, this, reopen);
    connect(m_pane, &CheckPane::diffWanted, this, &SecondRound::activate);
    connect(m_pane, &CheckPane::replyEnded, this, [this](bool sent) {
        m_list->setFocus();
        if (sent)
            advance();
    });
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, &SecondRound::showCurrent);
    connect(&session.desk(), &Desk::outboxChanged, this, &SecondRound::showCurrent);
}

void SecondRound::showDetail(const DetailPtr &detail)
{
    const DetailPtr before = m_checklist.detail();
    const QStringList asks = m_checklist.asks();
    if (m_checklist.isPast(*detail, m_session.viewer())) {
        m_checklist = {};
        m_model->setRows({});
    }
    m_checklist.setDetail(detail, m_session.viewer());
    if (m_model->rows().isEmpty() || before->pull.headOid != detail->pull.headOid || asks != m_checklist.asks())
        load();
    refresh();
}

void SecondRound::load()
{
    m_loading.cancel();
    m_problem.clear();
    m_loading = m_session.reviewing().loadRound(m_checklist.detail(), m_checklist.asks(), this,
                                                [this](const Result<Round> &round) {
                                                    if (round)
                                                        m_checklist.setRound(*round);
                                                    else
                                                        m_problem = round.error().message;
                                                    refresh();
                                                });
    showCaveat();
}

void SecondRound::refresh()
{
    const QString shown = m_model->rows().value(m_list->currentIndex().row()).id;
    const bool fresh = m_model->rows().isEmpty();
    m_model->setRows(m_checklist.rows());
    m_list->setCurrentIndex(m_model->index(fresh ? 0 : std::max(m_model->rowOf(shown), 0)));
    showCurrent();
    showCaveat();
}

Checklist::Item SecondRound::current() const
{
    return m_checklist.items().value(m_list->currentIndex().row());
}

void SecondRound::showCurrent()
{
    if (!m_list->currentIndex().isValid())
        return;
    if (const Checklist::Item item = current(); item.kind == Checklist::Kind::Verdict) {
        showVerdict();
    } else {
        m_pane->showItem(m_checklist, item);
        m_stack->setCurrentWidget(m_pane);
    }
}

void SecondRound::showCaveat()
{
    const std::optional<Round> &round = m_checklist.round();
    const QString caveats = round ? caveatsOf(round->rest).join(u' ') : QString();
    if (!m_problem.isEmpty()) {
        m_caveat->showMessage(Tone::Warning, Tr::tr("The code could not be compared. %1").arg(m_problem));
        m_caveat->addButton(Tr::tr("Try again"), [this] { load(); });
    } else if (!caveats.isEmpty()) {
        m_caveat->showMessage(Tone::Warning, caveats);
    } else {
        m_caveat->hide();
    }
}

void SecondRound::showVerdict()
{
    const std::optional<Round> &round = m_checklist.round();
    const QString base =
        round && round->rest.replayed ? Tr::tr("The base branch’s own changes were left out.") : QString();
    if (!round && m_problem.isEmpty())
        m_verdict->setContent(u"sync"_s, Tr::tr("Comparing the code…"));
    else if (m_checklist.verdict() == ReviewState::ChangesRequested)
        m_verdict->setContent(u"undo"_s, Tr::tr("The author has more to do"), m_checklist.tally());
    else if (m_checklist.verdict() == ReviewState::Approved)
        m_verdict->setContent(u"check-circle"_s, Tr::tr("You have accepted every answer, and seen every change"), base);
    else
        m_verdict->setContent(u"hourglass"_s, Tr::tr("Not everything is checked yet"), m_checklist.tally());
    if (round)
        m_verdict->addButton(Tr::tr("Finish the review (Enter)"), [this] { finish(); });
    m_stack->setCurrentWidget(m_verdict);
}

void SecondRound::decide(Decision decision)
{
    const Checklist::Item item = current();
    const bool accepted = decision == Decision::Accepted;
    if (item.kind == Checklist::Kind::Verdict || (item.kind == Checklist::Kind::File && !accepted))
        return;
    if (item.kind == Checklist::Kind::Ask && m_checklist.decisionOn(item) != decision)
        record(*findDiscussion(*m_checklist.detail(), item.id), accepted);
    m_checklist.decide(item, decision);
    refresh();
    accepted ? advance() : m_pane->startReply();
}

/// GitHub hears of it where it can. What it cannot keep is noted on this computer.
void SecondRound::record(const Discussion &ask, bool accepted)
{
    const PullRequest &pull = m_checklist.detail()->pull;
    const ReviewThread *thread = findThread(pull, ask.id);
    // The write of a decision made a moment ago may be neither in the outbox nor in the thread yet.
    const bool reverses = m_checklist.decisionOn(current()) != Decision::None;
    const bool writes =
        thread && thread->canResolve && (reverses || m_session.willBeResolved(pull.number, *thread) != accepted);
    if (writes)
        m_session.desk().submit({resolveWrite(pull.number, ask.id, accepted)});
    std::optional<DiscussionState> state = DiscussionState::AwaitingAuthor;
    if (accepted && writes)
        state.reset();
    else if (accepted)
        state = ask.isOpen() ? DiscussionState::Settled : ask.state;
    m_session.reviewing().overrule(pull.number, ask, state);
}

void SecondRound::advance()
{
    m_list->setCurrentIndex(m_model->index(m_checklist.nextRow(m_list->currentIndex().row())));
}

void SecondRound::activate()
{
    const Checklist::Item item = current();
    const AskedCode code = m_checklist.codeOf(item);
    if (item.kind == Checklist::Kind::Verdict)
        finish();
    else if (item.kind == Checklist::Kind::File)
        emit lineWanted(item.id, 0);
    else if (code.path.isEmpty())
        emit restWanted();
    else
        emit lineWanted(code.path, code.lines.first);
}

void SecondRound::finish()
{
    if (!m_checklist.round())
        return;
    m_session.noteSeenCommit(m_checklist.detail()->pull.number, m_checklist.round()->rest.head);
    m_session.openReviewDialog(m_checklist.verdict());
}

} // namespace prdesk
