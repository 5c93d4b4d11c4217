#include "domain/tr.h"
#include "results/core/measurements.h"
#include "results/documents/xmldocument.h"

#include <QXmlStreamReader>

namespace prdesk {
namespace {

/// GoogleTest, CTest and others tell the outcome by an attribute, with no element for it.
TestStatus statusOfJunitAttributes(const QXmlStreamAttributes &attributes)
{
    static const QStringList skipped{u"notrun"_s, u"disabled"_s,   u"skipped"_s,
                                     u"skip"_s,   u"suppressed"_s, u"ignored"_s};
    static const QStringList failed{u"fail"_s, u"failed"_s, u"failure"_s, u"error"_s, u"timeout"_s};
    for (const QString &key : {u"status"_s, u"result"_s}) {
        if (failed.contains(attributes.value(key), Qt::CaseInsensitive))
            return TestStatus::Failed;
        if (skipped.contains(attributes.value(key), Qt::CaseInsensitive))
            return TestStatus::Skipped;
    }
    return TestStatus::Passed;
}

TestResult readJunitCase(QXmlStreamReader &xml, const QString &suite, const FailureFacts &facts)
{
    const QXmlStreamAttributes attributes = xml.attributes();
    TestResult test{.name = attributes.value(u"name"_s).toString(),
                    .suite = attributes.value(u"classname"_s).toString(),
                    .status = statusOfJunitAttributes(attributes),
                    .seconds = finiteNumber(attributes.value(u"time"_s).toString().remove(u',')).value_or(0)};
    if (test.name.isEmpty())
        test.name = test.suite;
    if (test.suite.isEmpty())
        test.suite = suite;
    if (test.suite == test.name)
        test.suite.clear();

    bool failed = test.status == TestStatus::Failed;
    bool retried = false;
    QString account;
    QString printed;
    while (xml.readNextStartElement()) {
        const QString element = xml.name().toString();
        const QString message = xml.attributes().value(u"message"_s).toString();
        const QString text = textWithin(xml);
        const bool failure = element == u"failure" || element == u"error";
        if (failure || element.startsWith(u"flaky") || element.startsWith(u"rerun")) {
            if (!failed || test.message.isEmpty())
                test.message = message;
            account += (text.trimmed().isEmpty() ? message : text) + u'\n';
            failed |= failure;
            retried |= !failure;
        } else if (element == u"skipped") {
            test.status = TestStatus::Skipped;
            if (!failed)
                test.message = message;
        } else if (element.startsWith(u"system-")) {
            printed += text + u'\n';
        }
    }
    if (!failed && !retried)
        return test;

    test.status = failed ? TestStatus::Failed : TestStatus::Flaky;
    // CTest leaves the failure empty, and puts everything in the output.
    FailureOutput output(facts);
    output.addText(account.trimmed().size() > test.message.size() || printed.trimmed().isEmpty() ? account
                                                                                                 : printed + account);
    output.describe(test);
    return test;
}

} // namespace

QList<TestResult> readJunitTests(QXmlStreamReader &xml, const FailureFacts &facts)
{
    QList<TestResult> tests;
    QStringList suites; // one for each open element
    for (; !xml.atEnd(); xml.readNext()) {
        if (xml.isStartElement() && xml.name() == u"testcase") {
            const TestResult test = readJunitCase(xml, suites.value(suites.size() - 1), facts);
            if (!xml.hasError() || test.status == TestStatus::Failed)
                tests << test;
        } else if (xml.isStartElement()) {
            suites << xml.attributes().value(u"name"_s).toString();
        } else if (xml.isEndElement()) {
            suites.removeLast();
            if (suites.isEmpty())
                break;
        }
    }
    return tests;
}

} // namespace prdesk
