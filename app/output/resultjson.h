#pragma once

#include "rules/ci/incidents.h"

#include <QJsonObject>

namespace prdesk {

/// Null if there is none.
QJsonValue causeJson(const std::optional<Cause> &cause);
QJsonObject gapJson(const Gap &gap);
QJsonObject judgedCheckJson(const JudgedCheck &judged);
QJsonObject testJson(const JudgedTest &test);
QJsonObject benchmarkJson(const Comparison &comparison);
QJsonObject gateJson(const Gate &gate);
QJsonObject incidentJson(const Incident &incident);

} // namespace prdesk
