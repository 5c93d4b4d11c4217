#include "results/core/failureoutput.h"

#include "domain/tr.h"
#include "results/core/logtext.h"

#include <QStringTokenizer>

#include <algorithm>
#include <limits>

namespace prdesk {
namespace {

constexpr size_t excerptHeadLines = 12;
constexpr size_t excerptTailLines = 36;
constexpr size_t excerptLineBytes = 400;
constexpr qsizetype messageLength = 500;
constexpr qsizetype mostFailedCases = 1000;

bool isRule(Bytes line)
{
    return line.starts_with("==========") || line.starts_with("----------");
}

/// `ValueError: …`, `pkg.BadThingException` and the like.
bool isExceptionLine(Bytes line)
{
    const Bytes name = line.substr(0, line.find(':'));
    return (name.ends_with("Error") || name.ends_with("Exception") || name.ends_with("NotMet")) && !holds(name, " ");
}

bool isGtestFailure(Bytes line)
{
    return line.ends_with(": Failure");
}

std::optional<double> printedNumber(QStringView text)
{
    if (text.endsWith(u"nan", Qt::CaseInsensitive))
        return std::numeric_limits<double>::quiet_NaN();
    bool valid = false;
    const double value = text.toDouble(&valid);
    return valid ? std::optional(value) : std::nullopt;
}

} // namespace

FailureFacts::FailureFacts(ReadContext &context) : context(context), patterns(context.settings().failureFacts, context)
{
    Cues literals;
    patterns.addCuesTo(literals);
    for (const std::string &literal : literals)
        cues.add(literal, 1);
}

std::optional<UnittestCase> UnittestCase::parse(Bytes text)
{
    const Bytes method = before(text, " (");
    const Bytes rest = after(text, " (");
    Bytes owner = before(rest, ")");
    if (method.empty() || owner.empty() || owner.size() == rest.size() || holds(method, " ") || holds(owner, " "))
        return std::nullopt;
    if (owner.ends_with(std::string(".").append(method)))
        owner.remove_suffix(method.size() + 1);
    return UnittestCase{method, owner};
}

std::optional<UnittestCase> UnittestCase::fromHeading(Bytes line)
{
    if (!consume(line, "FAIL") && !consume(line, "ERROR") && !consume(line, "UNEXPECTED SUCCESS"))
        return std::nullopt;
    // xmlrunner gives the time: `FAIL [0.012s]: …`
    if (line.starts_with(" ["))
        line = after(line, "s]");
    return consume(line, ": ") ? parse(line) : std::nullopt;
}

void FailureOutput::addLine(Bytes line)
{
    Bytes text = trimmed(line);
    // pytest marks the lines of the exception.
    const bool marked = consume(text, "E  ");
    text = trimmed(text);
    followCases(text);
    if (marked && m_found.message.isEmpty() && !isExceptionLine(text))
        m_messageLinesWanted = 1;
    followMessage(text);
    if (m_facts->cues.find(text) != 0)
        readFacts(text);
    keepForExcerpt(line);
}

void FailureOutput::addText(const QString &text)
{
    std::string plain;
    for (const QStringView line : qTokenize(text, u'\n'))
        addLine(withoutEscapes(bytesOf(line.toUtf8()), plain));
}

void FailureOutput::followCases(Bytes line)
{
    if (const std::optional<UnittestCase> failed = UnittestCase::fromHeading(line)) {
        beginCase();
        addFailedCase(decoded(failed->owner.substr(failed->owner.rfind('.') + 1)) + u'.' + decoded(failed->method));
    } else if (isGtestFailure(line)) {
        m_numbersSettled = m_found.mismatch.has_value();
        if (m_excerpt == Excerpt::Searching)
            beginCase();
    } else if (consume(line, "[ RUN      ] ")) {
        m_runningCase = line;
        if (m_excerpt == Excerpt::Taking)
            m_excerpt = Excerpt::Complete;
    } else if (line.starts_with("[       OK ] ") || line.starts_with("[  SKIPPED ] ")) {
        m_runningCase.clear();
    } else if (line.starts_with("[  FAILED  ] ") && !m_runningCase.empty()) {
        addFailedCase(decoded(std::exchange(m_runningCase, {})));
    } else if (m_excerpt == Excerpt::Taking
               && (line.starts_with("[----------]") || (line.starts_with("Ran ") && holds(line, " test")))) {
        m_excerpt = Excerpt::Complete;
    }
}

/// The excerpt is the first failed case, or failing that the end of the output.
void FailureOutput::beginCase()
{
    m_numbersSettled = m_found.mismatch.has_value();
    m_messageLinesWanted = 0;
    if (m_excerpt != Excerpt::Searching) {
        m_excerpt = Excerpt::Complete;
        return;
    }
    m_excerpt = Excerpt::Taking;
    m_tail.clear();
    m_skippedLines = false;
    m_found.message.clear();
}

void FailureOutput::addFailedCase(const QString &name)
{
    if (m_found.failedCases.contains(name))
        return;
    if (m_found.failedCases.size() < mostFailedCases)
        m_found.failedCases << name;
    else
        m_facts->context.noteTooManyResults();
}

void FailureOutput::followMessage(Bytes line)
{
    if (m_messageLinesWanted > 0) {
        if (isRule(line) || line.starts_with("[  ") || isGtestFailure(line)) {
            m_messageLinesWanted = 0;
        } else if (!line.empty()) {
            --m_messageLinesWanted;
            m_found.message = (m_found.message + u' ' + decoded(line.substr(0, messageLength))).trimmed();
        }
    } else if (m_found.message.isEmpty() && isGtestFailure(line)) {
        m_messageLinesWanted = 5;
    } else if (m_found.message.isEmpty() && isExceptionLine(line)) {
        m_found.message = decoded(line.substr(0, messageLength));
        m_messageLinesWanted = line.ends_with(':') ? 2 : 0;
    }
}

void FailureOutput::readMessage(const QString &message)
{
    if (m_found.message.isEmpty() && !message.isEmpty()) {
        m_found.message = message;
        m_messageLinesWanted = message.endsWith(u':') ? 3 : 0;
    }
}

void FailureOutput::readFacts(Bytes line)
{
    static const std::pair<QString, std::optional<double> Mismatch::*> figures[] = {
        {u"rtol"_s, &Mismatch::rtol},
        {u"atol"_s, &Mismatch::atol},
        {u"max_abs"_s, &Mismatch::maxAbsDiff},
        {u"max_rel"_s, &Mismatch::maxRelDiff},
        {u"gradient_diff"_s, &Mismatch::gradientDiff},
        {u"gradient_limit"_s, &Mismatch::gradientLimit},
    };
    if (m_numbersSettled && !m_found.operatorName.isEmpty())
        return;
    const auto mismatch = [this]() -> Mismatch & {
        return m_found.mismatch ? *m_found.mismatch : m_found.mismatch.emplace();
    };
    for (const QRegularExpressionMatch &match : m_facts->patterns.all(line)) {
        if (m_found.operatorName.isEmpty())
            m_found.operatorName = match.captured(u"operator");
        if (m_found.place.isEmpty())
            m_found.place = match.captured(u"place");
        if (m_found.dtype.isEmpty())
            m_found.dtype = match.captured(u"dtype");
        if (m_found.command.isEmpty())
            m_found.command = match.captured(u"command");
        readMessage(match.captured(u"message"));
        if (m_numbersSettled)
            continue;
        for (const auto &[group, field] : figures) {
            if (const std::optional<double> value = printedNumber(match.capturedView(group));
                value && !(mismatch().*field))
                mismatch().*field = value;
        }
        if (const qint64 total = match.capturedView(u"total").toLongLong();
            total > 0 && mismatch().totalElements == 0) {
            mismatch().totalElements = total;
            mismatch().wrongElements = match.capturedView(u"wrong").toLongLong();
        }
    }
}

void FailureOutput::keepForExcerpt(Bytes line)
{
    if (m_excerpt == Excerpt::Complete)
        return;
    line = line.substr(0, excerptLineBytes);
    if (m_excerpt == Excerpt::Taking && m_head.size() < excerptHeadLines) {
        m_head.emplace_back(line);
        return;
    }
    std::string kept;
    if (m_tail.size() == excerptTailLines) {
        kept = std::move(m_tail.front());
        m_tail.pop_front();
        m_skippedLines = true;
    }
    m_tail.push_back(std::move(kept.assign(line)));
}

void FailureOutput::describe(TestResult &test) const
{
    std::vector<Bytes> lines(m_head.begin(), m_head.end());
    if (m_skippedLines)
        lines.emplace_back("…");
    lines.insert(lines.end(), m_tail.begin(), m_tail.end());
    while (!lines.empty() && (trimmed(lines.back()).empty() || isRule(lines.back())))
        lines.pop_back();
    test.excerpt.clear();
    for (const Bytes line : lines) {
        if (!test.excerpt.isEmpty())
            test.excerpt += u'\n';
        test.excerpt += decoded(line);
    }

    test.failedCases = m_found.failedCases;
    // A case that began and never ended is where the program died.
    if (!m_runningCase.empty())
        test.failedCases << decoded(m_runningCase);
    test.operatorName = m_found.operatorName;
    test.place = m_found.place;
    test.dtype = m_found.dtype;
    test.command = m_found.command;
    test.mismatch = m_found.mismatch;
    if (test.message.isEmpty() || test.message == u"Failed") {
        if (!m_found.message.isEmpty())
            test.message = m_found.message;
        else if (!lines.empty())
            test.message = decoded(lines.back());
    }
    test.message = test.message.left(messageLength).simplified();
}

int detailRank(const TestResult &test)
{
    if (test.mismatch || !test.operatorName.isEmpty())
        return 3;
    return !test.failedCases.isEmpty() ? 2 : int(!test.excerpt.isEmpty());
}

} // namespace prdesk
