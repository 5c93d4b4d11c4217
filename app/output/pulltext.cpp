#include "output/pulltext.h"

#include "domain/names.h"
#include "domain/text.h"
#include "domain/tr.h"
#include "rules/ci/checks.h"
#include "rules/ci/jobresults.h"
#include "rules/ci/wording.h"
#include "rules/review/discussions.h"
#include "rules/review/turns.h"

namespace prdesk {

namespace {

void addSection(QStringList &lines, const QString &title, const QStringList &entries)
{
    if (entries.isEmpty())
        return;
    lines << QString() << title;
    for (const QString &entry : entries)
        lines << u"  "_s + entry;
}

QString joinParts(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(u" · ");
}

QStringList discussionLines(const QList<Discussion> &discussions)
{
    constexpr qsizetype longestQuote = 100;
    QStringList lines;
    for (const Discussion &discussion : discussions) {
        if (!discussion.isOpen() && !discussion.isDueFollowUp())
            continue;
        lines << joinParts({discussionStateText(discussion.state), discussion.path, discussion.id});
        for (const Comment &comment : discussion.comments)
            lines << u"  %1: %2"_s.arg(comment.author, comment.body.simplified().left(longestQuote));
    }
    return lines;
}

void addFindings(QStringList &lines, const CiFindings &findings)
{
    QStringList checks;
    for (const JudgedCheck &judged : findings.checks) {
        if (judged.state != CheckState::Failing && judged.state != CheckState::Pending && !judged.setAside)
            continue;
        checks << joinParts({nameOf(judged.state), checkTitle(judged), nameOf(judged.availability), judged.check.url})
               << u"  "_s + checkSentence(judged);
        for (const JudgedCause &step : judged.causes)
            checks << u"  "_s
                          + joinParts({nameOf(step.verdict), nameOf(step.cause.kind), step.cause.text, step.evidence});
        if (judged.cause && judged.causes.isEmpty())
            checks << u"  "_s + joinParts({nameOf(judged.cause->kind), judged.cause->text});
        for (const Gap &gap : judged.gaps)
            checks << u"  "_s + joinParts({gapSentence(gap), gap.text});
    }
    addSection(lines, Tr::tr("Checks that have not passed"), checks);

    QStringList tests;
    for (const JudgedTest &test : findings.tests) {
        if (isFailedOrFlaky(test.result))
            tests << joinParts({test.verdict ? nameOf(*test.verdict) : nameOf(test.result.status), test.result.name,
                                test.job, test.evidence});
    }
    addSection(lines, Tr::tr("Failed and flaky tests"), tests);

    QStringList benchmarks;
    for (const JudgedBenchmark &judged : findings.benchmarks) {
        const Comparison &comparison = judged.comparison;
        const QString change = comparison.changePct ? changeText(comparison.changePct) : QString();
        benchmarks << joinParts({nameOf(comparison.verdict), comparison.head.name, change});
    }
    addSection(lines, Tr::tr("Benchmarks"), benchmarks);

    QStringList gates;
    for (const JudgedGate &judged : findings.gates) {
        if (!judged.gate.passed)
            gates << joinParts({nameOf(judged.gate.kind), judged.gate.detail});
    }
    addSection(lines, Tr::tr("Failed gates"), gates);
}

} // namespace

QString detailText(const PullDetail &detail, const RepoId &repo)
{
    const PullSummary &row = detail.summary;
    QStringList lines{u"#%1 %2"_s.arg(QString::number(row.number), row.title),
                      joinParts({nameOf(row.state), row.author, row.base, row.classes.categories.join(u", "),
                                 row.classes.types.join(u", "), row.labels.join(u", ")}),
                      repo.pullUrl(row.number), QString()};
    for (const Turn &turn : detail.turns)
        lines << turnSentence(turn);

    QStringList violations;
    for (const Violation &violation : detail.violations)
        violations << joinParts({nameOf(violation.severity), Tr::tr("line %1").arg(violation.line), violation.message});
    addSection(lines, Tr::tr("Template"), violations);
    addSection(lines, Tr::tr("Open discussions"), discussionLines(detail.discussions));
    addFindings(lines, detail.findings);

    for (QString &line : lines)
        line = inertLine(line);
    return lines.join(u'\n');
}

} // namespace prdesk
