#include "review/localkeys.h"

#include "kit/keymap.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QWidget>

#include <algorithm>

namespace prdesk {
namespace {

class LocalKeyFilter : public QObject
{
public:
    LocalKeyFilter(QObject *parent, KeyScope scope, QList<LocalKey> keys)
        : QObject(parent), m_scope(scope), m_keys(std::move(keys))
    {}

    bool eventFilter(QObject *, QEvent *event) override
    {
        if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
            return false;
        const auto key =
            std::ranges::find(m_keys, standardKey(m_scope, *static_cast<QKeyEvent *>(event)), &LocalKey::key);
        if (key == m_keys.end())
            return false;
        event->accept();
        if (event->type() == QEvent::KeyPress)
            key->action();
        return true;
    }

private:
    KeyScope m_scope;
    QList<LocalKey> m_keys;
};

} // namespace

void claimKeys(QWidget *view, QList<LocalKey> keys)
{
    const auto actAs = [view](Qt::Key arrow) {
        return [view, arrow] {
            QKeyEvent press(QEvent::KeyPress, arrow, Qt::NoModifier);
            QCoreApplication::sendEvent(view, &press);
        };
    };
    view->installEventFilter(
        new LocalKeyFilter(view, KeyScope::List, {{Qt::Key_J, actAs(Qt::Key_Down)}, {Qt::Key_K, actAs(Qt::Key_Up)}}));
    view->installEventFilter(new LocalKeyFilter(view, KeyScope::Review, std::move(keys)));
}

} // namespace prdesk
