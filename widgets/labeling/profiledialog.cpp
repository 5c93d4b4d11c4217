#include "labeling/profiledialog.h"

#include "domain/profile/profile.h"
#include "domain/text.h"
#include "domain/tr.h"
#include "kit/controls.h"
#include "kit/labels.h"
#include "kit/panels.h"
#include "live/desk.h"
#include "live/labeling/profilesetup.h"
#include "shell/featurecommand.h"
#include "shell/shell.h"

#include <QHeaderView>
#include <QPushButton>
#include <QRegularExpression>
#include <QTreeWidget>

#include <algorithm>
#include <utility>

namespace prdesk {

namespace {

enum DraftColumn { DraftNameColumn, DraftLabelsColumn };
/// The name that an entry came with, before any edit.
constexpr int draftedNameRole = Qt::UserRole;

QTreeWidgetItem *addDraftEntry(QTreeWidgetItem *group, const QString &name, bool ticked, bool editable)
{
    auto *item = new QTreeWidgetItem(group, {inertLine(name)});
    item->setData(DraftNameColumn, draftedNameRole, name);
    item->setCheckState(DraftNameColumn, ticked ? Qt::Checked : Qt::Unchecked);
    item->setFlags(item->flags().setFlag(Qt::ItemIsEditable, editable));
    return item;
}

QString nameOfEntry(const QTreeWidgetItem &item)
{
    return item.checkState(DraftNameColumn) == Qt::Checked ? item.text(DraftNameColumn).trimmed() : QString();
}

} // namespace

ProfileDialog::ProfileDialog(ProfileSetup &setup, Shell &shell)
    : QDialog(&shell),
      m_setup(setup),
      m_shell(shell),
      m_summary(new TextLabel(Tr::tr("Reading the template, the labels and history…"), TextRole::Muted,
                              TextLabel::Overflow::Wrap)),
      m_problem(new Banner),
      m_tree(new QTreeWidget),
      m_add(makeButton(Tr::tr("Add"), ButtonLook::Normal, u"plus"_s)),
      m_move(makeButton(Tr::tr("Category ↔ type"))),
      m_save(makeButton(Tr::tr("Save as my profile"), ButtonLook::Primary))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("How prdesk reads %1").arg(shell.desk().repo().fullName()));
    resize(760, 620);
    m_tree->setHeaderLabels({Tr::tr("Name"), Tr::tr("Labels that mean it")});
    m_tree->setAccessibleName(windowTitle());
    dressTree(m_tree);
    m_tree->setRootIsDecorated(true);
    m_tree->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_tree->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed);

    QPushButton *decline = makeButton(setup.lacksProfile() ? Tr::tr("Go on without") : Tr::tr("Close"));
    QVBoxLayout *column = makeColumn(this, Space::Xl);
    column->addWidget(new TextLabel(windowTitle(), TextRole::Title, TextLabel::Overflow::Elide));
    column->addWidget(m_summary);
    column->addWidget(m_problem);
    column->addWidget(m_tree, 1);
    QHBoxLayout *buttons = makeRow(nullptr);
    column->addLayout(buttons);
    for (QPushButton *button : {m_add, m_move, decline, m_save}) {
        button->setAutoDefault(false);
        button->setEnabled(button == decline);
        buttons->addWidget(button);
    }
    buttons->insertStretch(2);
    if (!setup.lacksProfile()) {
        m_problem->showMessage(Tone::Neutral,
                               Tr::tr("The profile “%1” applies here. This is what prdesk would find without it.")
                                   .arg(shell.desk().profile().name));
        for (QPushButton *button : {m_add, m_move, m_save})
            button->hide();
    }

    connect(m_add, &QPushButton::clicked, this, &ProfileDialog::addEntry);
    connect(m_move, &QPushButton::clicked, this, &ProfileDialog::moveToOtherFacet);
    connect(m_save, &QPushButton::clicked, this, &ProfileDialog::save);
    connect(decline, &QPushButton::clicked, this, [this] {
        if (m_setup.lacksProfile())
            m_setup.decline();
        reject();
    });
    connect(m_tree, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem *item) {
        const QTreeWidgetItem *group = item && item->parent() ? item->parent() : item;
        m_add->setEnabled(group && group != m_sections);
        m_move->setEnabled(group && group != m_sections && group != m_bots && group->childCount() > 0);
    });
    setup.draft(this, [this](const Result<ProfileDraft> &draft) {
        if (draft)
            showDraft(*draft);
        else
            m_problem->showMessage(Tone::Bad, draft.error().message);
    });
}

QTreeWidgetItem *ProfileDialog::addGroup(const QString &title, const QString &hint)
{
    auto *group = new QTreeWidgetItem(m_tree, {title, hint});
    group->setFont(DraftNameColumn, Theme::font(TextRole::Strong));
    group->setForeground(DraftLabelsColumn, Theme::color(ColorRole::TextMuted));
    return group;
}

void ProfileDialog::showDraft(const ProfileDraft &draft)
{
    m_draft = draft;
    m_summary->setText(
        Tr::tr("Drafted from the template, the labels and %Ln merged pull requests. Untick what is wrong, and "
               "double-click to edit.",
               nullptr, draft.mergedRead));
    const auto hintFor = [](bool empty) { return empty ? Tr::tr("None found") : QString(); };
    for (const Facet facet : allFacets) {
        const QList<ClassValue> &classes = ofFacet(draft.taxonomy, facet);
        QTreeWidgetItem *group = m_classes.at(static_cast<size_t>(facet)) =
            addGroup(facet == Facet::Category ? Tr::tr("Categories") : Tr::tr("Types"), hintFor(classes.isEmpty()));
        for (const ClassValue &value : classes)
            addDraftEntry(group, value.name, true, true)
                ->setText(DraftLabelsColumn, inertLine(value.labels.join(u"; ")));
    }
    m_sections = addGroup(Tr::tr("Required sections"), hintFor(draft.sections.isEmpty()));
    for (const ProfileDraft::Section &section : draft.sections)
        addDraftEntry(m_sections, section.title, section.required, false)->setDisabled(section.isDescription);
    m_bots = addGroup(Tr::tr("Bots"), hintFor(draft.bots.isEmpty() && draft.markedBots.isEmpty()));
    for (const QString &login : draft.bots + draft.markedBots)
        addDraftEntry(m_bots, login, true, true)->setDisabled(draft.markedBots.contains(login));
    m_summary->setVisible(m_setup.lacksProfile());
    for (QTreeWidgetItemIterator item(m_tree); *item && !m_setup.lacksProfile(); ++item)
        (*item)->setFlags((*item)->flags() & ~(Qt::ItemIsEditable | Qt::ItemIsUserCheckable));
    m_tree->expandAll();
    m_tree->setCurrentItem(m_tree->topLevelItem(0));
    m_tree->setFocus();
    m_save->setEnabled(true);
}

void ProfileDialog::addEntry()
{
    QTreeWidgetItem *current = m_tree->currentItem();
    QTreeWidgetItem *group = current->parent() ? current->parent() : current;
    group->setText(DraftLabelsColumn, {});
    group->setExpanded(true);
    m_tree->setCurrentItem(addDraftEntry(group, {}, true, true));
    m_tree->editItem(m_tree->currentItem());
}

// With a group's heading, all its classes.
void ProfileDialog::moveToOtherFacet()
{
    QTreeWidgetItem *current = m_tree->currentItem();
    QTreeWidgetItem *from = current->parent() ? current->parent() : current;
    QTreeWidgetItem *to = from == m_classes[0] ? m_classes[1] : m_classes[0];
    to->addChildren(current == from ? from->takeChildren() : QList{from->takeChild(from->indexOfChild(current))});
    to->setText(DraftLabelsColumn, {});
    to->setExpanded(true);
    m_tree->setCurrentItem(current == from ? to : current);
}

ProfileDraft ProfileDialog::corrected() const
{
    static const QRegularExpression separator(uR"(\s*[;；]\s*)"_s);
    ProfileDraft draft = m_draft;
    draft.taxonomy = {};
    for (const Facet facet : allFacets) {
        const QTreeWidgetItem *group = m_classes.at(static_cast<size_t>(facet));
        for (int row = 0; row < group->childCount(); ++row) {
            const QTreeWidgetItem &item = *group->child(row);
            const QString drafted = item.data(DraftNameColumn, draftedNameRole).toString();
            const QString name = nameOfEntry(item);
            const QStringList old = drafted.isEmpty() || drafted == name ? QStringList() : QStringList{drafted};
            if (name.isEmpty()) {
                draft.ignoredClasses << old;
                continue;
            }
            // Two entries with one name are one class with both spellings.
            QList<ClassValue> &classes = ofFacet(draft.taxonomy, facet);
            auto value = std::ranges::find(classes, name, &ClassValue::name);
            if (value == classes.end())
                value = classes.insert(value, {.name = name});
            value->aliases << old;
            value->labels << item.text(DraftLabelsColumn).trimmed().split(separator, Qt::SkipEmptyParts);
        }
    }
    for (int row = 0; row < m_sections->childCount(); ++row)
        draft.sections[row].required = !nameOfEntry(*m_sections->child(row)).isEmpty();
    draft.bots.clear();
    for (int row = 0; row < m_bots->childCount(); ++row) {
        if (const QString login = nameOfEntry(*m_bots->child(row));
            !login.isEmpty() && !m_bots->child(row)->isDisabled())
            draft.bots << login;
    }
    return draft;
}

void ProfileDialog::save()
{
    m_save->setEnabled(false);
    m_setup.save(corrected(), this, [this](const Result<QString> &path) {
        if (path) {
            accept();
            m_shell.reopen();
        } else {
            m_problem->showMessage(Tone::Bad, path.error().message);
            m_save->setEnabled(true);
        }
    });
}

void offerProfileSetup(Shell &shell)
{
    auto *setup = new ProfileSetup(shell.desk(), &shell);
    QAction *action = addFeatureCommand(
        shell, {Tr::tr("Set up this repository…"), u"settings"_s, {}, ActionPlace::MainMenu}, [setup, &shell] {
            if (!shell.findChild<ProfileDialog *>())
                (new ProfileDialog(*setup, shell))->open();
        });
    QPushButton *button = makeButton(Tr::tr("Set up"), ButtonLook::Flat, u"settings"_s);
    button->setToolTip(Tr::tr("See how prdesk reads this repository, and correct it"));
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    shell.addIndicator(button);
    button->hide();
    QObject::connect(setup, &ProfileSetup::changed, button, [=, due = shell.isNewlyConnected()]() mutable {
        button->setVisible(setup->isOffered());
        if (setup->isOffered() && std::exchange(due, false))
            action->trigger();
    });
}

} // namespace prdesk
