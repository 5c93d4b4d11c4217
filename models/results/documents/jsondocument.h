#pragma once

#include "domain/result.h"
#include "results/core/bytestream.h"
#include "results/core/readcontext.h"

#include <QJsonArray>
#include <QJsonObject>

namespace prdesk {

bool looksLikeJsonReport(Bytes head);
/// Takes nothing from the stream, so that what turns out to be no report can still be read as a log.
Result<Report> readJsonReport(ByteStream &stream, ReadContext &context);

// Each gives nothing for a document of another format.
std::optional<Report> readGtestJson(const QJsonValue &root, ReadContext &context);
std::optional<Report> readPytestBenchmarkJson(const QJsonValue &root, ReadContext &context);
std::optional<Report> readNvbenchJson(const QJsonValue &root, ReadContext &context);
std::optional<Report> readGbenchJson(const QJsonValue &root, ReadContext &context);
std::optional<Report> readCustomBenchmarkJson(const QJsonValue &root, ReadContext &context);

/// A number, or a string that spells one.
std::optional<double> jsonFigure(const QJsonValue &value);

} // namespace prdesk
