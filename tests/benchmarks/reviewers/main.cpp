// Prints the least CPU milliseconds, of several rounds, to suggest reviewers for one pull request among 50,000.

#include "benchmarks/measuring.h"
#include "domain/tr.h"
#include "rules/reviewers/reviewers.h"

#include <QTextStream>

using namespace prdesk;

int main()
{
    const QDateTime now = QDateTime::currentDateTimeUtc();
    QList<SummaryPtr> rows;
    for (int age = 0; age < 50000; ++age) {
        PullSummary row{.number = 50000 - age,
                        .title = u"[PHI] Fix the gradient of operator_%1 for empty tensors"_s.arg(age % 900),
                        .author = u"author-%1"_s.arg(age % 300),
                        .state = age < 1000 ? PullState::Open : PullState::Merged,
                        .closedAt = now.addSecs(-3600LL * age),
                        .approvers = {u"reviewer-%1"_s.arg(age % 97), u"reviewer-%1"_s.arg(age % 13)}};
        for (int file = 0; file < 6; ++file)
            row.files << u"paddle/part_%1/kernels/gpu/operator_%2_kernel.cu"_s.arg(age % 20).arg(age % 900 + file);
        rows << std::make_shared<const PullSummary>(row);
    }
    const PullDetail detail{.pull = {.title = rows[7]->title, .author = rows[7]->author, .files = rows[7]->files}};
    const auto suggest = [&] {
        if (suggestReviewers(detail, rows, CodeOwners(u"*.cu @kernels"_s)).size() < 3)
            qFatal("Too few reviewers were suggested.");
    };
    QTextStream(stdout) << leastMilliseconds(5, suggest) << '\n';
    return 0;
}
