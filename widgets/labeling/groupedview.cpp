#include "labeling/groupedview.h"

#include "domain/prose.h"
#include "domain/text.h"
#include "domain/tr.h"
#include "items/classnames.h"
#include "kit/controls.h"
#include "kit/icons.h"
#include "kit/labels.h"
#include "kit/panels.h"
#include "labeling/labelingflow.h"
#include "live/desk.h"
#include "rules/suggest/advice.h"
#include "shell/shell.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMap>
#include <QPushButton>
#include <QScrollBar>
#include <QTreeWidget>

#include <algorithm>

namespace prdesk {

namespace {

enum ProposalColumn { ProposalTitleColumn, ConfidenceColumn, EvidenceColumn };
enum ProposalRole { ProposalNumberRole = Qt::UserRole, ProposalClassRole };

int numberOfRow(const QTreeWidgetItem &item)
{
    return item.data(0, ProposalNumberRole).toInt();
}

} // namespace

GroupedView::GroupedView(LabelingFlow &flow, const Advisor &advisor)
    : m_advisor(advisor),
      m_flow(flow),
      m_facet(new SegmentedSwitch({Tr::tr("Category"), Tr::tr("Type")})),
      m_toggle(makeButton(Tr::tr("Tick or untick"))),
      m_move(makeButton(Tr::tr("Move to…"))),
      m_accept(makeButton({}, ButtonLook::Primary)),
      m_banner(new Banner),
      m_tree(new QTreeWidget),
      m_empty(new EmptyState(u"hourglass"_s, Tr::tr("Learning from history")))
{
    m_tree->setHeaderLabels({Tr::tr("Suggestion"), Tr::tr("Confidence"), Tr::tr("Evidence")});
    m_tree->setAccessibleName(Tr::tr("Suggestions"));
    dressTree(m_tree);
    m_tree->setRootIsDecorated(true);
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setSectionResizeMode(ProposalTitleColumn, QHeaderView::Stretch);
    m_tree->setColumnWidth(EvidenceColumn, 340);
    m_tree->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_tree->installEventFilter(this);
    setFocusProxy(m_tree);

    QVBoxLayout *column = makeColumn(this, Space::Xl);
    QHBoxLayout *top = makeRow(nullptr);
    column->addLayout(top);
    top->addWidget(m_facet);
    top->addStretch();
    for (QPushButton *button : {m_toggle, m_move, m_accept}) {
        button->setFocusPolicy(Qt::NoFocus);
        top->addWidget(button);
    }
    column->addWidget(m_banner);
    column->addWidget(m_tree, 1);
    column->addWidget(m_empty, 1);
    column->addWidget(
        new TextLabel(Tr::tr("Shift+↑↓ selects a range · Space ticks it, or a whole group · letters move it to "
                             "another class · Ctrl+Enter accepts"),
                      TextRole::Small, TextLabel::Overflow::Elide));
    m_tree->hide();
    countTicks();

    connect(m_facet, &SegmentedSwitch::currentChanged, this, [this] {
        m_ticks.clear();
        m_moves.clear();
        m_tree->clear();
        regroup();
    });
    // What was just accepted teaches the model. But rows never move under a hand that is at work on them.
    connect(&advisor, &Advisor::suggesterChanged, this, [this] {
        if (isVisible() && m_ticks.isEmpty() && m_moves.isEmpty() && m_tree->selectedItems().isEmpty())
            regroup();
    });
    connect(m_toggle, &QPushButton::clicked, this, &GroupedView::toggleSelection);
    connect(m_move, &QPushButton::clicked, this, [this] { moveSelection({}); });
    connect(m_accept, &QPushButton::clicked, this, &GroupedView::acceptTicked);
    m_counting.setSingleShot(true);
    m_counting.callOnTimeout(this, &GroupedView::countTicks);
    connect(m_tree, &QTreeWidget::itemSelectionChanged, this, [this] { m_counting.start(0); });
    connect(m_tree, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem *item) {
        if (item->parent())
            m_ticks.insert(numberOfRow(*item), item->checkState(0) == Qt::Checked);
        m_counting.start(0);
    });
    connect(m_tree, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem *item) {
        if (item->parent())
            m_flow.shell().showPull(numberOfRow(*item));
    });
}

Facet GroupedView::facet() const
{
    return static_cast<Facet>(m_facet->currentIndex());
}

void GroupedView::setPulls(const QList<SummaryPtr> &pulls)
{
    if (std::exchange(m_pulls, pulls) != pulls || m_tree->isHidden())
        regroup();
}

void GroupedView::regroup()
{
    const std::optional<Suggester> current = m_advisor.suggester();
    if (!current)
        return;
    m_job.cancel();
    m_accept->setEnabled(false);
    const auto hasPaths = [](const SummaryPtr &pull) { return !pull->files.isEmpty(); };
    const Accuracy accuracy = current->accuracy(facet(), std::ranges::any_of(m_pulls, hasPaths));
    m_job = m_advisor.propose(m_pulls, facet(), this, [this, accuracy](const QList<Proposal> &proposals) {
        // A tick was given to a guess, and must not pass to another.
        QHash<int, QString> before;
        for (const auto &[pull, guess] : std::as_const(m_proposals))
            before.insert(pull->number, guess.name);
        for (const auto &[pull, guess] : proposals) {
            if (m_ticks.value(pull->number) && !m_moves.contains(pull->number)
                && before.value(pull->number) != guess.name)
                m_moves.insert(pull->number, before.value(pull->number));
        }
        m_proposals = proposals;
        m_accuracy = accuracy;
        showProposals();
    });
}

void GroupedView::showProposals()
{
    const QList<Proposal> &proposals = m_proposals;
    // The cursor stays where it was, so that the row after those that left comes next.
    const QTreeWidgetItem *next = m_tree->currentItem();
    while (next && (!next->parent() || (next->isSelected() && m_moves.contains(numberOfRow(*next)))))
        next = m_tree->itemBelow(next);
    const int nextNumber = next && next != m_tree->itemBelow(m_tree->topLevelItem(0)) ? numberOfRow(*next) : 0;

    QMap<QString, QTreeWidgetItem *> groups;
    QTreeWidgetItem *current = nullptr;
    for (const auto &[pull, guess] : proposals) {
        const QString name = m_moves.value(pull->number, guess.name);
        QTreeWidgetItem *&group = groups[name];
        if (!group) {
            group = new QTreeWidgetItem;
            group->setFlags(group->flags() | Qt::ItemIsAutoTristate);
            group->setFont(0, Theme::font(TextRole::Strong));
            group->setIcon(0, themedIcon(u"suggestion"_s, Tone::Accent));
        }
        const bool moved = name != guess.name;
        auto *item =
            new QTreeWidgetItem(group, {u"#%1  %2"_s.arg(QString::number(pull->number), inertLine(pull->title)),
                                        moved ? QString() : percentText(guess.confidence),
                                        moved ? Tr::tr("Your choice") : inertLine(guess.evidence.join(u" · "))});
        item->setData(0, ProposalNumberRole, pull->number);
        item->setData(0, ProposalClassRole, name);
        item->setCheckState(0, m_ticks.value(pull->number, guess.sure) ? Qt::Checked : Qt::Unchecked);
        item->setToolTip(EvidenceColumn, plainToolTip(moved ? QString() : guess.evidence.join(u'\n')));
        item->setFont(EvidenceColumn, Theme::font(TextRole::Small));
        group->setText(0, Tr::tr("%1?  (%2)")
                              .arg(inertLine(shownClass(m_flow.shell().desk().taxonomy(), facet(), name)),
                                   QString::number(group->childCount())));
        current = pull->number == nextNumber ? item : current;
    }
    const int scrolled = m_tree->verticalScrollBar()->value();
    const bool wasHidden = m_tree->isHidden();
    m_tree->clear();
    m_tree->addTopLevelItems(groups.values());
    m_tree->expandAll();
    m_tree->setCurrentItem(current ? current : m_tree->topLevelItem(0), 0, QItemSelectionModel::NoUpdate);
    m_tree->verticalScrollBar()->setValue(scrolled);
    m_tree->setVisible(!proposals.isEmpty());
    m_empty->setVisible(proposals.isEmpty());
    if (wasHidden && m_tree->isVisible() && !qobject_cast<QLineEdit *>(window()->focusWidget()))
        m_tree->setFocus();
    m_empty->setContent(u"check-circle"_s, Tr::tr("Nothing to suggest"),
                        Tr::tr("Each match has this class already, or nothing points to one."));
    if (proposals.isEmpty())
        m_banner->hide();
    else
        explain();
    countTicks();
}

void GroupedView::explain()
{
    const Accuracy &accuracy = m_accuracy;
    QStringList sentences{describeAccuracy(accuracy, facet())};
    sentences << (accuracy.threshold
                      ? Tr::tr("Guesses of %1 or more start ticked: %2 of those were right.")
                            .arg(percentText(*accuracy.threshold), percentText(accuracy.precision))
                      : Tr::tr("None start ticked, since no confidence has proved right nine times in ten."));
    if (m_proposals.size() == Advisor::mostProposals)
        sentences << Tr::tr("Only the first %1 are shown.").arg(Advisor::mostProposals);
    m_banner->showMessage(Tone::Neutral, joinSentences(sentences));
}

QList<ClassChoice> GroupedView::tickedChoices() const
{
    QList<ClassChoice> choices;
    for (QTreeWidgetItemIterator item(m_tree, QTreeWidgetItemIterator::Checked | QTreeWidgetItemIterator::NoChildren);
         *item; ++item) {
        choices.append(ClassChoice{.number = numberOfRow(**item)});
        ofFacet(choices.last(), facet()) = QStringList{(*item)->data(0, ProposalClassRole).toString()};
    }
    return choices;
}

void GroupedView::countTicks()
{
    const qsizetype count = tickedChoices().size();
    m_accept->setText(Tr::tr("Accept %1 ticked").arg(count));
    m_accept->setEnabled(count > 0);
    for (QPushButton *button : {m_toggle, m_move})
        button->setEnabled(m_tree->currentItem() != nullptr);
}

// A group stands for all its rows.
QList<QTreeWidgetItem *> GroupedView::selectedRows() const
{
    const bool hasSelection = !m_tree->selectedItems().isEmpty();
    const auto isChosen = [&](const QTreeWidgetItem *item) {
        return hasSelection ? item->isSelected() : item == m_tree->currentItem();
    };
    QList<QTreeWidgetItem *> own;
    QList<QTreeWidgetItem *> all;
    for (QTreeWidgetItemIterator item(m_tree, QTreeWidgetItemIterator::NoChildren); *item; ++item) {
        if (isChosen(*item))
            own << *item;
        if (isChosen((*item)->parent()))
            all << *item;
    }
    // A range that runs over a group's heading does not take in the rest of that group.
    return own.isEmpty() ? all : own;
}

void GroupedView::toggleSelection()
{
    const QList<QTreeWidgetItem *> rows = selectedRows();
    const bool allTicked =
        std::ranges::all_of(rows, [](const QTreeWidgetItem *row) { return row->checkState(0) == Qt::Checked; });
    for (QTreeWidgetItem *row : rows)
        row->setCheckState(0, allTicked ? Qt::Unchecked : Qt::Checked);
}

void GroupedView::moveSelection(const QString &typed)
{
    QList<int> numbers;
    for (const QTreeWidgetItem *row : selectedRows())
        numbers << numberOfRow(*row);
    if (numbers.isEmpty())
        return;
    m_flow.pickClass({facet()}, false, typed, [this, numbers](Facet, const QString &name) {
        for (const int number : numbers) {
            m_moves.insert(number, name);
            m_ticks.insert(number, true);
        }
        showProposals();
    });
}

void GroupedView::acceptTicked()
{
    const QList<ClassChoice> choices = tickedChoices();
    if (choices.isEmpty())
        return;
    m_flow.assign(choices, true);
    for (const ClassChoice &choice : choices) {
        m_ticks.remove(choice.number);
        m_moves.remove(choice.number);
    }
    m_tree->clearSelection();
}

bool GroupedView::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::KeyPress)
        return QWidget::eventFilter(watched, event);
    const auto *press = static_cast<QKeyEvent *>(event);
    const bool plain = !press->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    if (plain && press->key() == Qt::Key_Space)
        toggleSelection();
    else if (plain && !press->text().isEmpty() && press->text().front().isLetter())
        moveSelection(press->text());
    else if (!plain && (press->key() == Qt::Key_Return || press->key() == Qt::Key_Enter))
        acceptTicked();
    else
        return false;
    return true;
}

} // namespace prdesk
