#pragma once

#include "domain/text.h"
#include "domain/tr.h"

namespace prdesk {

/// One of the doctor's checks.
struct Diagnosis
{
    QString check; ///< the name that scripts know it by
    QString title;
    bool ok = false;
    QString detail; ///< what was found, and what to do about it

    QString asLine() const { return (ok ? u"✓ "_s : u"✗ "_s) + Tr::tr("%1: %2").arg(title, inertLine(detail)); }
};

} // namespace prdesk
