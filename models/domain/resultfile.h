#pragma once

#include "domain/findings.h"

namespace prdesk {

/// A log, report or archive that belongs to no pull request.
struct ResultFile
{
    QString path;
    bool isText = true; ///< one text, perhaps compressed, whose lines the results point to
    Report report;
    QList<JudgedTest> tests;
    QList<Comparison> benchmarks; ///< with the bases that the file itself gives
};

} // namespace prdesk
