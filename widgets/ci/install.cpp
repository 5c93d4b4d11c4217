#include "ci/benchmarkstab.h"
#include "ci/healthpage.h"
#include "ci/reportdialog.h"
#include "ci/rerunaction.h"
#include "ci/teststab.h"
#include "domain/tr.h"
#include "live/ci/ciresults.h"
#include "live/desk.h"
#include "shell/featurecommand.h"
#include "shell/features.h"

#include <QSet>

#include <algorithm>

namespace prdesk {

namespace {

QString ciBadge(int count)
{
    return count > 0 ? QString::number(count) : QString();
}

/// A failed job with no failed test to its name, such as a broken build, counts as one.
int failureCount(const PullDetail &detail)
{
    QSet<qint64> explained;
    for (const JudgedTest &test : detail.findings.tests) {
        if (test.verdict)
            explained.insert(test.jobId);
    }
    const auto unexplained = std::ranges::count_if(detail.findings.checks, [&explained](const JudgedCheck &judged) {
        const bool onlyTests = explained.contains(judged.check.id) && judged.causes.isEmpty();
        return judged.counts && judged.state == CheckState::Failing && !onlyTests;
    });
    return detail.summary.newFailures + detail.summary.otherFailures + static_cast<int>(unexplained);
}

QAction *addReportCommand(Shell &shell, CiResults &results)
{
    Desk &desk = shell.desk();
    QAction *report = addFeatureCommand(shell,
                                        {.text = Tr::tr("Report CI to the author…"),
                                         .icon = u"comment"_s,
                                         .place = ActionPlace::PullMenu,
                                         .shortText = Tr::tr("Report…")},
                                        [&] { (new ReportDialog(shell, results, *desk.detail()))->open(); });
    const auto refresh = [report, &desk] {
        report->setEnabled(desk.detail() && !desk.detail()->findings.checks.isEmpty());
    };
    QObject::connect(&desk, &Desk::detailChanged, report, refresh);
    refresh();
    return report;
}

} // namespace

void installCi(Shell &shell)
{
    auto *results = new CiResults(shell.desk(), &shell);
    auto *rerun = new RerunAction(shell, *results);
    shell.addCommand(rerun, ActionPlace::SelectionBar);
    QAction *report = addReportCommand(shell, *results);
    shell.addTab({.id = u"tests"_s,
                  .order = 40,
                  .title = Tr::tr("Tests"),
                  .badge = [](const PullDetail &detail) { return ciBadge(failureCount(detail)); },
                  .create =
                      [&shell, results, rerun, report] {
                          return new TestsTab(shell, *results, {report, rerun});
                      }});
    shell.addTab({.id = u"benchmarks"_s,
                  .order = 50,
                  .title = Tr::tr("Benchmarks"),
                  .badge = [](const PullDetail &detail) { return ciBadge(detail.summary.regressions); },
                  .create = [&shell, results] { return new BenchmarksTab(shell.desk(), *results); }});
    shell.addPage({.id = u"ci-health"_s,
                   .order = 20,
                   .title = Tr::tr("CI health"),
                   .icon = u"pulse"_s,
                   .create = [&shell, results, rerun] { return new HealthPage(shell, *results, *rerun); }});
}

} // namespace prdesk
