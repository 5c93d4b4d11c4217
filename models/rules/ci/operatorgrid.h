#pragma once

#include "domain/findings.h"
#include "domain/profile/cisettings.h"

namespace prdesk {

/// How a test fared, the most pressing last.
enum class TestMark { None, Skipped, Passed, Flaky, FailsElsewhere, Unexplained, NewFailure };

TestMark markOf(const JudgedTest &test);

struct GridCell
{
    TestMark worst = TestMark::None;
    int worstCount = 0;
    int tests = 0;
};

struct GridRow
{
    QString name;
    bool touched = false;
    TestMark worst = TestMark::None;
    QList<GridCell> cells; ///< one for each backend

    bool isUntested() const { return worst <= TestMark::Skipped; }
    bool isNotable() const { return touched || worst > TestMark::Passed; }
};

/// Test results by operator and backend.
struct OperatorGrid
{
    QStringList backends; ///< an empty name stands for jobs on no known backend
    QList<GridRow> rows;  ///< the touched operators first, then the worst
    bool complete = true; ///< every job that may run tests was read, so an empty cell means that none ran
};

OperatorGrid operatorGrid(const CiFindings &findings, const CiSettings &settings);

} // namespace prdesk
