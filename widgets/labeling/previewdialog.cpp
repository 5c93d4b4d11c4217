#include "labeling/previewdialog.h"

#include "domain/text.h"
#include "domain/tr.h"
#include "kit/controls.h"
#include "kit/labels.h"
#include "kit/panels.h"
#include "labeling/plandelegate.h"
#include "labeling/planmodel.h"
#include "rules/batch/linediff.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QTreeView>

#include <algorithm>

namespace prdesk {

PreviewDialog::PreviewDialog(BatchRunner &runner, Planner planner, const QString &optionText, QWidget *parent)
    : QDialog(parent),
      m_runner(runner),
      m_planner(std::move(planner)),
      m_title(new TextLabel(Tr::tr("Preview"), TextRole::Title, TextLabel::Overflow::Elide)),
      m_summary(new TextLabel({}, TextRole::Muted, TextLabel::Overflow::Wrap)),
      m_banner(new Banner),
      m_model(new PlanModel(this)),
      m_table(new QTreeView),
      m_empty(new EmptyState),
      m_diff(new QPlainTextEdit),
      m_option(new QCheckBox(optionText)),
      m_start(makeButton(Tr::tr("Write to GitHub"), ButtonLook::Primary))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Preview"));
    resize(1040, 600);
    m_table->setModel(m_model);
    m_table->setAccessibleName(Tr::tr("Planned changes"));
    m_table->setItemDelegate(new PlanDelegate(m_table));
    dressTree(m_table);
    m_table->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->header()->setSectionResizeMode(PlanModel::NumberColumn, QHeaderView::Fixed);
    m_table->setColumnWidth(PlanModel::NumberColumn, 72);
    m_table->header()->setStretchLastSection(false);
    m_diff->setReadOnly(true);
    m_diff->setTabChangesFocus(true);
    m_diff->setFont(Theme::font(TextRole::Mono));
    m_diff->setAccessibleName(Tr::tr("Changes to the description"));

    QPushButton *cancel = makeButton(Tr::tr("Cancel"));
    QVBoxLayout *column = makeColumn(this, Space::Xl, Space::M);
    for (QWidget *widget : std::initializer_list<QWidget *>{m_title, m_summary, m_banner})
        column->addWidget(widget);
    column->addWidget(m_table, 1);
    column->addWidget(m_empty, 1);
    column->addWidget(m_diff, 1);
    QHBoxLayout *buttons = makeRow(nullptr);
    column->addLayout(buttons);
    buttons->addWidget(m_option);
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(m_start);
    m_option->setVisible(!optionText.isEmpty());
    m_diff->hide();
    m_empty->hide();
    cancel->setAutoDefault(false);
    m_start->setDefault(true);
    addAction(QString(), Qt::CTRL | Qt::Key_Return, m_start, &QPushButton::click);
    m_table->setFocus();

    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_start, &QPushButton::clicked, this, [this] {
        m_runner.start(m_plan);
        accept();
    });
    connect(m_option, &QCheckBox::toggled, this, &PreviewDialog::replan);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex &current) { showDiff(current.row()); });
    replan();
}

void PreviewDialog::replan()
{
    m_job.cancel();
    m_start->setEnabled(false);
    m_summary->setText(Tr::tr("Working out the changes…"));
    m_job = m_planner(m_option->isChecked(), this, [this](const Result<BatchPlan> &plan) { showPlan(plan); });
}

void PreviewDialog::showPlan(const Result<BatchPlan> &plan)
{
    m_plan = plan.value_or({.title = Tr::tr("Preview")});
    m_model->setPlan(m_plan);
    m_title->setText(m_plan.title);
    m_summary->setText(plan ? m_runner.summaryOf(m_plan) : QString());
    m_start->setEnabled(!m_plan.isEmpty());
    m_banner->hide();
    if (!plan) {
        m_banner->showMessage(Tone::Bad, plan.error().message);
        if (plan.error().kind == Error::Kind::NotFound && m_option->isVisible() && !m_option->isChecked())
            m_banner->addButton(m_option->text(), [this] { m_option->setChecked(true); });
    } else if (const QStringList warnings = beyondUndo(m_plan); !warnings.isEmpty()) {
        m_banner->showMessage(Tone::Warning, warnings.join(u'\n'));
    }

    const auto holds = [this](auto test) { return std::any_of(m_plan.changes.cbegin(), m_plan.changes.cend(), test); };
    m_diff->setVisible(
        holds([](const PlannedChange &change) { return change.editsBody() || !change.comment.isEmpty(); }));
    m_table->setColumnHidden(PlanModel::BeforeColumn, !holds([](const PlannedChange &change) {
                                 return !(change.added + change.removed).isEmpty();
                             }));
    // The side on which labels change gets the room.
    const bool adds = holds([](const PlannedChange &change) { return !change.added.isEmpty(); });
    const bool removes = holds([](const PlannedChange &change) { return !change.removed.isEmpty(); });
    fitColumn(PlanModel::BeforeColumn, removes);
    fitColumn(PlanModel::AfterColumn, adds || !removes);
    m_table->setCurrentIndex(m_model->index(0, 0));

    const bool blank = m_model->rowCount() == 0;
    m_empty->setVisible(blank);
    m_table->setVisible(!blank);
    if (plan)
        m_empty->setContent(
            u"check-circle"_s, Tr::tr("Nothing to write"),
            Tr::tr(
                "No assignment is waiting. Assign classes on the Labeling page, or select pull requests in a list."));
    else
        m_empty->setContent(u"warning"_s, Tr::tr("Nothing to write"));
    if (!blank && !m_option->hasFocus())
        m_table->setFocus();
    else if (!plan && m_option->isVisible())
        m_option->setFocus(Qt::TabFocusReason);
}

void PreviewDialog::fitColumn(int column, bool wide)
{
    constexpr int narrowWidth = 200;
    m_table->header()->setSectionResizeMode(column, wide ? QHeaderView::Stretch : QHeaderView::Fixed);
    if (!wide)
        m_table->setColumnWidth(column, narrowWidth);
}

void PreviewDialog::showDiff(int row)
{
    const PlannedChange change = m_model->changeAt(row);
    m_diff->clear();
    QTextCursor cursor(m_diff->document());
    const auto addLine = [&cursor](const QString &text, std::optional<ColorRole> fill) {
        QTextBlockFormat format;
        if (fill)
            format.setBackground(Theme::color(*fill));
        if (!cursor.atStart())
            cursor.insertBlock();
        cursor.setBlockFormat(format);
        cursor.insertText(inertText(text));
    };
    for (const BodyLine &line : diffBodies(change.bodyBefore, change.bodyAfter)) {
        const bool added = line.change == BodyLine::Change::Added;
        const bool changed = added || line.change == BodyLine::Change::Removed;
        addLine(line.marked(),
                changed ? std::optional(added ? ColorRole::DiffAdded : ColorRole::DiffRemoved) : std::nullopt);
    }
    if (!change.comment.isEmpty()) {
        addLine(Tr::tr("Comment:"), ColorRole::DiffHunk);
        addLine(change.comment, std::nullopt);
    }
}

} // namespace prdesk
