#pragma once

#include <QKeyCombination>
#include <QList>

#include <functional>

class QWidget;

namespace prdesk {

struct LocalKey
{
    QKeyCombination key; ///< the standard one, in KeyScope::Review
    std::function<void()> action;
};

/// While the view has the focus these keys are its own, whatever they mean in the rest of the window. So are the
/// list's keys for the next and previous row, which move in it.
void claimKeys(QWidget *view, QList<LocalKey> keys);

} // namespace prdesk
