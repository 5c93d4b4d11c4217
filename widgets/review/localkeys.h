#pragma once

#include <QList>

#include <functional>

class QAbstractItemView;

namespace prdesk {

struct LocalKey
{
    Qt::Key key;
    std::function<void()> action;
};

/// While the view has the focus these keys are its own, whatever they mean in the rest of the window. So are j and k,
/// which move in it.
void claimKeys(QAbstractItemView *view, QList<LocalKey> keys);

} // namespace prdesk
