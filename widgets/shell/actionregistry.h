#pragma once

#include "shell/dialogs/shortcutsheet.h"
#include "shell/shell.h"

#include <QPointer>

namespace prdesk {

/// Every action of the shell and its features, for the menus, the palette and the shortcut sheet.
class ActionRegistry
{
public:
    /// From now on its shortcut is the user's, and stands in its tooltip.
    void add(QAction *action, ActionPlace place, KeyScope scope, const QString &group = {});
    /// `keys` are separated by " · ". The group is the scope's, unless one is given.
    void describeKey(KeyScope scope, const QString &keys, const QString &meaning, const QString &group = {});

    QList<QAction *> actionsAt(const QList<ActionPlace> &places) const;
    bool isTaken(KeyScope scope, const QKeySequence &key) const;
    const QList<KeyHelp> &keys() const { return m_keys; }

private:
    struct Entry
    {
        QPointer<QAction> action;
        ActionPlace place;
    };

    QList<Entry> m_entries;
    QList<KeyHelp> m_keys;
};

/// "J", "Shift+G", "Ctrl+K".
QString shortcutText(const QAction *action);

} // namespace prdesk
