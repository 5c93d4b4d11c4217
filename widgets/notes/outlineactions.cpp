#include "notes/outlineactions.h"

#include "domain/tr.h"
#include "kit/icons.h"
#include "kit/keymap.h"
#include "kit/picker.h"
#include "labeling/classitems.h"
#include "notes/noteseditor.h"
#include "notes/outlinepane.h"
#include "rules/notes/bullets.h"
#include "rules/notes/folding.h"

#include <QAction>
#include <QLineEdit>

#include <algorithm>

namespace prdesk {
namespace {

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

void showPicker(OutlinePane &pane, Picker *picker, const std::function<void(const PickerItem &)> &apply)
{
    QObject::connect(picker, &Picker::picked, &pane,
                     [&pane, apply](const PickerItem &item) { pane.act([&] { apply(item); }); });
    picker->popupBelow(pane.findChild<QLineEdit *>());
}

void pickHeading(OutlinePane &pane, NotesEditor &editor)
{
    const Taxonomy &taxonomy = editor.draft().taxonomy;
    const QList<PickerItem> items = classItems(taxonomy, Facet::Category) + classItems(taxonomy, Facet::Type);
    showPicker(pane, new Picker(Tr::tr("Move to a category or type"), items, &pane), [&](const PickerItem &item) {
        if (facetOfItem(item) == Facet::Category)
            editor.move(pane.selectedBullets(), classOfItem(item), {});
        else
            editor.move(pane.selectedBullets(), {}, classOfItem(item));
    });
}

void pickSubheading(OutlinePane &pane, NotesEditor &editor)
{
    QStringList names;
    QList<PickerItem> items;
    for (const NotesSection &section : editor.outline()->sections) {
        for (const NotesGroup &group : section.groups) {
            if (group.isSubheading && !names.contains(group.name)) {
                names.append(group.name);
                items.append({.text = group.heading, .data = group.name});
            }
        }
    }
    items.append({.text = Tr::tr("No sub-heading"), .icon = u"x"_s});
    auto *picker = new Picker(Tr::tr("Name of the sub-heading"), items, &pane);
    picker->setExtraItems([names](const QString &typed) -> QList<PickerItem> {
        if (typed.isEmpty() || names.contains(typed))
            return {};
        return {{.text = typed, .detail = Tr::tr("new sub-heading"), .icon = u"plus"_s, .data = typed}};
    });
    showPicker(pane, picker,
               [&](const PickerItem &item) { editor.setSubheading(pane.selectedBullets(), item.data.toString()); });
}

} // namespace

QList<QAction *> addOutlineActions(OutlinePane &pane, QWidget &tree, NotesEditor &editor)
{
    const auto add = [&](const QString &text, const QString &icon, const QKeySequence &key,
                         const std::function<void(const Bullets &)> &perform) {
        auto *action = new QAction(themedIcon(icon), text, &pane);
        action->setShortcut(key);
        action->setShortcutContext(Qt::WidgetShortcut);
        action->setShortcutVisibleInContextMenu(true);
        relabel(action, text);
        QObject::connect(action, &QAction::triggered, &pane, [&pane, perform] { perform(pane.selectedBullets()); });
        tree.addAction(action);
        return action;
    };
    const auto goingOn = [&](const std::function<void(const Bullets &)> &perform) {
        return [&pane, perform](const Bullets &bullets) { pane.actAndGoOn([&] { perform(bullets); }); };
    };
    const auto shifting = [&](int step) {
        return [&, step](auto &) { pane.act([&] { editor.shift(pane.currentPlace(), step); }); };
    };

    QAction *reword = add(Tr::tr("Reword"), u"edit"_s, Qt::Key_F2, [&](auto &) { pane.reword(); });
    reword->setShortcuts({Qt::Key_F2, Qt::Key_Return});
    QAction *accept =
        add({}, u"check"_s, Qt::Key_A, goingOn([&](auto &bullets) { editor.setDone(bullets, !allDone(bullets)); }));
    QAction *move = add(Tr::tr("Move to…"), u"category"_s, Qt::Key_C, [&](auto &) { pickHeading(pane, editor); });
    QAction *subheading =
        add(Tr::tr("Put under a sub-heading…"), u"list"_s, Qt::Key_S, [&](auto &) { pickSubheading(pane, editor); });
    QAction *up = add(Tr::tr("Move up"), u"chevron-up"_s, Qt::ALT | Qt::Key_Up, shifting(-1));
    QAction *down = add(Tr::tr("Move down"), u"chevron-down"_s, Qt::ALT | Qt::Key_Down, shifting(1));
    QAction *merge = add(Tr::tr("Merge into one bullet"), u"pull-merged"_s, Qt::Key_M, [&](const Bullets &bullets) {
        const Change &lead = *bullets.first()->changes.first();
        editor.merge(bullets);
        pane.revealChange(lead);
    });
    QAction *gather =
        add(Tr::tr("Gather the rest"), u"inbox"_s, Qt::Key_R, [&](auto &bullets) { editor.gather(bullets); });
    QAction *split = add(Tr::tr("Split"), u"branch"_s, Qt::SHIFT | Qt::Key_M,
                         goingOn([&](auto &bullets) { editor.split(bullets); }));
    QAction *pin =
        add({}, u"bookmark"_s, Qt::Key_H, [&](auto &bullets) { editor.setPinned(bullets, !allPinned(bullets)); });
    QAction *exclude = add({}, u"skip"_s, Qt::Key_Delete,
                           goingOn([&](auto &bullets) { editor.setExcluded(bullets, !allExcluded(bullets)); }));
    QAction *reset = add(Tr::tr("Discard edits"), u"trash"_s, Qt::SHIFT | Qt::Key_Backspace,
                         [&](auto &bullets) { editor.reset(bullets); });
    QAction *show = add(Tr::tr("Show the pull request"), u"pull-open"_s, Qt::CTRL | Qt::Key_Return,
                        [&](auto &) { emit pane.pullRequested(pane.currentPlace().bullet->changes.first()->number); });
    add(Tr::tr("Title and introduction"), u"notes"_s, Qt::Key_T, [&](auto &) {
        pane.reveal({});
        pane.reword();
    });
    QAction *tidy = add({}, u"edit"_s, Qt::SHIFT | Qt::Key_T, [&](auto &) {
        editor.record(Tr::tr("Reword"), tidyTitles(editor.draft(), !isTidied(editor.draft())));
    });
    QAction *undo = add({}, u"undo"_s, QKeySequence::Undo, [&](auto &) { editor.history().undo(); });
    QAction *redo = add(Tr::tr("Redo"), u"redo"_s, QKeySequence::Redo, [&](auto &) { editor.history().redo(); });
    redo->setShortcuts(QKeySequence::Redo);

    for (QAction *action : tree.actions())
        followKeyMap(action, KeyScope::Notes);

    const auto follow = [=, &pane, &editor] {
        const Bullets bullets = pane.selectedBullets();
        const Bullet *current = pane.currentPlace().bullet;
        const bool listed = !bullets.isEmpty() && !allExcluded(bullets);
        for (QAction *action : {subheading, accept, pin, gather})
            action->setEnabled(listed);
        for (QAction *action : {move, exclude, reset})
            action->setEnabled(!bullets.isEmpty());
        for (QAction *action : {up, down})
            action->setEnabled(editor.canShift(pane.currentPlace()));
        reword->setEnabled(!current || !current->omission);
        show->setEnabled(current && current->changes.first()->number != 0);
        merge->setEnabled(listed && bullets.size() > 1);
        split->setEnabled(std::ranges::any_of(bullets, &Bullet::isMerged));
        relabel(accept, allDone(bullets) ? Tr::tr("Mark as not done") : Tr::tr("Accept as it is"));
        relabel(pin, allPinned(bullets) ? Tr::tr("Unpin") : Tr::tr("Pin as a highlight"));
        relabel(exclude, allExcluded(bullets) ? Tr::tr("Include again") : Tr::tr("Exclude"));
        relabel(tidy, editor.outline() && isTidied(editor.draft()) ? Tr::tr("Keep titles as they were written")
                                                                   : Tr::tr("Make sentences of titles"));
    };
    const auto followHistory = [=, &history = editor.history()] {
        undo->setEnabled(history.canUndo());
        redo->setEnabled(history.canRedo());
        relabel(undo, history.canUndo() ? Tr::tr("Undo: %1").arg(history.undoText()) : Tr::tr("Undo"));
    };
    QObject::connect(&pane, &OutlinePane::selectionChanged, &pane, follow);
    QObject::connect(&editor.history(), &QUndoStack::indexChanged, undo, followHistory);
    followHistory();
    return {accept, reword, move, merge, gather, pin, exclude, undo, redo};
}

} // namespace prdesk
