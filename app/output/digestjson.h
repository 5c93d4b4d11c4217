#pragma once

#include "rules/digest/digest.h"

#include <QJsonObject>

namespace prdesk {

QJsonObject digestJson(const Digest &digest);

} // namespace prdesk
