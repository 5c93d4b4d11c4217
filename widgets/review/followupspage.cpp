#include "review/followupspage.h"

#include "domain/text.h"
#include "domain/tr.h"
#include "kit/controls.h"
#include "kit/icons.h"
#include "kit/labels.h"
#include "kit/panels.h"
#include "kit/picker.h"
#include "live/desk.h"
#include "review/commentlist.h"
#include "review/localkeys.h"
#include "review/reviewsession.h"
#include "review/sidebyside.h"
#include "rules/review/answers.h"
#include "shell/shell.h"

#include <QHeaderView>
#include <QScrollArea>
#include <QScrollBar>
#include <QSplitter>
#include <QStackedWidget>
#include <QTreeWidget>

#include <algorithm>

namespace prdesk {
namespace {

enum FollowUpColumn { AskedColumn, PullColumn, AuthorColumn, WhenColumn };

QTreeWidgetItem *followUpItem(const FollowUp &followUp)
{
    const QDateTime now = QDateTime::currentDateTimeUtc();
    const QList<Comment> &comments = followUp.discussion.comments;
    QString when = timeAgo(comments.last().at, now);
    if (followUp.tick) {
        when = followUp.tick->doneIn > 0
                   ? Tr::tr("Done in #%1").arg(followUp.tick->doneIn)
                   : Tr::tr("Done %1", "%1 is a time, such as 2 d ago").arg(timeAgo(followUp.tick->at, now));
    }
    auto *item = new QTreeWidgetItem({excerptOf(comments.first()),
                                      u"#%1 %2"_s.arg(QString::number(followUp.number), inertLine(followUp.title)),
                                      inertLine(followUp.author), when});
    item->setIcon(AskedColumn, followUp.tick ? themedIcon(u"check-circle"_s, Tone::Good) : themedIcon(u"follow-up"_s));
    item->setIcon(PullColumn, followUp.merged ? themedIcon(u"pull-merged"_s, Tone::Merged)
                                              : themedIcon(u"pull-open"_s, Tone::Good));
    item->setToolTip(AskedColumn, plainToolTip(followUp.discussion.why));
    return item;
}

PickerItem pullChoice(int number, const QString &title)
{
    return {.text = u"#%1 %2"_s.arg(QString::number(number), title), .icon = u"link"_s, .data = number};
}

} // namespace

FollowUpsPage::FollowUpsPage(ReviewSession &session, QWidget *parent)
    : QWidget(parent),
      m_session(session),
      m_filter(new SegmentedSwitch({Tr::tr("Due"), Tr::tr("Done")})),
      m_tick(makeButton({}, ButtonLook::Primary)),
      m_link(makeButton(Tr::tr("Done in…"), ButtonLook::Normal, u"link"_s)),
      m_open(makeButton(Tr::tr("Open discussion"), ButtonLook::Normal, u"thread"_s)),
      m_stack(new QStackedWidget),
      m_empty(new EmptyState(u"follow-up"_s, Tr::tr("Looking for follow-ups…"))),
      m_list(new QTreeWidget),
      m_comments(new CommentList(session))
{
    QVBoxLayout *column = makeColumn(this, 0, 0);
    QHBoxLayout *header = makePaneHeader(column);
    header->addWidget(m_filter);
    header->addStretch();
    for (QPushButton *button : {m_open, m_link, m_tick})
        header->addWidget(button);
    column->addWidget(m_stack, 1);
    m_stack->addWidget(m_empty);
    m_stack->addWidget(buildContent());
    m_link->setToolTip(Tr::tr("Tick it off, naming the pull request that did it"));
    setFocusProxy(m_empty);
    showCurrent();

    m_reloadSoon.setSingleShot(true);
    m_reloadSoon.setInterval(1000);
    const auto outdate = [this] {
        if (isVisible() && !m_reloadSoon.isActive())
            m_reloadSoon.start();
    };
    connect(&session.desk(), &Desk::pullsChanged, this, outdate);
    connect(&session.desk(), &Desk::pullsReloaded, this, outdate);
    connect(&m_reloadSoon, &QTimer::timeout, this, &FollowUpsPage::reload);
    connect(m_filter, &SegmentedSwitch::currentChanged, this, &FollowUpsPage::showFollowUps);
    connect(m_list, &QTreeWidget::currentItemChanged, this, &FollowUpsPage::showCurrent);
    connect(m_list, &QTreeWidget::doubleClicked, this, &FollowUpsPage::openCurrent);
    connect(m_tick, &QPushButton::clicked, this, &FollowUpsPage::toggleTick);
    connect(m_link, &QPushButton::clicked, this, &FollowUpsPage::chooseLink);
    connect(m_open, &QPushButton::clicked, this, &FollowUpsPage::openCurrent);
    claimKeys(m_list, {{Qt::Key_Space, [this] { toggleTick(); }}, {Qt::Key_Return, [this] { openCurrent(); }}});
}

QWidget *FollowUpsPage::buildContent()
{
    dressTree(m_list);
    m_list->setAccessibleName(Tr::tr("Follow-ups"));
    m_list->setHeaderLabels({Tr::tr("What was asked"), Tr::tr("Pull request"), Tr::tr("Author"), Tr::tr("When")});
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setDefaultSectionSize(140);
    for (const FollowUpColumn wide : {AskedColumn, PullColumn})
        m_list->header()->setSectionResizeMode(wide, QHeaderView::Stretch);

    auto *body = new QWidget;
    QVBoxLayout *column = makeColumn(body, Space::Xl);
    column->addWidget(m_comments);
    column->addStretch();
    QScrollArea *scroll = makeScrollingPane(body);
    scroll->setAccessibleName(Tr::tr("Comments"));

    auto *splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(m_list);
    splitter->addWidget(scroll);
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({600, 400});
    return splitter;
}

void FollowUpsPage::showEvent(QShowEvent *)
{
    setFocus();
    reload();
}

void FollowUpsPage::reload()
{
    m_loading.cancel();
    m_loading = m_session.reviewing().loadFollowUps(this, [this](const Result<QList<FollowUp>> &found) {
        m_all = found.value_or({});
        showFollowUps();
        if (!found) {
            m_empty->setContent(u"warning"_s, Tr::tr("The follow-ups could not be read"), found.error().message);
            m_empty->addButton(Tr::tr("Try again"), [this] { reload(); });
        }
    });
}

void FollowUpsPage::showFollowUps()
{
    const bool wantsDone = m_filter->currentIndex() == 1;
    const QString currentId = current() ? current()->discussion.id : QString();
    int row = std::max(m_list->currentIndex().row(), 0);
    const int top = m_list->verticalScrollBar()->value();
    m_list->clear();
    m_shown = m_all;
    m_shown.removeIf([wantsDone](const FollowUp &followUp) { return followUp.tick.has_value() != wantsDone; });
    for (const FollowUp &followUp : std::as_const(m_shown)) {
        if (followUp.discussion.id == currentId)
            row = m_list->topLevelItemCount();
        m_list->addTopLevelItem(followUpItem(followUp));
    }
    m_list->setCurrentItem(m_list->topLevelItem(std::min(row, m_list->topLevelItemCount() - 1)));
    m_list->verticalScrollBar()->setValue(top);
    showCurrent();

    const qsizetype done = wantsDone ? m_shown.size() : m_all.size() - m_shown.size();
    m_filter->segment(0)->setText(Tr::tr("Due %1").arg(m_all.size() - done));
    m_filter->segment(1)->setText(Tr::tr("Done %1").arg(done));
    m_empty->setContent(u"follow-up"_s,
                        wantsDone ? Tr::tr("Nothing has been ticked off") : Tr::tr("No follow-up is due"),
                        Tr::tr("Work that is promised for a later pull request is listed here until you tick it off."));
    const bool hadFocus = hasFocus();
    m_stack->setCurrentIndex(m_shown.isEmpty() ? 0 : 1);
    setFocusProxy(m_shown.isEmpty() ? static_cast<QWidget *>(m_empty) : m_list);
    if (hadFocus)
        setFocus();
}

const FollowUp *FollowUpsPage::current() const
{
    const int row = m_list->currentIndex().row();
    return row >= 0 && row < m_shown.size() ? &m_shown[row] : nullptr;
}

void FollowUpsPage::showCurrent()
{
    const FollowUp *followUp = current();
    for (QPushButton *button : {m_open, m_link, m_tick})
        button->setEnabled(followUp);
    m_tick->setText(m_filter->currentIndex() == 1 ? Tr::tr("Make due again") : Tr::tr("Tick off"));
    if (followUp)
        m_comments->showComments(followUp->discussion.comments);
}

void FollowUpsPage::toggleTick()
{
    if (const FollowUp *followUp = current())
        setTick(*followUp,
                followUp->tick ? std::nullopt : std::optional(FollowUpTick{QDateTime::currentDateTimeUtc()}));
}

void FollowUpsPage::chooseLink()
{
    const FollowUp followUp = *current();
    // The author's later pull requests are the likely ones.
    QList<PickerItem> items;
    for (const SummaryPtr &row : m_session.desk().pulls()) {
        if (row->number > followUp.number && row->author == followUp.author)
            items << pullChoice(row->number, row->title);
    }
    std::ranges::sort(items, {}, [](const PickerItem &item) { return item.data.toInt(); });
    auto *picker = new Picker(Tr::tr("Choose a pull request, or type its number"), items, this);
    picker->setExtraItems([](QString typed) {
        const int number = typed.remove(u'#').toInt();
        return number > 0 ? QList{pullChoice(number, {})} : QList<PickerItem>();
    });
    connect(picker, &Picker::picked, this, [this, followUp](const PickerItem &item) {
        setTick(followUp, FollowUpTick{QDateTime::currentDateTimeUtc(), item.data.toInt()});
    });
    picker->popupCentered();
}

void FollowUpsPage::setTick(const FollowUp &followUp, const std::optional<FollowUpTick> &tick)
{
    const QString id = followUp.discussion.id;
    m_session.reviewing().tickFollowUp(followUp.number, id, tick);
    if (tick && !followUp.tick)
        m_session.shell().announce(Tr::tr("Ticked off."), Tr::tr("Undo"),
                                   [this, followUp] { setTick(followUp, std::nullopt); });
    m_loading.cancel();
    for (FollowUp &known : m_all) {
        if (known.discussion.id == id)
            known.tick = tick;
    }
    showFollowUps();
}

void FollowUpsPage::openCurrent()
{
    if (const FollowUp *followUp = current())
        m_session.showDiscussion({.number = followUp->number, .id = followUp->discussion.id});
}

} // namespace prdesk
