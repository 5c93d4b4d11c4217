#include "notes/outlinepane.h"

#include "domain/tr.h"
#include "kit/controls.h"
#include "kit/icons.h"
#include "kit/labels.h"
#include "kit/picker.h"
#include "labeling/classitems.h"
#include "notes/noteseditor.h"
#include "notes/outlinedelegate.h"

#include <QAction>
#include <QLineEdit>
#include <QTreeView>

#include <algorithm>

namespace prdesk {
namespace {

/// With more changes than this, the outline opens as a table of contents.
constexpr qsizetype mostChangesUnfolded = 200;

bool allPinned(const Bullets &bullets)
{
    return !bullets.isEmpty() && std::ranges::all_of(bullets, &Bullet::pinned);
}

bool allExcluded(const Bullets &bullets)
{
    return !bullets.isEmpty()
           && std::ranges::all_of(bullets, [](const Bullet *bullet) { return bullet->omission.has_value(); });
}

bool allDone(const Bullets &bullets)
{
    return !bullets.isEmpty() && std::ranges::all_of(bullets, &Bullet::done);
}

void relabel(QAction *action, const QString &text)
{
    action->setText(text);
    action->setToolTip(u"%1 (%2)"_s.arg(text, action->shortcut().toString(QKeySequence::NativeText)));
}

QString factsOf(const Bullet &bullet)
{
    QStringList references;
    QStringList authors;
    for (const Change *change : bullet.changes) {
        references.append(change->reference());
        authors.append(change->author);
    }
    authors.removeDuplicates();
    QStringList facts{references.join(u", "), authors.join(u", "), omissionPhrase(bullet)};
    facts.removeAll(QString());
    return facts.join(u" · ");
}

} // namespace

OutlinePane::OutlinePane(NotesEditor &editor)
    : m_editor(editor),
      m_model(new OutlineModel(this)),
      m_search(makeSearchBox(Tr::tr("Filter entries"))),
      m_tree(new QTreeView),
      m_original(new TextLabel({}, TextRole::Body, TextLabel::Overflow::Elide)),
      m_facts(new TextLabel({}, TextRole::Small, TextLabel::Overflow::Elide))
{
    dressTree(m_tree);
    m_search->setToolTip(Tr::tr("Also: %1").arg(u"is:new is:todo is:series is:untranslated is:outdated is:conflict"_s));
    m_tree->setObjectName(u"notesOutline"_s);
    m_tree->setAccessibleName(Tr::tr("Outline of the notes"));
    m_tree->setRootIsDecorated(true);
    m_tree->setHeaderHidden(true);
    m_tree->setModel(m_model);
    m_tree->setItemDelegate(new OutlineDelegate(*m_model, editor.draft().taxonomy, this));
    m_tree->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_tree->setEditTriggers(QAbstractItemView::DoubleClicked);
    m_tree->setDragDropMode(QAbstractItemView::DragDrop);
    m_tree->setDefaultDropAction(Qt::MoveAction);
    m_tree->setContextMenuPolicy(Qt::ActionsContextMenu);
    setFocusProxy(m_tree);
    addEdits();

    QVBoxLayout *details = makeColumn(nullptr, Space::L, Space::Xxs);
    details->addWidget(m_original);
    details->addWidget(m_facts);
    QVBoxLayout *column = makeColumn(this, 0, 0);
    column->addLayout(makeToolbar());
    column->addWidget(m_tree, 1);
    column->addWidget(makeDivider());
    column->addLayout(details);

    connect(&editor, &NotesEditor::outlineChanged, this, &OutlinePane::adoptOutline);
    connect(m_model, &OutlineModel::reworded, &editor, &NotesEditor::reword);
    connect(m_model, &OutlineModel::dropped, &editor, &NotesEditor::drop);
    connect(m_tree->selectionModel(), &QItemSelectionModel::selectionChanged, this, &OutlinePane::followSelection);
    connect(m_tree->selectionModel(), &QItemSelectionModel::currentChanged, this, &OutlinePane::currentChanged);
    connect(m_tree->selectionModel(), &QItemSelectionModel::selectionChanged, this, &OutlinePane::currentChanged);
    connect(m_search, &QLineEdit::textChanged, this, [this](const QString &text) {
        m_model->setFilter(text);
        expandNewHeadings();
        if (!text.isEmpty())
            m_tree->expandAll();
        followSelection();
    });
    followSelection();
}

QAction *OutlinePane::addEdit(const QString &name, const QString &text, const QString &icon, const QKeySequence &key,
                              const std::function<void()> &perform)
{
    auto *action = new QAction(themedIcon(icon), text, this);
    action->setObjectName(name);
    action->setShortcut(key);
    action->setShortcutContext(Qt::WidgetShortcut);
    action->setShortcutVisibleInContextMenu(true);
    relabel(action, text);
    connect(action, &QAction::triggered, this, perform);
    m_tree->addAction(action);
    return action;
}

void OutlinePane::addEdits()
{
    m_reword = addEdit(u"reword"_s, Tr::tr("Reword"), u"edit"_s, Qt::Key_F2, [this] {
        if (currentPlace().bullet)
            m_tree->edit(m_tree->currentIndex());
        else
            emit writingRequested();
    });
    m_reword->setShortcuts({Qt::Key_F2, Qt::Key_Return});
    m_accept = addEdit(u"accept"_s, {}, u"check"_s, Qt::Key_A, [this] {
        actAndGoOn([this](const Bullets &bullets) { m_editor.setDone(bullets, !allDone(bullets)); });
    });
    m_move = addEdit(u"move"_s, Tr::tr("Move to…"), u"category"_s, Qt::Key_C, [this] { pickHeading(); });
    m_subheading = addEdit(u"subheading"_s, Tr::tr("Put under a sub-heading…"), u"list"_s, Qt::Key_S,
                           [this] { pickSubheading(); });
    const auto shift = [this](int step) {
        m_editor.shift(currentPlace(), step);
        m_tree->scrollTo(m_tree->currentIndex());
    };
    m_up = addEdit(u"moveUp"_s, Tr::tr("Move up"), u"chevron-up"_s, Qt::ALT | Qt::Key_Up, [shift] { shift(-1); });
    m_down =
        addEdit(u"moveDown"_s, Tr::tr("Move down"), u"chevron-down"_s, Qt::ALT | Qt::Key_Down, [shift] { shift(1); });
    m_merge =
        addEdit(u"merge"_s, Tr::tr("Merge into one bullet"), u"pull-merged"_s, Qt::Key_M, [this] { mergeSelected(); });
    m_split = addEdit(u"split"_s, Tr::tr("Split"), u"branch"_s, Qt::SHIFT | Qt::Key_M,
                      [this] { actAndGoOn([this](const Bullets &bullets) { m_editor.split(bullets); }); });
    m_pin = addEdit(u"pin"_s, {}, u"bookmark"_s, Qt::Key_H, [this] {
        const Bullets bullets = selectedBullets();
        m_editor.setPinned(bullets, !allPinned(bullets));
    });
    m_exclude = addEdit(u"exclude"_s, {}, u"skip"_s, Qt::Key_Delete, [this] {
        actAndGoOn([this](const Bullets &bullets) { m_editor.setExcluded(bullets, !allExcluded(bullets)); });
    });
    m_reset = addEdit(u"reset"_s, Tr::tr("Discard edits"), u"trash"_s, Qt::SHIFT | Qt::Key_Backspace,
                      [this] { m_editor.reset(selectedBullets()); });
    m_show = addEdit(u"showPull"_s, Tr::tr("Show the pull request"), u"pull-open"_s, Qt::CTRL | Qt::Key_Return,
                     [this] { emit pullRequested(currentPlace().bullet->changes.first()->number); });
    addEdit(u"writeTitle"_s, Tr::tr("Title and introduction"), u"notes"_s, Qt::Key_T, [this] {
        reveal({});
        emit writingRequested();
    });

    QUndoStack *history = &m_editor.history();
    m_undo = addEdit(u"undo"_s, Tr::tr("Undo"), u"undo"_s, QKeySequence::Undo, [history] { history->undo(); });
    m_redo = addEdit(u"redo"_s, Tr::tr("Redo"), u"redo"_s, QKeySequence::Redo, [history] { history->redo(); });
    m_redo->setShortcuts(QKeySequence::Redo);
    m_undo->setEnabled(false);
    m_redo->setEnabled(false);
    connect(history, &QUndoStack::canUndoChanged, m_undo, &QAction::setEnabled);
    connect(history, &QUndoStack::canRedoChanged, m_redo, &QAction::setEnabled);
    connect(history, &QUndoStack::undoTextChanged, m_undo, [action = m_undo](const QString &step) {
        relabel(action, step.isEmpty() ? Tr::tr("Undo") : Tr::tr("Undo: %1").arg(step));
    });
}

QLayout *OutlinePane::makeToolbar()
{
    QHBoxLayout *row = makeRow(nullptr, Space::M, Space::Xxs);
    row->addWidget(m_search, 1);
    for (const QList<QAction *> &group :
         {QList{m_accept, m_reword, m_move, m_merge, m_pin, m_exclude}, QList{m_undo, m_redo}}) {
        row->addSpacing(Space::M);
        for (QAction *action : group) {
            QToolButton *button = makeActionButton(action, ButtonLook::Flat);
            button->setToolButtonStyle(Qt::ToolButtonIconOnly);
            button->setFocusPolicy(Qt::NoFocus);
            row->addWidget(button);
        }
    }
    return row;
}

OutlineModel::Place OutlinePane::currentPlace() const
{
    // A view makes its first row current when it gets the focus, without selecting it.
    return m_model->placeAt(m_tree->selectionModel()->hasSelection() ? m_tree->currentIndex() : QModelIndex());
}

void OutlinePane::reveal(const OutlineModel::Place &place)
{
    if (place.section && !m_model->indexOf(place).isValid())
        m_search->clear();
    const QModelIndex index = m_model->indexOf(place);
    m_tree->clearSelection();
    m_tree->setCurrentIndex(index);
    m_tree->scrollTo(index);
    m_tree->setFocus();
}

void OutlinePane::showOnly(const QString &filter)
{
    m_search->setText(filter);
}

Bullets OutlinePane::selectedBullets() const
{
    return m_model->bulletsAt(m_tree->selectionModel()->selectedIndexes());
}

void OutlinePane::adoptOutline()
{
    m_model->setOutline(m_editor.outline());
    if (!m_editor.outline())
        m_knownHeadings.clear();
    expandNewHeadings();
    followSelection();
}

void OutlinePane::expandNewHeadings()
{
    const bool large = m_editor.outline() && m_editor.outline()->release->changes.size() > mostChangesUnfolded;
    const QSet<QString> known = std::exchange(m_knownHeadings, {});
    const auto meet = [&](const QModelIndex &heading) {
        const QString id = heading.data(OutlineModel::IdRole).toString();
        const bool holdsBullets = m_model->placeAt(m_model->index(0, 0, heading)).bullet != nullptr;
        m_knownHeadings.insert(id);
        if (!known.contains(id) && (!large || !holdsBullets || heading.data(OutlineModel::CountRole).toInt() <= 3))
            m_tree->expand(heading);
    };
    for (int row = 0; row < m_model->rowCount(); ++row) {
        const QModelIndex section = m_model->index(row, 0);
        meet(section);
        for (QModelIndex group = m_model->index(0, 0, section); m_model->hasChildren(group) && group.isValid();
             group = group.siblingAtRow(group.row() + 1))
            meet(group);
    }
}

void OutlinePane::followSelection()
{
    const Bullets bullets = selectedBullets();
    const Bullet *current = currentPlace().bullet;
    const bool listed = !bullets.isEmpty() && !allExcluded(bullets);
    m_reword->setEnabled(!current || !current->omission);
    m_up->setEnabled(m_editor.canShift(currentPlace()));
    m_down->setEnabled(m_up->isEnabled());
    m_subheading->setEnabled(listed);
    m_accept->setEnabled(listed);
    relabel(m_accept, allDone(bullets) ? Tr::tr("Mark as not done") : Tr::tr("Accept as it is"));
    m_show->setEnabled(current && current->changes.first()->number != 0);
    m_merge->setEnabled(listed && bullets.size() > 1);
    m_split->setEnabled(std::ranges::any_of(bullets, &Bullet::isMerged));
    m_pin->setEnabled(listed);
    for (QAction *action : {m_move, m_exclude, m_reset})
        action->setEnabled(!bullets.isEmpty());
    relabel(m_pin, allPinned(bullets) ? Tr::tr("Unpin") : Tr::tr("Pin as a highlight"));
    relabel(m_exclude, allExcluded(bullets) ? Tr::tr("Include again") : Tr::tr("Exclude"));

    if (current && bullets.size() <= 1) {
        m_original->setText(current->changes.first()->title);
        m_facts->setText(factsOf(*current));
    } else {
        const bool hidden = m_model->rowCount() == 0 && !m_search->text().isEmpty();
        m_original->setText(hidden              ? Tr::tr("No entry matches the filter.")
                            : bullets.isEmpty() ? Tr::tr("Select an entry to see its original title.")
                                                : Tr::tr("%Ln entries selected", nullptr, bullets.size()));
        m_facts->setText(Tr::tr("Drag entries to a heading to move them, or onto an entry to merge them."));
    }
}

void OutlinePane::pickHeading()
{
    const Taxonomy &taxonomy = m_editor.draft().taxonomy;
    const QList<PickerItem> items = classItems(taxonomy, Facet::Category) + classItems(taxonomy, Facet::Type);
    auto *picker = new Picker(Tr::tr("Move to a category or type"), items, this);
    connect(picker, &Picker::picked, this, [this](const PickerItem &item) {
        if (facetOfItem(item) == Facet::Category)
            m_editor.move(selectedBullets(), classOfItem(item), {});
        else
            m_editor.move(selectedBullets(), {}, classOfItem(item));
        m_tree->scrollTo(m_tree->currentIndex());
    });
    picker->popupBelow(m_search);
}

void OutlinePane::pickSubheading()
{
    QStringList names;
    QList<PickerItem> items;
    for (const NotesSection &section : m_editor.outline()->sections) {
        for (const NotesGroup &group : section.groups) {
            if (group.isSubheading && !names.contains(group.name)) {
                names.append(group.name);
                items.append({.text = group.heading, .data = group.name});
            }
        }
    }
    items.append({.text = Tr::tr("No sub-heading"), .icon = u"x"_s});
    auto *picker = new Picker(Tr::tr("Name of the sub-heading"), items, this);
    picker->setExtraItems([names](const QString &typed) -> QList<PickerItem> {
        if (typed.isEmpty() || names.contains(typed))
            return {};
        return {{.text = typed, .detail = Tr::tr("new sub-heading"), .icon = u"plus"_s, .data = typed}};
    });
    connect(picker, &Picker::picked, this, [this](const PickerItem &item) {
        m_editor.setSubheading(selectedBullets(), item.data.toString());
        m_tree->scrollTo(m_tree->currentIndex());
    });
    picker->popupBelow(m_search);
}

void OutlinePane::actAndGoOn(const std::function<void(const Bullets &)> &action)
{
    // The cursor stays where the work is, on the next entry.
    QModelIndex below = m_tree->currentIndex();
    while (below.isValid() && (m_tree->selectionModel()->isSelected(below) || m_model->hasChildren(below)))
        below = m_tree->indexBelow(below);
    const QPersistentModelIndex next(below);
    action(selectedBullets());
    if (next.isValid())
        m_tree->setCurrentIndex(next);
}

void OutlinePane::mergeSelected()
{
    const Bullets bullets = selectedBullets();
    const Change *lead = bullets.first()->changes.first();
    m_editor.merge(bullets);
    for (const NotesSection &section : m_editor.outline()->sections) {
        for (const NotesGroup &group : section.groups) {
            for (const Bullet &bullet : group.bullets) {
                if (!section.repeats() && bullet.changes.contains(lead))
                    reveal({&section, &group, &bullet});
            }
        }
    }
}

} // namespace prdesk
