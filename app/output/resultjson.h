#pragma once

#include "domain/findings.h"

#include <QJsonObject>

namespace prdesk {

QJsonObject testJson(const JudgedTest &test);
QJsonObject benchmarkJson(const Comparison &comparison);
QJsonObject gateJson(const Gate &gate);

} // namespace prdesk
