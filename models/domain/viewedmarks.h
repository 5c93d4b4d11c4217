#pragma once

#include "domain/names.h"

#include <QMap>

namespace prdesk {

enum class ViewedState {
    Unviewed,
    Viewed,
    Changed, ///< since it was viewed
};
PRDESK_NAMES(ViewedState, {Unviewed, "unviewed"}, {Viewed, "viewed"}, {Changed, "changed"})

struct ViewedMark
{
    ViewedState state = ViewedState::Unviewed;
    QString commit; ///< the head at which that held
};

/// By path.
using ViewedMarks = QMap<QString, ViewedMark>;

} // namespace prdesk
