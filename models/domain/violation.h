#pragma once

#include "domain/names.h"

#include <QString>

#include <optional>

namespace prdesk {

enum class Severity { Error, Warning };
PRDESK_NAMES(Severity, {Error, "error"}, {Warning, "warning"})

/// Replaces one span of a text. Offsets count UTF-16 units of the text as it was given.
struct TextEdit
{
    qsizetype start = 0;
    qsizetype length = 0;
    QString replacement;
};

struct Violation
{
    QString rule;
    Severity severity = Severity::Error;
    QString section;
    int line = 1;
    QString message;
    std::optional<TextEdit> fix; ///< only where it is certain
};

} // namespace prdesk
