#include "results/core/readcontext.h"

#include "domain/tr.h"
#include "results/core/patterncues.h"

#include <algorithm>
#include <utility>

namespace prdesk {

Cues ReadContext::cuesOf(const QRegularExpression &pattern)
{
    Cues &cues = m_cues[pattern.pattern()];
    if (cues.empty())
        cues = cuesOfPattern(pattern.pattern());
    return cues;
}

void ReadContext::noteCut(const QString &what)
{
    if (!m_cuts.contains(what))
        m_cuts << what;
}

void ReadContext::noteTooManyResults()
{
    noteCut(Tr::tr("It holds more results than the limit, and the rest were left out."));
}

void ReadContext::noteLostBenchmark(const QString &name)
{
    if (!std::exchange(m_lostBenchmark, true))
        noteCut(Tr::tr("The benchmark “%1” lacks a name, a figure or a unit that can be read.").arg(name.left(200)));
}

void ReadContext::addCutsTo(Report &report) const
{
    QList<Gap> &gaps = report.account.gaps;
    for (const QString &what : m_cuts)
        gaps.append({.kind = Gap::Kind::Cut, .text = what});
    report.partial |= !m_cuts.isEmpty();
    // A log that ends inside a run has said so already.
    const bool told = std::any_of(gaps.cbegin(), gaps.cend(), [](const Gap &gap) {
        return gap.kind == Gap::Kind::Cut || gap.kind == Gap::Kind::UnfinishedRunner;
    });
    if (report.partial && !told)
        gaps.append({.kind = Gap::Kind::Cut});
}

} // namespace prdesk
