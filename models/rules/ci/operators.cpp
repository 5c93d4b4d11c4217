#include "rules/ci/operators.h"

#include "domain/text.h"
#include "domain/tr.h"
#include "rules/ci/checks.h"

#include <algorithm>

namespace prdesk {

namespace {

QString currentOperatorName(const QString &name, const CiSettings &settings)
{
    const QString lower = name.toLower();
    return settings.operatorAliases.value(lower, lower);
}

QString capturedOperator(const QList<QRegularExpression> &patterns, const QString &text, const CiSettings &settings)
{
    for (const QRegularExpression &pattern : patterns) {
        if (const QRegularExpressionMatch match = pattern.match(text); match.hasMatch())
            return currentOperatorName(match.captured(u"op"), settings);
    }
    return {};
}

QString operatorInTestName(const TestResult &test, const CiSettings &settings)
{
    const QString named = capturedOperator(settings.operatorTests, test.name, settings);
    if (!named.isEmpty() || (test.suite.isEmpty() && !test.name.contains(u"::")))
        return named;
    // A case's own name rarely tells; its module's does.
    for (const QString &part : testKey(test).split(u'.')) {
        if (const QString found = capturedOperator(settings.operatorTests, part, settings); !found.isEmpty())
            return found;
    }
    return {};
}

const Backend *firstBackend(QRegularExpression Backend::*pattern, const QString &text, const CiSettings &settings)
{
    const auto found = std::ranges::find_if(settings.backends, [&](const Backend &backend) {
        return !text.isEmpty() && (backend.*pattern).match(text).hasMatch();
    });
    return found == settings.backends.end() ? nullptr : &*found;
}

bool holdsTest(const QString &path, const QStringList &nameParts)
{
    const QString stem = path.section(u'/', -1).section(u'.', 0, 0);
    if (!nameParts.contains(stem))
        return false;
    const QString lower = stem.toLower();
    return nameParts.size() == 1 || (lower.contains(u"test") && lower != u"test" && lower != u"tests");
}

QString shellWord(QString word)
{
    static const QRegularExpression plain(u"^[A-Za-z0-9_./:=+-]*$"_s);
    return plain.match(word).hasMatch() ? word : u'\'' + word.replace(u'\'', u"'\\''"_s) + u'\'';
}

} // namespace

QString operatorOfPath(const QString &path, const CiSettings &settings)
{
    return capturedOperator(settings.operatorPaths, path, settings);
}

QString operatorOfTest(const TestResult &test, const CiSettings &settings)
{
    return test.operatorName.isEmpty() ? operatorInTestName(test, settings)
                                       : settings.operatorAliases.value(test.operatorName.toLower(), test.operatorName);
}

QString operatorOfBenchmark(const QString &name, const CiSettings &settings)
{
    return capturedOperator(settings.operatorBenchmarks, name, settings);
}

QString backendOfCheck(const Check &check, const CiSettings &settings)
{
    const Backend *backend = firstBackend(&Backend::checks, check.name, settings);
    if (!backend)
        backend = firstBackend(&Backend::checks, check.workflow, settings);
    return backend ? backend->name : QString();
}

QString backendOfTest(const TestResult &test, const QString &jobBackend, const CiSettings &settings)
{
    // Several backends print the same device, so a device outranks the job only when it is the host.
    const Backend *printed = firstBackend(&Backend::places, test.place, settings);
    if (printed && printed->host)
        return printed->name;
    if (!jobBackend.isEmpty())
        return jobBackend;
    if (const Backend *named = firstBackend(&Backend::tests, test.name, settings))
        return named->name;
    return printed ? printed->name : QString();
}

QStringList touchedOperators(const QStringList &paths, const CiSettings &settings)
{
    QStringList operators;
    for (const QString &path : paths) {
        if (const QString name = operatorOfPath(path, settings); !name.isEmpty())
            operators.append(name);
    }
    operators.sort();
    operators.removeDuplicates();
    return operators;
}

bool operatorsOverlap(const QString &one, const QString &other, const CiSettings &settings)
{
    return !one.isEmpty()
           && (one.compare(other, Qt::CaseInsensitive) == 0 || settings.operatorGroups.value(one).contains(other)
               || settings.operatorGroups.value(other).contains(one));
}

QString pathBehindTest(const TestResult &test, const QStringList &paths, const CiSettings &settings)
{
    const QStringList nameParts = testKey(test).split(u'.');
    const auto own = std::ranges::find_if(paths, [&](const QString &path) { return holdsTest(path, nameParts); });
    if (own != paths.end())
        return *own;

    const QString printed = operatorOfTest(test, settings);
    const QString named = operatorInTestName(test, settings);
    if (printed.isEmpty())
        return {};
    const auto kernel = std::ranges::find_if(paths, [&](const QString &path) {
        const QString touched = operatorOfPath(path, settings);
        return operatorsOverlap(touched, printed, settings) || (!touched.isEmpty() && touched == named);
    });
    return kernel == paths.end() ? QString() : *kernel;
}

JudgedTest describeTest(const TestResult &test, const QString &jobBackend, const CiSettings &settings)
{
    return {.result = test,
            .operatorName = operatorOfTest(test, settings),
            .backend = backendOfTest(test, jobBackend, settings)};
}

QList<JudgedTest> describeTests(const QList<TestResult> &tests, const CiSettings &settings)
{
    QList<JudgedTest> described;
    described.reserve(tests.size());
    for (const TestResult &test : tests)
        described.append(describeTest(test, {}, settings));
    return described;
}

QString localCommand(const TestResult &test, const CiSettings &settings)
{
    // What a log prints is the author's to choose, so only a test file run by name is passed on.
    static const QRegularExpression plainCommand(uR"(^(?:PYTORCH_[A-Z_]+=\d+ )*python3? test/[\w/]+\.py [\w.]+\z)"_s);
    if (test.command.contains(plainCommand))
        return test.command;
    const QString name = inertLine(test.name);
    const auto fitting = std::ranges::find_if(
        settings.testCommands, [&](const TestCommand &command) { return command.tests.match(name).hasMatch(); });
    // A name that starts with a dash would be taken for an option.
    if (fitting == settings.testCommands.end() || name.startsWith(u'-'))
        return {};
    QStringList words = fitting->command.split(u' ');
    for (QString &word : words) {
        if (word.contains(u"{test}"))
            word = shellWord(word.replace(u"{test}"_s, name));
    }
    return words.join(u' ');
}

} // namespace prdesk
