#include "review/threadstab.h"

#include "domain/tr.h"
#include "kit/controls.h"
#include "kit/labels.h"
#include "kit/panels.h"
#include "live/desk.h"
#include "review/discussionview.h"
#include "review/localkeys.h"
#include "review/reviewsession.h"
#include "review/sidebyside.h"
#include "review/threadlist.h"

#include <QApplication>
#include <QListView>
#include <QStackedLayout>

#include <algorithm>

namespace prdesk {

ThreadsTab::ThreadsTab(ReviewSession &session, QWidget *parent)
    : DetailTab(parent),
      m_session(session),
      m_model(new ThreadListModel(this)),
      m_stack(new QStackedLayout(this)),
      m_counts(new TextLabel({}, TextRole::Muted, TextLabel::Overflow::Elide)),
      m_resolveDone(makeButton({}, ButtonLook::Flat, u"check"_s)),
      m_list(new QListView),
      m_view(new DiscussionView(session))
{
    m_stack->addWidget(sideBySide(buildListPane(), m_view));
    m_stack->addWidget(new EmptyState(u"sync"_s, Tr::tr("The conversation has not been fetched yet"),
                                      Tr::tr("It appears here once this pull request is synced.")));
    setFocusProxy(m_list);

    const auto reply = [this] { m_view->startReply(); };
    claimKeys(m_list, {{Qt::Key_R, reply},
                       {Qt::Key_Return, reply},
                       {Qt::Key_X, [this] { m_view->toggleResolved(); }},
                       {Qt::Key_H, [this] { m_view->handToAuthor(); }},
                       {Qt::SHIFT | Qt::Key_S, [this] { m_view->chooseState(); }}});
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, &ThreadsTab::showCurrent);
    connect(m_view, &DiscussionView::replyEnded, m_list, qOverload<>(&QWidget::setFocus));
    connect(m_view, &DiscussionView::remarkSorted, this, [this] {
        if (const int next = m_model->openRowBeside(m_list->currentIndex().row(), 1); next >= 0)
            selectRow(next);
        m_list->setFocus();
    });
    connect(m_resolveDone, &QPushButton::clicked, this, [this] { m_session.resolveDone(*m_detail); });
    connect(&session, &ReviewSession::discussionWanted, this, &ThreadsTab::followWish);
    connect(&session.desk(), &Desk::outboxChanged, this, &ThreadsTab::showCounts);
}

QWidget *ThreadsTab::buildListPane()
{
    dressThreadList(m_list, m_model);
    m_list->setAccessibleName(Tr::tr("Discussions"));
    m_resolveDone->setToolTip(Tr::tr("Resolve every “Done” whose lines changed"));

    auto *pane = new QWidget;
    QVBoxLayout *column = makeColumn(pane, 0, 0);
    QHBoxLayout *header = makePaneHeader(column);
    header->addWidget(m_counts, 1);
    header->addWidget(m_resolveDone);
    column->addSpacing(Space::Xs);
    column->addWidget(m_list, 1);
    return pane;
}

void ThreadsTab::showDetail(const DetailPtr &detail)
{
    const int shownRow = m_detail && m_detail->pull.number == detail->pull.number && m_stack->currentIndex() == 0
                             ? m_list->currentIndex().row()
                             : -1;
    const QString shownId = m_model->rows().value(shownRow).id;
    m_detail = detail;
    m_stack->setCurrentIndex(detail->pull.depth == PullRequest::Depth::Listed ? 1 : 0);
    m_model->setDetail(*detail, m_session.viewer(), m_session.seenBefore(*detail));
    showCounts();
    selectRow(shownRow < 0 ? 0 : std::max(m_model->rowOf(shownId), 0));
    followWish();
}

void ThreadsTab::showCounts()
{
    if (!m_detail)
        return;
    const QList<Discussion> &all = m_detail->discussions;
    const auto open = std::ranges::count_if(all, &Discussion::isOpen);
    m_counts->setText(all.isEmpty() ? Tr::tr("No discussions")
                                    : Tr::tr("%1 of %2 open").arg(QString::number(open), QString::number(all.size())));
    const qsizetype done = m_session.resolvableDone(*m_detail).size();
    m_resolveDone->setText(Tr::tr("Resolve %1 done").arg(done));
    m_resolveDone->setVisible(done > 0);
}

void ThreadsTab::selectRow(int row)
{
    if (row == m_list->currentIndex().row())
        showCurrent();
    else
        m_list->setCurrentIndex(m_model->index(row));
}

void ThreadsTab::showCurrent()
{
    if (m_list->currentIndex().isValid())
        m_view->showDiscussion(m_detail, m_model->rows()[m_list->currentIndex().row()].id);
}

void ThreadsTab::followWish()
{
    const std::optional<DiscussionWish> wish = m_detail ? m_session.takeWish(m_detail->pull.number) : std::nullopt;
    if (!wish)
        return;
    const int current = m_list->currentIndex().row();
    int row = m_model->rowOf(wish->id);
    if (wish->step != 0) {
        // The first press only brings the focus to the thread that is shown.
        const bool arriving = !isAncestorOf(QApplication::focusWidget()) && m_model->rows()[current].open;
        row = arriving ? current : m_model->openRowBeside(current, wish->step);
        if (row < 0)
            m_session.announce(Tr::tr("No discussion is open on this pull request."));
    }
    if (row >= 0)
        selectRow(row);
    m_list->setFocus();
    if (wish->reply)
        m_view->startReply();
}

} // namespace prdesk
