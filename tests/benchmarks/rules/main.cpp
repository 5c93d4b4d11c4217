// Times queries over 50,000 rows, and the template rules over ordinary and huge bodies.
// Prints the least CPU milliseconds of several rounds, as JSON.

#include "benchmarks/measuring.h"
#include "domain/profile/profile.h"
#include "domain/tr.h"
#include "rules/query/query.h"
#include "rules/template/templatebook.h"
#include "store/profile/profiles.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QTextStream>

using namespace prdesk;

namespace {

constexpr int rowCount = 50000;

QList<SummaryPtr> inventRows(const Taxonomy &taxonomy, const QDateTime &now)
{
    QList<SummaryPtr> rows;
    for (int number = 1; number <= rowCount; ++number) {
        PullSummary row{.number = number,
                        .title = u"[PHI] Fix the gradient of operator_%1 for empty tensors 修复反向精度"_s.arg(number),
                        .author = u"author-%1"_s.arg(number % 300),
                        .createdAt = now.addSecs(-3600LL * number),
                        .labels = {u"status: %1"_s.arg(number % 5)},
                        .classes = {{taxonomy.categories[number % taxonomy.categories.size()].name}}};
        for (int file = 0; file < 6; ++file)
            row.files.append(u"paddle/phi/kernels/gpu/operator_%1_kernel.cu"_s.arg(number + file));
        rows.append(std::make_shared<const PullSummary>(row));
    }
    return rows;
}

QJsonObject timeQueries(const Taxonomy &taxonomy)
{
    const QueryContext context{.now = QDateTime::currentDateTimeUtc()};
    const QList<SummaryPtr> rows = inventRows(taxonomy, context.now);
    QJsonObject times;
    for (const QString &text :
         {u"is:pr"_s, u"category:CINN -author:author-7"_s, u"created:>2024-01-01"_s, u"softmax"_s, u"empty 精度"_s,
          u"path:paddle/cinn"_s, u"path:*.py"_s, u"path:paddle/**/cpu/*"_s, u"path:paddle/**/*.cc"_s})
        times[text] = leastMilliseconds(9, [&] { Query::parse(text, taxonomy)->filter(rows, context); });
    return times;
}

QJsonObject timeBodies(const Profile &profile)
{
    const TemplateBook book(profile, {});
    const auto judge = [&book](const QString &description, int count) {
        const PullRequest pull{
            .body = u"<!-- Demo: a link -->\r\n### PR Category\r\n<!-- One of [ A | B ] -->\r\nCINN\r\n\r\n"
                    "### PR Types\r\nBug fixes\r\n\r\n### Description\r\n"_s
                    + description};
        return leastMilliseconds(3, [&] {
            for (int done = 0; done < count; ++done) {
                book.classify(pull, {}, {});
                book.check(pull);
            }
        });
    };
    const QString line = u"- Covers the forward and the backward pass, with tests for both.\r\n"_s;
    return {{u"50,000 bodies"_s, 10 * judge(line.repeated(6), rowCount / 10)},
            {u"one body of 260 KB"_s, judge(line.repeated(4000), 1)},
            {u"260 KB of headings"_s, judge(u"### PR Types\n"_s.repeated(20000), 1)}};
}

} // namespace

int main()
{
    const Result<Profile> profile = findProfile({}, {}, {});
    if (!profile) {
        QTextStream(stderr) << profile.error().message << '\n';
        return 1;
    }
    const QJsonObject times{{u"queries"_s, timeQueries(profile->taxonomy)}, {u"bodies"_s, timeBodies(*profile)}};
    QTextStream(stdout) << QJsonDocument(times).toJson();
    return 0;
}
