#include "shell/detailpane.h"

#include "domain/text.h"
#include "domain/tr.h"
#include "items/list/cells.h"
#include "items/list/columns.h"
#include "kit/controls.h"
#include "kit/labels.h"
#include "kit/panels.h"
#include "list/pullpills.h"
#include "list/statusmarks.h"
#include "rules/maintain/merging.h"
#include "rules/review/turns.h"

#include <QAbstractScrollArea>
#include <QScrollBar>
#include <QStackedWidget>
#include <QTabBar>

namespace prdesk {
namespace {

Pill turnPill(const PullSummary &pull)
{
    const bool open = pull.state == PullState::Open;
    const StatusMark mark = open ? turnMark(pull.turn) : stateMark(pull);
    const QString span =
        open ? specOf(ListColumn::Waiting).text(pull) : timeAgo(pull.closedAt, QDateTime::currentDateTimeUtc());
    const QString sentence = open ? turnSentence(pull.turn) : pullStateText(pull);
    return {.text = span.isEmpty() ? sentence : u"%1 · %2"_s.arg(sentence, span), .tone = mark.tone, .icon = mark.icon};
}

void setBadge(QTabBar *bar, int index, const QString &text)
{
    auto *badge = static_cast<PillRow *>(bar->tabButton(index, QTabBar::RightSide));
    if ((badge ? badge->pills().first().text : QString()) == text)
        return;
    bar->setTabButton(index, QTabBar::RightSide, nullptr);
    delete badge;
    if (text.isEmpty())
        return;
    badge = new PillRow;
    badge->setPills({{.text = text}});
    badge->setFixedSize(badge->sizeHint());
    badge->setAttribute(Qt::WA_TransparentForMouseEvents);
    bar->setTabButton(index, QTabBar::RightSide, badge);
}

} // namespace

DetailPane::DetailPane(QWidget *parent)
    : QWidget(parent),
      m_header(new QWidget),
      m_state(new IconLabel({}, Tone::Neutral, 18)),
      m_title(new TextLabel({}, TextRole::Title, TextLabel::Overflow::Elide)),
      m_numberText(new TextLabel({}, TextRole::Muted)),
      m_turn(new PillRow),
      m_facts(new TextLabel({}, TextRole::Small, TextLabel::Overflow::Elide)),
      m_pills(new PillRow),
      m_notes(new PillRow),
      m_setAside(new Banner),
      m_tools(makeRow(nullptr, 0, 0)),
      m_buttons(makeRow(nullptr, 0, Space::S)),
      m_bar(new QTabBar),
      m_stack(new QStackedWidget),
      m_waiting(new EmptyState)
{
    setAccessibleName(Tr::tr("Details"));
    m_title->setObjectName(u"detailTitle"_s);
    m_title->setFixedHeight(m_title->fontMetrics().height() + Space::S);
    m_facts->setFixedHeight(m_turn->sizeHint().height());
    m_bar->setAccessibleName(Tr::tr("Details"));
    m_notes->setObjectName(u"decisionNotes"_s);
    m_setAside->setFlush(true);
    m_bar->setDrawBase(false);
    m_bar->setExpanding(false);
    m_stack->addWidget(m_waiting);
    m_stack->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_stack->setMinimumHeight(4 * RowHeight);

    QHBoxLayout *heading = makeRow(nullptr);
    heading->setContentsMargins(Space::Xl, Space::M, Space::M, Space::Xs);
    heading->addWidget(m_state);
    heading->addWidget(m_title);
    heading->addWidget(m_numberText);
    heading->addStretch(1);
    heading->addLayout(m_tools);
    QHBoxLayout *facts = makeRow(nullptr, 0, Space::L);
    facts->setContentsMargins(Space::Xl, 0, Space::Xl, Space::Xs);
    facts->addWidget(m_turn);
    facts->addWidget(m_facts);
    facts->addStretch(1);
    facts->addWidget(m_pills);
    QHBoxLayout *tabs = makeRow(nullptr);
    tabs->setContentsMargins(Space::S, 0, Space::L, 0);
    tabs->addWidget(m_bar, 0, Qt::AlignBottom);
    tabs->addStretch(1);
    tabs->addWidget(m_notes);
    tabs->addLayout(m_buttons);
    tabs->addStrut(ControlHeight + Space::L);
    QVBoxLayout *header = makeColumn(m_header, 0, 0);
    header->addLayout(heading);
    header->addLayout(facts);
    header->addWidget(m_setAside);
    header->addLayout(tabs);
    header->addWidget(makeDivider());
    QVBoxLayout *column = makeColumn(this, 0, 0);
    column->addWidget(m_header);
    column->addWidget(m_stack, 1);
    // An explicit minimum lets the pane be narrower than its buttons' words, which it then drops.
    setMinimumWidth(480);
    connect(m_bar, &QTabBar::currentChanged, this, &DetailPane::tabChanged);
    connect(m_bar, &QTabBar::currentChanged, this, &DetailPane::feedCurrentTab);
    // The last pull request's tab stays for a moment, since the next usually loads sooner than a blank would flash.
    m_loadingDelay.setSingleShot(true);
    m_loadingDelay.setInterval(200);
    connect(&m_loadingDelay, &QTimer::timeout, this, &DetailPane::showWaiting);
    m_waiting->setFocusPolicy(Qt::ClickFocus);
    forgetProblem();
}

void DetailPane::addTab(const TabEntry &tab)
{
    const auto place =
        std::find_if(m_tabs.cbegin(), m_tabs.cend(), [&](const Tab &other) { return other.entry.order > tab.order; });
    const int index = int(place - m_tabs.cbegin());
    m_tabs.insert(index, {.entry = tab});
    m_bar->insertTab(index, tab.title);
    m_bar->updateGeometry();
}

void DetailPane::addButton(QAction *action)
{
    QToolButton *button = makeActionButton(action);
    button->setFocusPolicy(Qt::TabFocus);
    m_buttons->addWidget(button);
}

void DetailPane::addTool(QAction *action)
{
    QToolButton *button = makeIconButton({}, action->text());
    button->setDefaultAction(action);
    m_tools->addWidget(button);
}

void DetailPane::showPull(const PullSummary &pull, const DetailPtr &detail, const Repository &repository,
                          const Taxonomy &taxonomy)
{
    const StatusMark state = stateMark(pull);
    m_state->setIcon(state.icon, state.tone);
    m_state->setToolTip(pullStateText(pull));
    m_title->setText(pull.title);
    m_numberText->setText(u"#%1"_s.arg(pull.number));
    m_turn->setPills({turnPill(pull)});
    m_turn->setMinimumWidth(std::min(m_turn->sizeHint().width(), minimumWidth() * 2 / 3));
    m_pills->setPills(classPillsOf(pull, Facet::Category, taxonomy) + classPillsOf(pull, Facet::Type, taxonomy)
                      + labelPillsOf(pull, repository.labels));
    QString facts = Tr::tr("%1 · into %2 · opened %3")
                        .arg(pull.author, pull.base, timeAgo(pull.createdAt, QDateTime::currentDateTimeUtc()));
    if (detail && detail->pull.additions + detail->pull.deletions > 0)
        facts += u" · +%1 −%2"_s.arg(detail->pull.additions).arg(detail->pull.deletions);
    m_facts->setText(facts);
    if (pull.problem.isEmpty())
        m_setAside->hide();
    else
        m_setAside->showMessage(Tone::Warning, problemText(pull));

    if (std::exchange(m_number, pull.number) != pull.number || detail)
        forgetProblem();
    if (std::exchange(m_detail, detail) == detail)
        return;
    showNotes();
    if (!detail) {
        m_loadingDelay.start();
        return;
    }
    m_loadingDelay.stop();
    for (int index = 0; index < m_tabs.size(); ++index) {
        if (const auto &badge = m_tabs[index].entry.badge)
            setBadge(m_bar, index, badge(*detail));
    }
    fitButtons();
    feedCurrentTab();
}

void DetailPane::showNotes()
{
    QList<Pill> pills;
    if (m_detail && m_detail->pull.state == PullState::Open) {
        for (const QString &note : decisionNotes(*m_detail))
            pills.append({.text = note, .tone = Tone::Warning, .icon = u"warning"_s});
    }
    m_notes->setPills(pills);
}

void DetailPane::showProblem(const Error &error)
{
    if (m_detail)
        return;
    m_waiting->setContent(u"warning"_s, Tr::tr("The details could not be read"), error.message);
    m_waiting->addButton(Tr::tr("Try again"), [this] { emit retryRequested(); });
    showWaiting();
}

void DetailPane::forgetProblem()
{
    m_waiting->setContent({}, {}, Tr::tr("Loading…"));
}

void DetailPane::showWaiting()
{
    for (int index = 0; index < m_tabs.size(); ++index)
        setBadge(m_bar, index, {});
    showInStack(m_waiting);
}

void DetailPane::feedCurrentTab()
{
    if (!m_detail || !isVisible())
        return;
    Tab &tab = m_tabs[m_bar->currentIndex()];
    if (!tab.widget)
        m_stack->addWidget(tab.widget = tab.entry.create());
    showInStack(tab.widget);
    if (std::exchange(tab.shown, m_detail) != m_detail)
        tab.widget->showDetail(tab.shown);
}

void DetailPane::showInStack(QWidget *widget)
{
    if (m_stack->currentWidget() == widget)
        return;
    const bool hadFocus = m_stack->isAncestorOf(window()->focusWidget());
    m_stack->setCurrentWidget(widget);
    if (hadFocus)
        widget->setFocus();
}

void DetailPane::selectTab(const QString &id)
{
    for (int index = 0; index < m_tabs.size(); ++index) {
        if (m_tabs[index].entry.id == id)
            m_bar->setCurrentIndex(index);
    }
}

void DetailPane::stepTab(int step)
{
    m_bar->setCurrentIndex((m_bar->currentIndex() + step + m_bar->count()) % m_bar->count());
}

void DetailPane::focusTab()
{
    m_stack->currentWidget()->setFocus();
}

void DetailPane::scrollTab(int halves)
{
    const QAbstractScrollArea *largest = nullptr;
    const auto areaOf = [](const QWidget *widget) { return widget ? widget->width() * widget->height() : 0; };
    for (const auto *view : m_stack->currentWidget()->findChildren<QAbstractScrollArea *>()) {
        if (view->isVisible() && view->verticalScrollBar()->maximum() > 0 && areaOf(view) > areaOf(largest))
            largest = view;
    }
    if (QScrollBar *bar = largest ? largest->verticalScrollBar() : nullptr)
        bar->setValue(bar->value() + halves * bar->pageStep() / 2);
}

void DetailPane::fitButtons()
{
    const auto buttonAt = [this](int index) { return static_cast<QToolButton *>(m_buttons->itemAt(index)->widget()); };
    int wanted = m_bar->sizeHint().width() + Space::Xxl;
    for (int index = 0; index < m_buttons->count(); ++index)
        wanted += fontMetrics().horizontalAdvance(buttonAt(index)->text()) + 2 * Space::Xxl + Space::Xs;
    for (int index = 0; index < m_buttons->count(); ++index)
        buttonAt(index)->setToolButtonStyle(wanted <= width() ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
}

void DetailPane::showEvent(QShowEvent *)
{
    feedCurrentTab();
}

void DetailPane::resizeEvent(QResizeEvent *)
{
    fitButtons();
}

} // namespace prdesk
