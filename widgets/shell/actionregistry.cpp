#include "shell/actionregistry.h"

#include "domain/tr.h"

#include <algorithm>

namespace prdesk {

QString shortcutText(const QAction *action)
{
    return action->shortcut().toString(QKeySequence::NativeText);
}

void ActionRegistry::add(QAction *action, ActionPlace place, KeyScope scope, const QString &group)
{
    m_entries.append({action, place});
    if (action->shortcut().isEmpty())
        return;
    const QString plain = action->text().remove(u'&').remove(u'…');
    describeKey(scope, action->shortcut().toString(), plain, group);
    m_keys.last().aliases = action->shortcuts().mid(1);
    // The key of the header's button leads its group.
    if (place == ActionPlace::PullButton)
        std::rotate(std::ranges::find(m_keys, m_keys.last().group, &KeyHelp::group), m_keys.end() - 1, m_keys.end());
    followKeyMap(action, scope);
    action->setShortcutVisibleInContextMenu(true);
    if (action->toolTip() != plain)
        return;
    const auto nameKey = [action, plain] { action->setToolTip(u"%1 (%2)"_s.arg(plain, shortcutText(action))); };
    QObject::connect(KeyMap::instance(), &KeyMap::changed, action, nameKey);
    nameKey();
}

void ActionRegistry::describeKey(KeyScope scope, const QString &keys, const QString &meaning, const QString &group)
{
    const QStringList titles{Tr::tr("Anywhere"), Tr::tr("Pull request"),  Tr::tr("Threads and files"),
                             Tr::tr("Labeling"), Tr::tr("Release notes"), Tr::tr("Log viewer")};
    m_keys.append({scope, group.isEmpty() ? titles.at(int(scope)) : group, keys.split(u" · "_s), meaning});
}

bool ActionRegistry::isTaken(KeyScope scope, const QKeySequence &key) const
{
    const QString standard = KeyMap::instance()->standardOf(scope, key).toString();
    return std::ranges::any_of(m_keys,
                               [&](const KeyHelp &one) { return one.scope == scope && one.keys.contains(standard); });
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

} // namespace prdesk
