#include "domain/tr.h"
#include "results/core/measurements.h"
#include "results/documents/xmldocument.h"

#include <QHash>
#include <QXmlStreamReader>

#include <utility>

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
                    .seconds = localNumber(attributes.value(u"time"_s).toString()).value_or(0)};
    if (test.suite.isEmpty())
        test.suite = suite;
    // A failure in a suite's set-up has no name.
    if (test.name.isEmpty())
        test.name = test.suite;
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

/// A failure that is the suite's own: of its set-up, or of its process.
TestResult readSuiteFailure(QXmlStreamReader &xml, const QString &suite, const FailureFacts &facts)
{
    TestResult test{.name = suite.isEmpty() ? xml.name().toString() : suite,
                    .status = TestStatus::Failed,
                    .message = xml.attributes().value(u"message"_s).toString()};
    FailureOutput output(facts);
    output.addText(textWithin(xml));
    output.describe(test);
    return test;
}

/// The cases of one report. A runner that retries may write a case once for each attempt, the last one last.
class JunitCases
{
public:
    /// `run` tells apart the suites, in each of which a namesake is another test: the same file on another device.
    void add(const TestResult &test, qint64 run)
    {
        const bool isSame = !m_tests.isEmpty() && run == m_run && m_tests.last().name == test.name
                            && m_tests.last().suite == test.suite;
        const auto failed = m_failed.constFind({test.suite, test.name});
        if (test.status == TestStatus::Passed && failed != m_failed.cend() && run == m_run) {
            m_tests[*failed].status = TestStatus::Flaky;
            m_lastPassed = false;
            m_failed.erase(failed);
            return;
        }
        if (std::exchange(m_run, run) != run)
            m_failed.clear();
        // pytest-rerunfailures leaves an attempt that failed empty.
        const bool wasRerun = isSame && m_lastPassed && m_fromPytest;
        if (wasRerun || (isSame && test.status == TestStatus::Failed && m_tests.last().status == TestStatus::Failed)) {
            if (wasRerun || detailRank(test) > detailRank(m_tests.last()))
                m_tests.last() = test;
            if (test.status == TestStatus::Passed)
                m_tests.last().status = TestStatus::Flaky;
        } else {
            m_tests << test;
        }
        m_lastPassed = test.status == TestStatus::Passed;
        if (test.status == TestStatus::Failed) {
            m_failed.insert({test.suite, test.name}, m_tests.size() - 1);
            ++m_failures;
        }
    }

    void setFromPytest(bool fromPytest) { m_fromPytest = fromPytest; }
    qint64 failures() const { return m_failures; }
    const QList<TestResult> &tests() const { return m_tests; }

private:
    QList<TestResult> m_tests;
    QHash<std::pair<QString, QString>, qsizetype> m_failed;
    qint64 m_run = 0;
    qint64 m_failures = 0;
    bool m_lastPassed = false;
    bool m_fromPytest = false;
};

struct JunitElement
{
    QString name;
    qint64 ordinal = 0;
    bool countsFailures = false;
    qint64 failuresBefore = 0;
    qsizetype testsBefore = 0;
};

} // namespace

QList<TestResult> readJunitTests(QXmlStreamReader &xml, const FailureFacts &facts, FailureAccount &account)
{
    JunitCases cases;
    QList<JunitElement> open;
    qint64 elements = 0;
    for (; !xml.atEnd(); xml.readNext()) {
        const bool starts = xml.isStartElement();
        if (starts && xml.name() == u"testcase") {
            const TestResult test = readJunitCase(xml, open.last().name, facts);
            if (!xml.hasError() || test.status == TestStatus::Failed)
                cases.add(test, open.last().ordinal);
        } else if (starts && (xml.name() == u"error" || xml.name() == u"failure")) {
            cases.add(readSuiteFailure(xml, open.last().name, facts), open.last().ordinal);
        } else if (starts) {
            const QXmlStreamAttributes attributes = xml.attributes();
            const auto counts = [&](const QString &key) { return attributes.value(key).toLongLong() > 0; };
            const bool isSuite = xml.name() == u"testsuite";
            open.append({attributes.value(u"name"_s).toString(), ++elements,
                         isSuite && (counts(u"failures"_s) || counts(u"errors"_s)), cases.failures(),
                         cases.tests().size()});
            if (isSuite)
                cases.setFromPytest(open.last().name == u"pytest");
        } else if (xml.isEndElement()) {
            const JunitElement ended = open.takeLast();
            const bool hidesFailure = ended.countsFailures && cases.failures() == ended.failuresBefore;
            const QString name = ended.name.isEmpty() ? u"testsuite"_s : ended.name;
            const auto message = [] { return Tr::tr("The suite counts a failure that none of its cases has."); };
            if (hidesFailure && cases.tests().size() > ended.testsBefore) {
                cases.add({.name = name, .status = TestStatus::Failed, .message = message()}, ended.ordinal);
            } else if (hidesFailure && account.steps.isEmpty()) {
                account.cause = Cause{.text = Tr::tr("%1: %2").arg(name, message())};
                account.steps.append({.name = name, .cause = account.cause});
                account.gaps.append({.kind = Gap::Kind::UnnamedFailures, .text = name});
            }
            if (open.isEmpty())
                break;
        }
    }
    return cases.tests();
}

} // namespace prdesk
