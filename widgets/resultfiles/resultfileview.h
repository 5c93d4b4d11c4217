#pragma once

#include "domain/profile/cisettings.h"
#include "domain/resultfile.h"

#include <QWidget>

namespace prdesk {

class BenchmarkView;

/// One result file: its failures and gates, all its tests, and its benchmarks.
class ResultFileView : public QWidget
{
    Q_OBJECT

public:
    ResultFileView(ResultFile file, const CiSettings &settings, QWidget *parent = nullptr);

    /// Shows these in place of the file's own benchmarks.
    void setComparisons(const QList<Comparison> &comparisons);

signals:
    void logRequested(qint64 line);

private:
    QWidget *makeFindings();
    QWidget *makeTestList();

    ResultFile m_file;
    CiSettings m_settings;
    BenchmarkView *m_benchmarks = nullptr;
};

} // namespace prdesk
