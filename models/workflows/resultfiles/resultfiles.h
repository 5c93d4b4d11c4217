#pragma once

#include "domain/findings.h"
#include "domain/profile/profile.h"
#include "domain/task.h"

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

/// A file in no known format is an error here. "-" is the standard input.
Result<ResultFile> openResultFile(const QString &path, const Profile &profile, const Task &task);

/// An error unless both hold benchmarks.
Result<QList<Comparison>> compareResultFiles(const ResultFile &base, const ResultFile &head, const Profile &profile);

/// "30 tests: 6 failed, 1 flaky, 5 skipped, 18 passed · 2 benchmarks"
QString resultFileSummary(const Report &report);
QString partialFileWarning(const QString &path);

} // namespace prdesk
