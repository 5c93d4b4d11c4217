#include "shell/actionregistry.h"

#include "domain/tr.h"

namespace prdesk {

QString shortcutText(const QAction *action)
{
    return action->shortcut().toString(QKeySequence::NativeText);
}

void ActionRegistry::add(QAction *action, ActionPlace place, const QString &group)
{
    const QString plain = action->text().remove(u'&').remove(u'…');
    if (!action->shortcut().isEmpty() && action->toolTip() == plain)
        action->setToolTip(u"%1 (%2)"_s.arg(plain, shortcutText(action)));
    action->setShortcutVisibleInContextMenu(true);
    m_entries.append({action, place, group});
}

void ActionRegistry::describeKey(const KeyHelp &key)
{
    const auto isSame = [&](const KeyHelp &other) { return other.group == key.group && other.keys == key.keys; };
    if (std::none_of(m_keys.cbegin(), m_keys.cend(), isSame))
        m_keys.append(key);
}

QList<QAction *> ActionRegistry::actionsAt(const QList<ActionPlace> &places) const
{
    QList<QAction *> actions;
    for (const Entry &entry : m_entries) {
        if (entry.action && places.contains(entry.place))
            actions.append(entry.action);
    }
    return actions;
}

QList<KeyHelp> ActionRegistry::keys() const
{
    QList<KeyHelp> keys;
    for (const Entry &entry : m_entries) {
        if (entry.action && !entry.action->shortcut().isEmpty())
            keys.append({entry.group, shortcutText(entry.action), entry.action->text().remove(u'&').remove(u'…')});
    }
    return keys + m_keys;
}

} // namespace prdesk
