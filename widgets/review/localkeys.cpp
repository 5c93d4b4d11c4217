#include "review/localkeys.h"

#include <QAbstractItemView>
#include <QCoreApplication>
#include <QKeyEvent>

#include <algorithm>

namespace prdesk {
namespace {

class LocalKeyFilter : public QObject
{
public:
    LocalKeyFilter(QObject *parent, QList<LocalKey> keys) : QObject(parent), m_keys(std::move(keys)) {}

    bool eventFilter(QObject *, QEvent *event) override
    {
        if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
            return false;
        const auto *press = static_cast<QKeyEvent *>(event);
        const int pressed = press->key() == Qt::Key_Enter ? Qt::Key_Return : press->key();
        const auto key = std::ranges::find(m_keys, pressed, &LocalKey::key);
        if (key == m_keys.end() || (press->modifiers() & ~Qt::KeypadModifier))
            return false;
        event->accept();
        if (event->type() == QEvent::KeyPress)
            key->action();
        return true;
    }

private:
    QList<LocalKey> m_keys;
};

} // namespace

void claimKeys(QAbstractItemView *view, QList<LocalKey> keys)
{
    const auto actAs = [view](Qt::Key arrow) {
        return [view, arrow] {
            QKeyEvent press(QEvent::KeyPress, arrow, Qt::NoModifier);
            QCoreApplication::sendEvent(view, &press);
        };
    };
    keys.append({Qt::Key_J, actAs(Qt::Key_Down)});
    keys.append({Qt::Key_K, actAs(Qt::Key_Up)});
    view->installEventFilter(new LocalKeyFilter(view, std::move(keys)));
}

} // namespace prdesk
