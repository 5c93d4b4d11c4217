#pragma once

#include "domain/profile/logsettings.h"
#include "domain/result.h"
#include "results/core/bytestream.h"

#include <QJsonArray>
#include <QJsonObject>

namespace prdesk {

bool looksLikeJsonReport(Bytes head);
/// Takes nothing from the stream, so that what turns out to be no report can still be read as a log.
Result<Report> readJsonReport(ByteStream &stream, const LogSettings &settings);

// Each gives nothing for a document of another format.
std::optional<Report> readGtestJson(const QJsonValue &root, const LogSettings &settings);
std::optional<Report> readPytestBenchmarkJson(const QJsonValue &root, const LogSettings &settings);
std::optional<Report> readNvbenchJson(const QJsonValue &root, const LogSettings &settings);
std::optional<Report> readGbenchJson(const QJsonValue &root, const LogSettings &settings);
std::optional<Report> readCustomBenchmarkJson(const QJsonValue &root, const LogSettings &settings);

/// A number, or a string that spells one.
std::optional<double> jsonFigure(const QJsonValue &value);

} // namespace prdesk
