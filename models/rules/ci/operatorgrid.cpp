#include "rules/ci/operatorgrid.h"

#include "rules/ci/blame.h"

#include <QHash>

#include <algorithm>

namespace prdesk {

namespace {

void addToCell(GridCell &cell, const GridCell &more)
{
    if (more.worst > cell.worst)
        cell.worstCount = 0;
    cell.worst = std::max(cell.worst, more.worst);
    cell.worstCount += more.worst == cell.worst ? more.worstCount : 0;
    cell.tests += more.tests;
}

using CellsByBackend = QHash<QString, GridCell>;

QList<DtypeRow> dtypeRows(const QHash<QString, CellsByBackend> &byDtype, const QStringList &backends)
{
    QList<DtypeRow> rows;
    for (auto dtype = byDtype.begin(); dtype != byDtype.end(); ++dtype) {
        DtypeRow row{.name = dtype.key()};
        for (const QString &backend : backends) {
            row.cells.append(dtype->value(backend));
            row.worst = std::max(row.worst, row.cells.last().worst);
        }
        rows.append(row);
    }
    std::ranges::sort(rows, {}, [](const DtypeRow &row) { return std::pair(-static_cast<int>(row.worst), row.name); });
    return rows;
}

} // namespace

TestMark markOf(const JudgedTest &test)
{
    switch (test.result.status) {
    case TestStatus::Passed:
        return TestMark::Passed;
    case TestStatus::Skipped:
        return TestMark::Skipped;
    case TestStatus::Flaky:
        return TestMark::Flaky;
    case TestStatus::Failed:
        break;
    }
    return isExcused(test)                        ? TestMark::FailsElsewhere
           : test.verdict == TestVerdict::Unknown ? TestMark::Unexplained
                                                  : TestMark::NewFailure;
}

OperatorGrid operatorGrid(const CiFindings &findings, const CiSettings &settings)
{
    OperatorGrid grid;
    QHash<QString, CellsByBackend> cells;
    QHash<QString, QHash<QString, CellsByBackend>> dtypeCells;
    for (const JudgedTest &test : findings.tests) {
        if (test.operatorName.isEmpty())
            continue;
        addToCell(cells[test.operatorName][test.backend], {markOf(test), 1, 1});
        if (!test.result.dtype.isEmpty())
            addToCell(dtypeCells[test.operatorName][test.result.dtype][test.backend], {markOf(test), 1, 1});
        if (!grid.backends.contains(test.backend))
            grid.backends.append(test.backend);
    }
    std::ranges::sort(grid.backends, {}, [](const QString &name) { return std::pair(name.isEmpty(), name); });

    const QStringList &touched = findings.touchedOperators;
    QStringList names = touched + cells.keys();
    names.removeDuplicates();
    for (const QString &name : std::as_const(names)) {
        GridRow row{name, touched.contains(name), TestMark::None, QList<GridCell>(grid.backends.size())};
        // A touched file of many operators is tested by the tests of any of them.
        const QStringList members = row.touched ? settings.operatorGroups.value(name) : QStringList();
        for (const QString &member : QStringList{name} + members) {
            for (qsizetype column = 0; column < grid.backends.size(); ++column) {
                addToCell(row.cells[column], cells.value(member).value(grid.backends.at(column)));
                row.worst = std::max(row.worst, row.cells.at(column).worst);
            }
        }
        row.dtypes = dtypeRows(dtypeCells.value(name), grid.backends);
        grid.rows.append(row);
    }
    std::ranges::sort(grid.rows, {}, [](const GridRow &row) {
        return std::tuple(!row.touched, -static_cast<int>(row.worst), row.name);
    });

    grid.complete = !findings.checks.isEmpty() && std::ranges::all_of(findings.checks, [](const JudgedCheck &check) {
        const bool runsNoTests = check.state == CheckState::Skipped
                                 || (check.availability == Availability::External && check.backend.isEmpty());
        return runsNoTests || check.availability == Availability::Read;
    });
    return grid;
}

} // namespace prdesk
