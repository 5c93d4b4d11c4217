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
#include "rules/suggest/advice.h"
#include "shell/shell.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QTreeWidget>

namespace prdesk {

namespace {

enum ProposalColumn { ProposalTitleColumn, ConfidenceColumn, EvidenceColumn };
enum ProposalRole { ProposalNumberRole = Qt::UserRole, ProposalClassRole };

QString tickKeyOf(const QTreeWidgetItem &item)
{
    return item.data(0, ProposalNumberRole).toString() + u' ' + item.data(0, ProposalClassRole).toString();
}

} // namespace

GroupedView::GroupedView(LabelingFlow &flow, const Advisor &advisor)
    : m_advisor(advisor),
      m_flow(flow),
      m_facet(new SegmentedSwitch({Tr::tr("Category"), Tr::tr("Type")})),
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
    setFocusProxy(m_tree);

    QVBoxLayout *column = makeColumn(this, Space::Xl);
    QHBoxLayout *top = makeRow(nullptr);
    column->addLayout(top);
    top->addWidget(m_facet);
    top->addStretch();
    top->addWidget(m_accept);
    column->addWidget(m_banner);
    column->addWidget(m_tree, 1);
    column->addWidget(m_empty, 1);
    m_tree->hide();
    countTicks();

    connect(m_facet, &SegmentedSwitch::currentChanged, this, &GroupedView::regroup);
    connect(&advisor, &Advisor::suggesterChanged, this, [this] {
        if (isVisible() && m_tree->isHidden())
            regroup();
    });
    connect(m_accept, &QPushButton::clicked, this, [this] { m_flow.assign(tickedChoices(), true); });
    connect(m_tree, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem *item) {
        m_ticks.insert(tickKeyOf(*item), item->checkState(0) == Qt::Checked);
        countTicks();
    });
    connect(m_tree, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem *item) {
        if (item->parent())
            m_flow.shell().showPull(item->data(0, ProposalNumberRole).toInt());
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
    m_job = m_advisor.propose(m_pulls, facet(), this,
                              [this, accuracy = current->accuracy(facet())](const QList<Proposal> &proposals) {
                                  showProposals(proposals, accuracy);
                              });
}

void GroupedView::showProposals(const QList<Proposal> &proposals, const Accuracy &accuracy)
{
    QMap<QString, QTreeWidgetItem *> groups;
    for (const auto &[pull, guess] : proposals) {
        QTreeWidgetItem *&group = groups[guess.name];
        if (!group) {
            group = new QTreeWidgetItem;
            group->setFont(0, Theme::font(TextRole::Strong));
            group->setIcon(0, themedIcon(u"suggestion"_s, Tone::Accent));
        }
        auto *item =
            new QTreeWidgetItem(group, {u"#%1  %2"_s.arg(QString::number(pull->number), inertLine(pull->title)),
                                        percentText(guess.confidence), inertLine(guess.evidence.join(u" · "))});
        item->setData(0, ProposalNumberRole, pull->number);
        item->setData(0, ProposalClassRole, guess.name);
        item->setCheckState(0, m_ticks.value(tickKeyOf(*item), accuracy.trusts(guess)) ? Qt::Checked : Qt::Unchecked);
        item->setToolTip(EvidenceColumn, plainToolTip(guess.evidence.join(u'\n')));
        item->setFont(EvidenceColumn, Theme::font(TextRole::Small));
        group->setText(
            0,
            Tr::tr("%1?  (%2)").arg(inertLine(shownClass(facet(), guess.name)), QString::number(group->childCount())));
    }
    const int scrolled = m_tree->verticalScrollBar()->value();
    m_tree->clear();
    m_tree->addTopLevelItems(groups.values());
    m_tree->expandAll();
    m_tree->verticalScrollBar()->setValue(scrolled);
    m_tree->setVisible(!proposals.isEmpty());
    m_empty->setVisible(proposals.isEmpty());
    m_empty->setContent(u"check-circle"_s, Tr::tr("Nothing to suggest"),
                        Tr::tr("Each match has this class already, or nothing points to one."));
    if (proposals.isEmpty())
        m_banner->hide();
    else
        explain(accuracy, proposals.size() == Advisor::mostProposals);
    countTicks();
}

void GroupedView::explain(const Accuracy &accuracy, bool cut)
{
    QStringList sentences{describeAccuracy(accuracy, facet())};
    sentences << (accuracy.threshold
                      ? Tr::tr("Guesses of %1 or more start ticked: %2 of those were right.")
                            .arg(percentText(*accuracy.threshold), percentText(accuracy.precision))
                      : Tr::tr("None start ticked, since no confidence has proved right nine times in ten."));
    if (cut)
        sentences << Tr::tr("Only the first %1 are shown.").arg(Advisor::mostProposals);
    m_banner->showMessage(Tone::Neutral, joinSentences(sentences));
}

QList<ClassChoice> GroupedView::tickedChoices() const
{
    QList<ClassChoice> choices;
    for (QTreeWidgetItemIterator item(m_tree, QTreeWidgetItemIterator::Checked); *item; ++item) {
        choices.append(ClassChoice{.number = (*item)->data(0, ProposalNumberRole).toInt()});
        ofFacet(choices.last(), facet()) = QStringList{(*item)->data(0, ProposalClassRole).toString()};
    }
    return choices;
}

void GroupedView::countTicks()
{
    const qsizetype count = tickedChoices().size();
    m_accept->setText(Tr::tr("Accept %1 ticked").arg(count));
    m_accept->setEnabled(count > 0);
}

} // namespace prdesk
