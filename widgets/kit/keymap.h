#pragma once

#include <QKeySequence>
#include <QMap>
#include <QObject>

#include <functional>

class QAction;
class QKeyEvent;
class QSettings;
class QWidget;

namespace prdesk {

/// Where a key works. A key may mean different things in two scopes.
enum class KeyScope { Window, List, Review, Labeling, Notes, Log };

/// The keys that the user has put in place of standard ones. Code names only the standard key and its scope.
class KeyMap : public QObject
{
    Q_OBJECT

public:
    static KeyMap *instance();

    QKeySequence keyFor(KeyScope scope, const QKeySequence &standard) const;
    /// The standard key whose job `key` now does; empty if that job has gone to another key.
    QKeySequence standardOf(KeyScope scope, const QKeySequence &key) const;
    bool isStandard() const { return m_keys.isEmpty(); }

    void rebind(KeyScope scope, const QKeySequence &standard, const QKeySequence &key);
    void reset();
    void read(QSettings &settings);
    void write(QSettings &settings) const;

signals:
    void changed();

private:
    KeyMap() = default;

    QMap<std::pair<KeyScope, QKeySequence>, QKeySequence> m_keys;
};

/// Enter, Esc, Tab, Space, the arrows and the like, which every control relies on, and which therefore stay.
bool isFixedKey(const QKeySequence &key);
/// As a shortcut would be written: "?" with no Shift, and the keypad's keys as the others.
QKeyCombination pressedKey(const QKeyEvent &event);

/// Takes the action's shortcuts for standard ones, and keeps the user's in their place.
void followKeyMap(QAction *action, KeyScope scope);
/// A key that works while the focus is in `owner`.
QAction *addKey(QWidget *owner, KeyScope scope, const QKeySequence &standard, const std::function<void()> &effect);
/// For a widget that reads key presses itself: the standard key that this press stands for.
QKeyCombination standardKey(KeyScope scope, const QKeyEvent &event);
/// For a hint that names a key.
QString keyText(KeyScope scope, const QKeySequence &standard);

} // namespace prdesk
