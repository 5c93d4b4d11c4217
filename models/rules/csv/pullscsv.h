#pragma once

#include "domain/repository.h"
#include "domain/summary.h"

namespace prdesk {

/// Any list of pull requests, for a spreadsheet.
QByteArray pullsCsv(const QList<SummaryPtr> &pulls, const RepoId &repo);

} // namespace prdesk
