#pragma once

#include "domain/profile/logsettings.h"
#include "domain/report.h"
#include "domain/task.h"

#include <QIODevice>

namespace prdesk {

/// Reads a log, a result file or an archive of them as a stream, telling the format by content. What holds no
/// known format gives an empty report; an error means that it could not be read, or is past a limit.
Result<Report> readResults(QIODevice &input, const LogSettings &settings, const Task &task = {});
Result<Report> readResultFile(const QString &path, const LogSettings &settings, const Task &task = {});

} // namespace prdesk
