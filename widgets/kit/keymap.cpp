#include "kit/keymap.h"

#include "domain/tr.h"

#include <QAction>
#include <QKeyEvent>
#include <QSettings>
#include <QWidget>

namespace prdesk {
namespace {

QStringList keyScopeNames()
{
    return {u"window"_s, u"list"_s, u"review"_s, u"labeling"_s, u"notes"_s, u"log"_s};
}

} // namespace

KeyMap *KeyMap::instance()
{
    static KeyMap keys;
    return &keys;
}

QKeySequence KeyMap::keyFor(KeyScope scope, const QKeySequence &standard) const
{
    return m_keys.value({scope, standard}, standard);
}

QKeySequence KeyMap::standardOf(KeyScope scope, const QKeySequence &key) const
{
    for (const auto &[place, standard] : m_keys.keys(key)) {
        if (place == scope)
            return standard;
    }
    return m_keys.contains({scope, key}) ? QKeySequence() : key;
}

void KeyMap::rebind(KeyScope scope, const QKeySequence &standard, const QKeySequence &key)
{
    if (key == standard)
        m_keys.remove({scope, standard});
    else
        m_keys.insert({scope, standard}, key);
    emit changed();
}

void KeyMap::reset()
{
    m_keys.clear();
    emit changed();
}

void KeyMap::read(QSettings &settings)
{
    m_keys.clear();
    const int count = settings.beginReadArray(u"keys"_s);
    for (int index = 0; index < count; ++index) {
        settings.setArrayIndex(index);
        const qsizetype scope = keyScopeNames().indexOf(settings.value(u"scope"_s).toString());
        const QKeySequence standard(settings.value(u"standard"_s).toString());
        const QKeySequence key(settings.value(u"key"_s).toString());
        if (scope >= 0 && !isFixedKey(standard) && !isFixedKey(key))
            m_keys.insert({KeyScope(scope), standard}, key);
    }
    settings.endArray();
    emit changed();
}

void KeyMap::write(QSettings &settings) const
{
    settings.remove(u"keys"_s);
    settings.beginWriteArray(u"keys"_s);
    int index = 0;
    for (const auto &[place, key] : m_keys.asKeyValueRange()) {
        settings.setArrayIndex(index++);
        settings.setValue(u"scope"_s, keyScopeNames().at(int(place.first)));
        settings.setValue(u"standard"_s, place.second.toString());
        settings.setValue(u"key"_s, key.toString());
    }
    settings.endArray();
}

bool isFixedKey(const QKeySequence &key)
{
    static const QList always{Qt::Key_unknown, Qt::Key_Return, Qt::Key_Enter,
                              Qt::Key_Escape,  Qt::Key_Tab,    Qt::Key_Backtab};
    static const QList unlessWithAlt{Qt::Key_Space, Qt::Key_Backspace, Qt::Key_Up,  Qt::Key_Down,   Qt::Key_Left,
                                     Qt::Key_Right, Qt::Key_Home,      Qt::Key_End, Qt::Key_PageUp, Qt::Key_PageDown};
    static const QList<QKeySequence> editing{QKeySequence::SelectAll, QKeySequence::Copy, QKeySequence::Paste,
                                             QKeySequence::Cut,       QKeySequence::Undo, QKeySequence::Redo};
    // The list of keys writes the arrows as signs.
    return key.count() != 1 || always.contains(key[0].key()) || editing.contains(key)
           || u"←→↑↓"_s.contains(key.toString())
           || (unlessWithAlt.contains(key[0].key()) && !key[0].keyboardModifiers().testFlag(Qt::AltModifier));
}

QKeyCombination pressedKey(const QKeyEvent &event)
{
    const auto key = Qt::Key(event.key());
    Qt::KeyboardModifiers modifiers = event.modifiers() & ~(Qt::KeypadModifier | Qt::GroupSwitchModifier);
    if (key > Qt::Key_Space && key < Qt::Key_Escape && !QChar::isLetter(char32_t(key)))
        modifiers &= ~Qt::ShiftModifier;
    return QKeyCombination(modifiers, key == Qt::Key_Enter ? Qt::Key_Return : key);
}

void followKeyMap(QAction *action, KeyScope scope)
{
    const auto follow = [action, scope, standards = action->shortcuts()] {
        QList<QKeySequence> keys;
        for (const QKeySequence &standard : standards)
            keys << KeyMap::instance()->keyFor(scope, standard);
        action->setShortcuts(keys);
    };
    QObject::connect(KeyMap::instance(), &KeyMap::changed, action, follow);
    follow();
}

QAction *addKey(QWidget *owner, KeyScope scope, const QKeySequence &standard, const std::function<void()> &effect)
{
    QAction *action = owner->addAction(QString(), standard, owner, effect);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    followKeyMap(action, scope);
    return action;
}

QKeyCombination standardKey(KeyScope scope, const QKeyEvent &event)
{
    const QKeySequence standard = KeyMap::instance()->standardOf(scope, pressedKey(event));
    return standard.isEmpty() ? QKeyCombination() : standard[0];
}

QString keyText(KeyScope scope, const QKeySequence &standard)
{
    return KeyMap::instance()->keyFor(scope, standard).toString(QKeySequence::NativeText);
}

} // namespace prdesk
