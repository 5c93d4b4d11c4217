#pragma once

#include "domain/pulldetail.h"
#include "domain/repository.h"

#include <QJsonObject>

namespace prdesk {

QJsonObject rowJson(const PullSummary &row, const QList<Violation> &violations, const RepoId &repo);
QJsonObject detailJson(const PullDetail &detail, const RepoId &repo);

} // namespace prdesk
