#include "results/testnames.h"

#include "results/core/linepatterns.h"
#include "results/core/unnamedtests.h"
#include "rules/ci/jobresults.h"

namespace prdesk {

void readTestNames(QList<TestResult> &tests, ReadContext &context)
{
    constexpr std::pair<QStringView, QString TestResult::*> fields[] = {
        {u"operator", &TestResult::operatorName}, {u"place", &TestResult::place}, {u"dtype", &TestResult::dtype}};
    const LinePatterns patterns(context.settings().testNames, context);
    for (TestResult &test : tests) {
        if (isUnnamed(test))
            continue;
        for (const QRegularExpressionMatch &match : patterns.all(bytesOf(testKey(test).toUtf8()))) {
            for (const auto &[group, field] : fields) {
                if ((test.*field).isEmpty())
                    test.*field = match.captured(group);
            }
        }
    }
}

} // namespace prdesk
