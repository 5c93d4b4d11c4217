#include "results/logs/stepaccounts.h"

#include "domain/tr.h"

#include <algorithm>

namespace prdesk {
namespace {

constexpr size_t mostFailedSteps = 200;
constexpr qsizetype mostGapsOfStep = 20;
constexpr size_t longestClosingParagraph = 8;
/// Among steps, the first to have a cause of this rank gives the job's.
constexpr int tellingRank = 50;

Gap unreadGap(const LogLine &line)
{
    return {Gap::Kind::UnreadOutput, line.number, quoted(line)};
}

Cause otherCause(const LogLine &line)
{
    return {Cause::Kind::Other, line.number, quoted(line)};
}

bool soundsLikeFailure(const LogLine &line)
{
    static const QRegularExpression words(u"fail|error|fatal|cannot|unable|not found|no such|denied|失败|错误"_s,
                                          QRegularExpression::CaseInsensitiveOption);
    return decoded(line.text).contains(words);
}

} // namespace

StepAccounts::StepAccounts(ReadContext &context)
    : m_context(context),
      m_causes(context),
      m_afterwords(context.settings().afterwords, context),
      m_epilogues(context.settings().epilogues, context),
      m_signs(context.settings().failureSigns, context),
      m_stepFailures(context.settings().stepFailures, context)
{}

Cues StepAccounts::cues() const
{
    Cues cues;
    m_causes.addCuesTo(cues);
    for (const LinePatterns *patterns : {&m_epilogues, &m_signs, &m_stepFailures})
        patterns->addCuesTo(cues);
    return cues;
}

void StepAccounts::claim(const LogLine &line)
{
    m_claimedLine = line.number;
    m_step.unreadAfterClaim.reset();
    m_recent.clear();
}

void StepAccounts::beginRun()
{
    ++m_openRuns;
    m_step.ranTests = true;
    m_step.inEpilogue = false;
    m_causes.beginRun();
}

void StepAccounts::endRun(bool finished, bool hadFailures)
{
    --m_openRuns;
    m_causes.endRun(finished, hadFailures);
}

void StepAccounts::noteFailedTest(const TestLedger::Entry &entry)
{
    // A test that fails over and over must not make the list grow with the log.
    std::vector<const TestLedger::Entry *> &failures = m_step.failures;
    if (failures.size() == failures.capacity()) {
        std::sort(failures.begin(), failures.end(), std::less<>());
        failures.erase(std::unique(failures.begin(), failures.end()), failures.end());
        failures.reserve(2 * failures.size());
    }
    failures.push_back(&entry);
}

void StepAccounts::noteFailedGate(const LogLine &line)
{
    if (!m_step.gate)
        m_step.gate = otherCause(line);
}

void StepAccounts::noteRegression(const LogLine &line)
{
    if (!m_step.regression)
        m_step.regression = otherCause(line);
}

void StepAccounts::addGap(const Gap &gap)
{
    // One is enough to keep a job from being excused.
    if (m_step.gaps.size() < mostGapsOfStep)
        m_step.gaps << gap;
}

void StepAccounts::noteCutLine(const LogLine &line)
{
    if (!m_afterwords.first(line.text))
        addGap({Gap::Kind::Cut, line.number, Tr::tr("A line is longer than the part of it that is read.")});
}

void StepAccounts::read(const LogLine &line, bool cued)
{
    m_step.lastLine = line.number;
    m_step.hasError |= line.error;
    if (line.echo || m_claimedLine == line.number) {
        if (cued && m_openRuns > 0)
            m_causes.readInRun(line);
    } else if (m_openRuns > 0) {
        if (cued || line.error)
            m_causes.readInRun(line);
    } else {
        const std::optional<CauseFinder::Found> &best = m_causes.findings().best;
        const bool hasResults = m_step.testsFailed || !m_step.failures.empty() || m_step.gate || m_step.regression;
        const bool watched = (hasResults && !m_step.unreadAfterClaim) || (best && !m_step.unreadAfterCause);
        if (cued || line.error || (watched && !m_step.inEpilogue))
            readOwnerless(line, cued, watched);
        if (!m_step.inEpilogue)
            m_recent.add(line);
    }
}

void StepAccounts::readOwnerless(const LogLine &line, bool cued, bool watched)
{
    const Bytes text = trimmed(line.text);
    if (text.empty())
        return;
    m_step.inEpilogue = m_step.inEpilogue || (cued && m_epilogues.first(text));
    const bool isAfterword = m_afterwords.first(text).has_value();
    const bool tidies = m_step.inEpilogue && !line.error;
    const CauseFormat *format = cued || line.error ? m_causes.read(line, isAfterword || tidies) : nullptr;
    if (cued && !format && !isAfterword && !m_step.sign && m_signs.first(text))
        m_step.sign = unreadGap(line);

    const bool continues = m_continuedLine + 1 == line.number && isAsciiSpace(line.text.front());
    const bool harmless = isAfterword || tidies || (continues && !format);
    if (harmless || format)
        m_continuedLine = line.number;
    if (watched && !harmless && !m_step.unreadAfterClaim)
        m_step.unreadAfterClaim = unreadGap(line);
    const std::optional<CauseFinder::Found> &best = m_causes.findings().best;
    // A build that says that it stops has owned all that it printed since its error.
    if (format && (format->kind == best->cause.kind || (format->kind == Cause::Kind::Build && format->proves)))
        m_step.unreadAfterCause.reset();
    else if (best && !harmless && !m_step.unreadAfterCause)
        m_step.unreadAfterCause = unreadGap(line);
}

/// The last line that sounds like a failure, or else the start of the closing paragraph, or else the last line.
std::optional<Cause> StepAccounts::guessCause() const
{
    std::optional<LogLine> last;
    std::optional<LogLine> paragraph;
    size_t length = 0;
    for (size_t age = 0; age < m_recent.size() && length <= longestClosingParagraph; ++age) {
        const LogLine line = m_recent.back(age);
        if (trimmed(line.text).empty() && paragraph)
            return otherCause(*paragraph);
        if (trimmed(line.text).empty() || m_afterwords.first(trimmed(line.text)))
            continue;
        // Such as a line of source in a traceback.
        if (isAsciiSpace(line.text.front()) && age + 1 < m_recent.size()
            && trimmed(m_recent.back(age + 1).text).starts_with("File \""))
            continue;
        if (soundsLikeFailure(line))
            return otherCause(line);
        paragraph = line;
        if (length++ == 0)
            last = line;
    }
    return last ? std::optional(otherCause(*last)) : std::nullopt;
}

void StepAccounts::closeStep()
{
    Step step = std::exchange(m_step, {});
    step.found = m_causes.take();
    step.guess = guessCause();
    m_recent.clear();
    step.testsFailed |= std::any_of(step.failures.begin(), step.failures.end(),
                                    [](const TestLedger::Entry *entry) { return entry->lastRunFailed; });
    // The latest step is kept in any case, since the log may end with it.
    const auto tellsNothing = [](const Step &old) {
        return !old.isMarkedFailed() && !old.testsFailed && old.failures.empty() && !old.gate && old.gaps.isEmpty();
    };
    if (!m_steps.empty() && (tellsNothing(m_steps.back()) || m_steps.size() > mostFailedSteps)) {
        if (!tellsNothing(m_steps.back()))
            m_context.noteTooManyResults();
        m_steps.pop_back();
    }
    m_steps.push_back(std::move(step));
}

void StepAccounts::beginStep(const QString &name)
{
    closeStep();
    m_step.name = name;
}

void StepAccounts::prepareFailure(const LogLine &line)
{
    const bool isExitCode = line.text.starts_with("Process completed");
    if (isExitCode && m_step.hasExitCode)
        closeStep();
    m_step.hasExitCode |= isExitCode;
}

void StepAccounts::failStep(const LogLine &line)
{
    m_step.lastLine = line.number;
    if (!m_step.closing)
        m_step.closing = otherCause(line);
    if (m_causes.read(line, true) && m_causes.findings().best->cause.line == line.number)
        m_step.unreadAfterCause.reset();
}

/// A log with no word on how its step ended, whose last word is an error.
bool StepAccounts::endsOnCause(const Step &step)
{
    const std::optional<CauseFinder::Found> &best = step.found.best;
    return best && best->explains() && best->format->rank >= tellingRank && !step.unreadAfterCause && !step.ranTests;
}

FailedStep StepAccounts::explain(const Step &step, bool gateFailed, QList<Gap> &gaps)
{
    using Explanation = FailedStep::Explanation;
    FailedStep failed{.name = step.name, .line = step.lastLine};
    const std::optional<CauseFinder::Found> &best = step.found.best;
    const bool hasCause = best && best->explains();
    const bool fromOutside =
        hasCause && step.closing && best->cause.line >= step.closing->line && best->format->rank >= tellingRank;
    const auto addUnread = [&gaps](const std::optional<Cause> &cause) {
        if (cause)
            gaps.append({Gap::Kind::UnreadOutput, cause->line, cause->text});
    };
    std::optional<Gap> unread = step.sign;
    if (step.testsFailed || gateFailed || step.regression) {
        failed.explanation = step.testsFailed ? Explanation::Tests : Explanation::Gate;
        if (fromOutside)
            failed.cause = best->cause;
        else if (!step.testsFailed)
            failed.cause = gateFailed ? step.gate : step.regression;
        // What killed a runner is told by the runner's own gap.
        const auto isUnfinished = [](const Gap &gap) { return gap.kind == Gap::Kind::UnfinishedRunner; };
        if (std::none_of(step.gaps.begin(), step.gaps.end(), isUnfinished))
            addUnread(step.found.further);
        if (!unread && !step.found.further)
            unread = step.unreadAfterClaim;
    } else if (hasCause) {
        failed.explanation = Explanation::Cause;
        failed.cause = best->cause;
        failed.causeLines = step.found.causeLines();
        addUnread(step.found.overruled);
        if (step.found.linesCut)
            gaps.append({Gap::Kind::Cut, best->cause.line, Tr::tr("The step has more errors than are compared.")});
        if (!unread)
            unread = step.unreadAfterCause;
    } else {
        failed.cause = step.guess ? step.guess : best ? best->cause : step.closing;
        const Cause told = failed.cause.value_or(Cause{.line = step.lastLine});
        gaps.append({Gap::Kind::UnexplainedStep, told.line, told.text});
        unread.reset();
    }
    if (unread)
        gaps << *unread;
    // A runner that was stopped from outside had no chance to finish.
    const bool excusesRunner = fromOutside && !step.testsFailed && best->cause.kind == Cause::Kind::Infrastructure;
    std::copy_if(step.gaps.begin(), step.gaps.end(), std::back_inserter(gaps),
                 [&](const Gap &gap) { return !excusesRunner || gap.kind != Gap::Kind::UnfinishedRunner; });
    return failed;
}

void StepAccounts::finish(Report &report)
{
    closeStep();
    const bool marked = std::any_of(m_steps.begin(), m_steps.end(), std::mem_fn(&Step::isMarkedFailed));
    const bool aGateFailed =
        std::any_of(report.gates.cbegin(), report.gates.cend(), [](const Gate &gate) { return !gate.passed; });
    FailureAccount &account = report.account;
    int causeRank = -1;
    std::optional<Cause> buildError;
    for (Step &step : m_steps) {
        // A script's closing list may fail a test that passed its last run.
        step.testsFailed |= std::any_of(step.failures.begin(), step.failures.end(),
                                        [](const TestLedger::Entry *entry) { return entry->lastRunFailed; });
        const bool isLast = &step == &m_steps.back();
        const bool gateFailed = step.gate && aGateFailed;
        if (!step.isMarkedFailed()) {
            if (marked && !isLast)
                continue;
            if (!step.testsFailed && !gateFailed && !(isLast && (step.found.proven || endsOnCause(step)))) {
                account.gaps += step.gaps;
                if (marked && step.sign)
                    account.gaps << *step.sign;
                continue;
            }
        }
        const FailedStep failed = explain(step, gateFailed, account.gaps);
        const bool byCause = failed.explanation == FailedStep::Explanation::Cause;
        const int rank = byCause ? std::min(step.found.best->format->rank, tellingRank)
                         : failed.explanation == FailedStep::Explanation::None ? 0
                                                                               : tellingRank;
        if (failed.cause && rank > causeRank) {
            account.cause = failed.cause;
            causeRank = rank;
        }
        if (byCause && !buildError
            && (failed.cause->kind == Cause::Kind::Build || failed.cause->kind == Cause::Kind::Link))
            buildError = failed.cause;
        account.steps << failed;
    }
    if (buildError)
        report.gates.append({.kind = Gate::Kind::Build, .detail = buildError->text, .line = buildError->line});
}

} // namespace prdesk
