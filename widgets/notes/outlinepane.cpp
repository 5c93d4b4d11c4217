#include "notes/outlinepane.h"

#include "domain/tr.h"
#include "items/notes/bulletphrases.h"
#include "kit/controls.h"
#include "kit/labels.h"
#include "notes/noteseditor.h"
#include "notes/outlineactions.h"
#include "notes/outlinedelegate.h"

#include <QAction>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTreeView>

namespace prdesk {
namespace {

/// With more changes than this, the outline opens as a table of contents.
constexpr qsizetype mostChangesUnfolded = 200;

/// A line for each of its parts.
QString originalsOf(const Bullet &bullet)
{
    QStringList lines;
    for (const Change *change : bullet.changes) {
        QStringList facts{change->reference() + u' ' + change->title, change->author, omissionPhrase(bullet)};
        facts.removeAll(QString());
        lines.append(facts.join(u" · "));
    }
    return lines.join(u'\n');
}

} // namespace

OutlinePane::OutlinePane(NotesEditor &editor)
    : m_editor(editor),
      m_model(new OutlineModel(this)),
      m_search(makeSearchBox(Tr::tr("Filter entries"))),
      m_tree(new QTreeView),
      m_originals(new QPlainTextEdit)
{
    dressTree(m_tree);
    m_search->setToolTip(
        Tr::tr("Also: %1").arg(u"is:new is:todo is:minor is:series is:untranslated is:outdated is:conflict"_s));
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
    m_originals->setObjectName(u"notesOriginals"_s);
    m_originals->setAccessibleName(Tr::tr("Original titles"));
    m_originals->setReadOnly(true);
    m_originals->setFrameShape(QFrame::NoFrame);
    m_originals->setFont(Theme::font(TextRole::Small));
    m_originals->document()->setDocumentMargin(Space::S);
    m_originals->setFixedHeight(3 * m_originals->fontMetrics().lineSpacing() + Space::Xl);

    QHBoxLayout *toolbar = makeRow(nullptr, Space::M, 0);
    toolbar->addWidget(m_search, 1);
    toolbar->addSpacing(Space::S);
    for (QAction *action : addOutlineActions(*this, *m_tree, editor)) {
        QToolButton *button = makeActionButton(action, ButtonLook::Flat);
        button->setToolButtonStyle(Qt::ToolButtonIconOnly);
        button->setFocusPolicy(Qt::NoFocus);
        toolbar->addWidget(button);
    }
    QVBoxLayout *column = makeColumn(this, 0, 0);
    column->addLayout(toolbar);
    column->addWidget(m_tree, 1);
    column->addWidget(makeDivider());
    QHBoxLayout *originals = makeRow(nullptr);
    originals->setContentsMargins(Space::S, 0, 0, 0);
    originals->addWidget(m_originals);
    column->addLayout(originals);

    connect(&editor, &NotesEditor::outlineChanged, this, &OutlinePane::adoptOutline);
    connect(m_model, &OutlineModel::reworded, &editor, &NotesEditor::reword);
    connect(m_model, &OutlineModel::dropped, &editor, &NotesEditor::drop);
    connect(m_tree->selectionModel(), &QItemSelectionModel::selectionChanged, this, &OutlinePane::followSelection);
    connect(m_tree->selectionModel(), &QItemSelectionModel::currentChanged, this, &OutlinePane::currentChanged);
    connect(m_tree->selectionModel(), &QItemSelectionModel::selectionChanged, this, &OutlinePane::currentChanged);
    // Tab in a wording goes on to the next row. If that is a heading, the view stops there.
    connect(m_tree->itemDelegate(), &QAbstractItemDelegate::closeEditor, this, [this](QWidget *, int hint) {
        if (hint == QAbstractItemDelegate::EditNextItem && !currentPlace().bullet)
            rewordFirstUnder(m_tree->currentIndex());
    });
    connect(m_search, &QLineEdit::textChanged, this, [this](const QString &text) {
        m_model->setFilter(text);
        expandNewHeadings();
        if (!text.isEmpty())
            m_tree->expandAll();
        followSelection();
    });
    followSelection();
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

void OutlinePane::revealChange(const Change &change)
{
    for (const NotesSection &section : m_editor.outline()->sections) {
        for (const NotesGroup &group : section.groups) {
            for (const Bullet &bullet : group.bullets) {
                if (!section.repeats() && bullet.changes.contains(&change))
                    reveal({&section, &group, &bullet});
            }
        }
    }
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
    const qsizetype selected = selectedBullets().size();
    const Bullet *current = currentPlace().bullet;
    const bool hidden = m_model->rowCount() == 0 && !m_search->text().isEmpty();
    const QString hint = hidden          ? Tr::tr("No entry matches the filter.")
                         : selected == 0 ? Tr::tr("Select an entry to see its original title.")
                                         : Tr::tr("%Ln entries selected", nullptr, selected);
    m_originals->setPlaceholderText(
        hint + u'\n' + Tr::tr("Drag entries to a heading to move them, or onto an entry to merge them."));
    m_originals->setPlainText(current && selected <= 1 ? originalsOf(*current) : QString());
    emit selectionChanged();
}

void OutlinePane::reword()
{
    if (currentPlace().bullet)
        m_tree->edit(m_tree->currentIndex());
    else
        emit writingRequested();
}

void OutlinePane::rewordFirstUnder(QModelIndex index)
{
    for (; m_model->hasChildren(index); index = m_model->index(0, 0, index))
        m_tree->expand(index);
    m_tree->setCurrentIndex(index);
    if (index.flags().testFlag(Qt::ItemIsEditable))
        m_tree->edit(index);
}

void OutlinePane::act(const std::function<void()> &action)
{
    action();
    m_tree->scrollTo(m_tree->currentIndex());
}

void OutlinePane::actAndGoOn(const std::function<void()> &action)
{
    const QItemSelectionModel &selection = *m_tree->selectionModel();
    QModelIndex below = m_tree->currentIndex();
    for (; below.isValid() && (selection.isSelected(below) || m_model->hasChildren(below));
         below = m_tree->indexBelow(below)) {
        // A selected heading stands for all under it, so the next entry is not there.
        m_tree->setExpanded(below, !selection.isSelected(below));
    }
    const QPersistentModelIndex next(below);
    action();
    if (next.isValid())
        m_tree->setCurrentIndex(next);
}

} // namespace prdesk
