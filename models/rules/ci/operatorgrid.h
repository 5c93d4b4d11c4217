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

/// An operator's tests of one dtype.
struct DtypeRow
{
    QString name;
    TestMark worst = TestMark::None;
    QList<GridCell> cells;
};

struct GridRow
{
    QString name;
    bool touched = false;
    TestMark worst = TestMark::None;
    QList<GridCell> cells;  ///< one for each backend
    QList<DtypeRow> dtypes; ///< where the names of its tests give any; the worst first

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
