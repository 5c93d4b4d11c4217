#pragma once

#include "domain/repository.h"
#include "domain/summary.h"

namespace prdesk {

/// Any list of pull requests, for a spreadsheet: the fields of every column.
QByteArray listCsv(const QList<SummaryPtr> &pulls, const RepoId &repo);

} // namespace prdesk
