#include "rules/ci/authorreport.h"

#include "domain/prose.h"
#include "domain/text.h"
#include "domain/tr.h"
#include "domain/writes/reports.h"
#include "rules/ci/benchmarktable.h"
#include "rules/ci/blame.h"
#include "rules/ci/checks.h"
#include "rules/ci/operators.h"
#include "rules/ci/wording.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace prdesk {

namespace {

// Together these keep a report far below GitHub's limit on a comment.
constexpr qsizetype reportEntries = 10;
constexpr qsizetype reportExcerpts = 3;
constexpr qsizetype reportExcerptLines = 12;
constexpr qsizetype reportLineLength = 300;

QString clippedLine(const QString &text)
{
    const QString line = inertLine(text);
    return line.size() > reportLineLength ? line.left(reportLineLength) + u'…' : line;
}

QString reportCode(const QString &text)
{
    return u'`' + clippedLine(text).replace(u'`', u'\'') + u'`';
}

/// For a sentence of ours that quotes names from outside.
QString reportProse(const QString &sentence)
{
    static const QRegularExpression markup(uR"(([\\`*_\[\]<>&|~$]))"_s);
    static const QRegularExpression trigger(uR"((@|:(?=//)|\bwww(?=\.)))"_s, QRegularExpression::CaseInsensitiveOption);
    return inertLine(sentence)
        .left(2 * reportLineLength)
        .replace(markup, uR"(\\1)"_s)
        .replace(trigger, uR"(\1&#8203;)"_s);
}

/// A fenced block within a list item.
QString reportBlock(const QString &text)
{
    const QStringList lines = inertText(text).trimmed().split(u'\n');
    QString body;
    for (const QString &line : lines.first(std::min(reportExcerptLines, lines.size())))
        body += u"  "_s + clippedLine(line) + u'\n';
    if (lines.size() > reportExcerptLines)
        body += u"  …\n"_s;
    QString fence = u"```"_s;
    while (body.contains(fence))
        fence += u'`';
    return u"\n  "_s + fence + u"text\n"_s + body + u"  "_s + fence;
}

class ReportWriter
{
public:
    ReportWriter(const PullDetail &detail, const CiSettings &settings)
        : m_findings(detail.findings), m_settings(settings)
    {
        for (const JudgedCheck &judged : m_findings.checks)
            addCauses(judged);
        for (const JudgedTest &test : m_findings.tests)
            addTest(test);
        for (const JudgedGate &judged : m_findings.gates)
            addGate(judged);
        for (const JudgedCheck &judged : m_findings.checks)
            addRest(judged);
    }

    QString text() const
    {
        return section(Tr::tr("Caused by this pull request"), m_own)
               + section(Tr::tr("Not known to fail elsewhere"), m_unexplained)
               + section(Tr::tr("Not caused by this pull request"), m_excused) + regressions()
               + section(Tr::tr("Still to come"), m_waiting);
    }

private:
    QStringList &listFor(TestVerdict verdict, bool excused)
    {
        return excused ? m_excused : verdict == TestVerdict::New ? m_own : m_unexplained;
    }

    static QString entry(const QString &what, const QString &job, const QString &sentence)
    {
        return joinSentences({Tr::tr("%1, in %2.").arg(what, reportCode(job)), reportProse(sentence)});
    }

    void addTest(const JudgedTest &test)
    {
        if (!test.verdict)
            return;
        const TestResult &result = test.result;
        QStringList &list = listFor(*test.verdict, isExcused(test));
        QString text = entry(reportCode(testTitle(result)), test.job, test.evidence);
        if (!isExcused(test)) {
            const QString output = result.excerpt.isEmpty() ? result.message : result.excerpt;
            if (!output.isEmpty() && list.size() < reportExcerpts)
                text += reportBlock(output);
            const QString command = localCommand(result, m_settings);
            // A command that had to be changed to be shown would run something else.
            if (!command.isEmpty() && reportCode(command) == u'`' + command + u'`')
                text += u"\n  "_s + Tr::tr("To reproduce: %1").arg(reportCode(command));
        }
        list.append(text);
        m_told.insert(test.jobId);
    }

    void addCauses(const JudgedCheck &judged)
    {
        for (const JudgedCause &step : judged.causes) {
            listFor(step.verdict, isExcused(step))
                .append(entry(causeTitle(step.cause.kind), judged.check.name, step.evidence)
                        + reportBlock(step.cause.text));
            m_told.insert(judged.check.id);
        }
        for (const Gap &gap : judged.gaps) {
            m_unexplained.append(Tr::tr("%1: %2").arg(reportCode(judged.check.name), gapSentence(gap))
                                 + (gap.text.isEmpty() ? QString() : reportBlock(gap.text)));
            m_told.insert(judged.check.id);
        }
    }

    void addGate(const JudgedGate &judged)
    {
        const Gate &gate = judged.gate;
        if (gate.passed || gate.kind == Gate::Kind::Approval
            || (gate.kind == Gate::Kind::Build && m_told.contains(judged.jobId)))
            return;
        m_own.append(entry(gateTitle(gate), judged.job, {})
                     + (gate.detail.isEmpty() ? QString() : reportBlock(gate.detail)));
        m_told.insert(judged.jobId);
    }

    /// Silence about a job would read as good news.
    void addRest(const JudgedCheck &judged)
    {
        const QString line = Tr::tr("%1: %2").arg(reportCode(checkTitle(judged)), reportProse(checkSentence(judged)));
        const bool toldInFull = m_told.contains(judged.check.id) && judged.availability == Availability::Read
                                && judged.check.outcome == u"FAILURE";
        if (judged.state == CheckState::Failing && !judged.unrelated && !toldInFull)
            m_unexplained.append(line);
        else if (judged.state == CheckState::Pending && judged.counts)
            m_waiting.append(line);
    }

    static QString leftOut(qsizetype count)
    {
        return count > reportEntries ? u'\n' + Tr::tr("And %Ln more.", nullptr, int(count - reportEntries)) + u'\n'
                                     : QString();
    }

    static QString section(const QString &title, const QStringList &entries)
    {
        if (entries.isEmpty())
            return {};
        QString text = u"\n#### "_s + title + u"\n\n"_s;
        for (const QString &one : entries.first(std::min(reportEntries, entries.size())))
            text += u"- "_s + one + u'\n';
        return text + leftOut(entries.size());
    }

    QString regressions() const
    {
        QList<JudgedBenchmark> worse = worstFirst(m_findings.benchmarks);
        worse.removeIf(
            [](const JudgedBenchmark &one) { return one.comparison.verdict != BenchmarkVerdict::Regressed; });
        if (worse.isEmpty())
            return {};
        const qsizetype count = worse.size();
        worse.resize(std::min(reportEntries, count));
        for (JudgedBenchmark &one : worse)
            one.comparison.head.name = clippedLine(one.comparison.head.name);
        return u"\n#### "_s + Tr::tr("Regressions") + u"\n\n"_s + benchmarksMarkdown(worse) + leftOut(count);
    }

    const CiFindings &m_findings;
    const CiSettings &m_settings;
    QStringList m_own;
    QStringList m_unexplained;
    QStringList m_excused;
    QStringList m_waiting;
    QSet<qint64> m_told; ///< the jobs that have an entry
};

} // namespace

QString authorReport(const PullDetail &detail, const CiSettings &settings)
{
    const QString headline = reportProse(testsHeadline(detail.findings, detail.pull.base));
    return u"### "_s + Tr::tr("CI at %1: %2").arg(shortCommit(detail.pull.headOid), headline) + u'\n'
           + ReportWriter(detail, settings).text() + u'\n' + PostReport::marker();
}

} // namespace prdesk
