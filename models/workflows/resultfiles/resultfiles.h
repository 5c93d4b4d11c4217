#pragma once

#include "domain/profile/profile.h"
#include "domain/resultfile.h"
#include "domain/task.h"

namespace prdesk {

/// A file in no known format is an error here. "-" is the standard input.
Result<ResultFile> openResultFile(const QString &path, const Profile &profile, const Task &task);

/// An error unless both hold benchmarks.
Result<QList<Comparison>> compareResultFiles(const ResultFile &base, const ResultFile &head, const Profile &profile);

} // namespace prdesk
