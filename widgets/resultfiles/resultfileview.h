#pragma once

#include "workflows/resultfiles/resultfiles.h"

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

private:
    QWidget *makeFindings();
    QWidget *makeTestList();
    void openLog(qint64 line);

    ResultFile m_file;
    CiSettings m_settings;
    BenchmarkView *m_benchmarks = nullptr;
};

} // namespace prdesk
