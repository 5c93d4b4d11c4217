#include "domain/tr.h"
#include "results/core/failureoutput.h"
#include "results/core/measurements.h"
#include "results/documents/jsondocument.h"

namespace prdesk {

std::optional<Report> readGtestJson(const QJsonValue &root, ReadContext &context)
{
    if (!root[u"testsuites"].isArray())
        return std::nullopt;
    const FailureFacts facts(context);
    Report report{.format = u"gtest-json"_s};
    for (const QJsonValue suite : root[u"testsuites"].toArray()) {
        for (const QJsonValue entry : suite[u"testsuite"].toArray()) {
            TestResult test{.name = entry[u"name"].toString(),
                            .suite = entry[u"classname"].toString(suite[u"name"].toString()),
                            .seconds = finiteNumber(entry[u"time"].toString().remove(u's')).value_or(0)};
            // A failure in a suite's set-up has no name.
            if (test.name.isEmpty())
                test = {.name = suite[u"name"].toString()};
            if (const QJsonArray failures = entry[u"failures"].toArray(); !failures.isEmpty()) {
                FailureOutput output(facts);
                for (const QJsonValue failure : failures)
                    output.addText(failure[u"failure"].toString());
                test.status = TestStatus::Failed;
                test.message = failures.first()[u"failure"].toString();
                output.describe(test);
            } else if (entry[u"status"].toString() == u"NOTRUN" || entry[u"result"].toString() == u"SKIPPED") {
                test.status = TestStatus::Skipped;
            }
            report.tests << test;
        }
    }
    return report;
}

} // namespace prdesk
