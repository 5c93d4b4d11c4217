#pragma once

#include "shell/dialogs/smalldialogs.h"
#include "shell/shell.h"

#include <QPointer>

namespace prdesk {

/// Every action of the shell and its features, for the menus, the palette and the shortcut sheet.
class ActionRegistry
{
public:
    /// Also puts the shortcut in the action's tooltip.
    void add(QAction *action, ActionPlace place, const QString &group);
    void describeKey(const KeyHelp &key);

    QList<QAction *> actionsAt(const QList<ActionPlace> &places) const;
    QList<KeyHelp> keys() const;

private:
    struct Entry
    {
        QPointer<QAction> action;
        ActionPlace place;
        QString group;
    };

    QList<Entry> m_entries;
    QList<KeyHelp> m_keys;
};

/// "J", "Shift+G", "Ctrl+K".
QString shortcutText(const QAction *action);

} // namespace prdesk
