#pragma once

#include "domain/marks.h"

namespace prdesk {

struct FollowUp
{
    int number = 0;
    QString title;
    QString author;
    bool merged = false;
    Discussion discussion;
    std::optional<FollowUpTick> tick;
};

} // namespace prdesk
