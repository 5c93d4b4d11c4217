#pragma once

#include "domain/violation.h"

#include <QJsonObject>

namespace prdesk {

QJsonObject violationJson(const Violation &violation);

} // namespace prdesk
