#include "labeling/labeldialog.h"

#include "domain/profile/profile.h"
#include "domain/text.h"
#include "domain/tr.h"
#include "kit/controls.h"
#include "kit/labels.h"
#include "live/desk.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>

namespace prdesk {

namespace {

enum LabelItemRole { LabelNameRole = Qt::UserRole, FirstStateRole };

} // namespace

LabelDialog::LabelDialog(const Desk &desk, const QList<SummaryPtr> &pulls, QWidget *parent)
    : QDialog(parent),
      m_search(makeSearchBox(Tr::tr("Find a label"))),
      m_list(new QListWidget),
      m_preview(makeButton(Tr::tr("Preview…"), ButtonLook::Primary))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Label %Ln pull requests", nullptr, pulls.size()));
    resize(460, 520);
    QHash<QString, int> counts;
    for (const SummaryPtr &pull : pulls) {
        for (const QString &label : pull->labels)
            ++counts[label];
    }
    QList<Label> labels = desk.repository().labels;
    std::stable_partition(labels.begin(), labels.end(),
                          [&counts](const Label &label) { return counts.contains(label.name); });
    for (const Label &label : labels) {
        const int count = counts.value(label.name);
        const bool some = count > 0 && count < pulls.size();
        const QString remark = isTriggerLabel(label.name, desk.profile().labeling) ? Tr::tr("beyond undo")
                               : some ? Tr::tr("on %1 of %2").arg(count).arg(pulls.size())
                                      : QString();
        addLabel(label.name, remark,
                 some        ? Qt::PartiallyChecked
                 : count > 0 ? Qt::Checked
                             : Qt::Unchecked)
            ->setToolTip(plainToolTip(label.description));
    }
    for (const QString &pattern : desk.profile().labeling.classLabels)
        addLabel(pattern, Tr::tr("each one's own"), Qt::Unchecked);
    m_typed = addLabel({}, {}, Qt::Unchecked);

    QPushButton *cancel = makeButton(Tr::tr("Cancel"));
    QVBoxLayout *column = makeColumn(this, Space::Xl);
    column->addWidget(new TextLabel(windowTitle(), TextRole::Heading));
    column->addWidget(m_search);
    column->addWidget(m_list);
    column->addWidget(new TextLabel(Tr::tr("Enter ticks a label. Ctrl+Enter shows the preview."), TextRole::Small));
    QHBoxLayout *buttons = makeRow(nullptr);
    column->addLayout(buttons);
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(m_preview);
    m_list->setAccessibleName(Tr::tr("Labels"));
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_preview->setEnabled(false);
    m_search->installEventFilter(this);
    m_search->setFocus();

    connect(m_search, &QLineEdit::textChanged, this, &LabelDialog::narrow);
    connect(m_list, &QListWidget::itemPressed, this, &LabelDialog::toggle);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_preview, &QPushButton::clicked, this, [this] {
        accept();
        emit chosen(request());
    });
    narrow();
}

QListWidgetItem *LabelDialog::addLabel(const QString &name, const QString &remark, Qt::CheckState state)
{
    auto *item = new QListWidgetItem(inertLine(remark.isEmpty() ? name : u"%1  ·  %2"_s.arg(name, remark)), m_list);
    // The whole row toggles, in an order that depends on how the box began.
    item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
    item->setSizeHint({0, RowHeight});
    item->setCheckState(state);
    item->setData(LabelNameRole, name);
    item->setData(FirstStateRole, state);
    return item;
}

void LabelDialog::narrow()
{
    const QString typed = m_search->text().trimmed();
    QListWidgetItem *first = nullptr;
    QListWidgetItem *exact = nullptr;
    for (int row = 0; m_list->item(row) != m_typed; ++row) {
        QListWidgetItem *item = m_list->item(row);
        const QString name = item->data(LabelNameRole).toString();
        item->setHidden(!name.contains(typed, Qt::CaseInsensitive));
        if (!first && !item->isHidden())
            first = item;
        if (name.compare(typed, Qt::CaseInsensitive) == 0)
            exact = item;
    }
    m_typed->setText(Tr::tr("New label “%1”").arg(inertLine(typed)));
    m_typed->setData(LabelNameRole, typed);
    m_typed->setHidden(typed.isEmpty() || exact);
    m_list->setCurrentItem(exact ? exact : first ? first : m_typed);
}

void LabelDialog::toggle(QListWidgetItem *item)
{
    if (!item || item->isHidden())
        return;
    const bool mayReturnToSome =
        item->checkState() == Qt::Unchecked && item->data(FirstStateRole).toInt() == Qt::PartiallyChecked;
    item->setCheckState(mayReturnToSome                     ? Qt::PartiallyChecked
                        : item->checkState() == Qt::Checked ? Qt::Unchecked
                                                            : Qt::Checked);
    if (item == m_typed) {
        m_typed = addLabel({}, {}, Qt::Unchecked);
        narrow();
    }
    m_search->selectAll();
    const LabelRequest wanted = request();
    m_preview->setEnabled(!wanted.add.isEmpty() || !wanted.remove.isEmpty());
}

LabelRequest LabelDialog::request() const
{
    LabelRequest wanted;
    for (int row = 0; row < m_list->count(); ++row) {
        const QListWidgetItem *item = m_list->item(row);
        if (item->checkState() != item->data(FirstStateRole).toInt())
            (item->checkState() == Qt::Checked ? wanted.add : wanted.remove) << item->data(LabelNameRole).toString();
    }
    return wanted;
}

bool LabelDialog::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::KeyPress)
        return QDialog::eventFilter(watched, event);
    const auto *press = static_cast<QKeyEvent *>(event);
    if (press->key() == Qt::Key_Up || press->key() == Qt::Key_Down)
        QCoreApplication::sendEvent(m_list, event);
    else if (press->key() != Qt::Key_Return && press->key() != Qt::Key_Enter)
        return false;
    else if (press->modifiers().testFlag(Qt::ControlModifier))
        m_preview->click();
    else
        toggle(m_list->currentItem());
    return true;
}

} // namespace prdesk
