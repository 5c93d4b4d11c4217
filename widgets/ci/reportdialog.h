#pragma once

#include "domain/pulldetail.h"

#include <QDialog>

namespace prdesk {

class CiResults;
class Shell;

/// The comment that tells an author which failures are theirs, to copy or post. It deletes itself when it closes.
class ReportDialog : public QDialog
{
    Q_OBJECT

public:
    ReportDialog(Shell &shell, CiResults &results, const PullDetail &detail);
};

} // namespace prdesk
