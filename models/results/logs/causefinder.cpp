#include "results/logs/causefinder.h"

#include <algorithm>

namespace prdesk {
namespace {

using Found = CauseFinder::Found;

constexpr qsizetype mostCauseLines = 200;

quint32 bitOfCauseFormat(size_t index)
{
    return 1U << std::min<size_t>(index, 31);
}

bool isFindingOfTool(Cause::Kind kind)
{
    return kind == Cause::Kind::Build || kind == Cause::Kind::Link || kind == Cause::Kind::Lint;
}

/// How many lines may follow before a step is taken to have got over an error. A build ends what it has begun, and
/// a download is tried again at once.
qint64 reachOfCause(Cause::Kind kind)
{
    if (isFindingOfTool(kind))
        return 2000;
    return kind == Cause::Kind::Infrastructure ? 30 : 300;
}

bool replacesCause(const Found &later, const std::optional<Found> &earlier)
{
    if (!earlier)
        return true;
    if (later.format->guess != earlier->format->guess)
        return earlier->format->guess;
    const bool sameKind = later.cause.kind == earlier->cause.kind;
    if (earlier->stale)
        return !sameKind || later.format->rank >= earlier->format->rank;
    if (!earlier->proven && !sameKind && later.cause.line - earlier->cause.line > reachOfCause(earlier->cause.kind))
        return true;
    if (later.format->rank != earlier->format->rank)
        return later.format->rank > earlier->format->rank;
    return later.format->takesLast && !earlier->proven;
}

} // namespace

QStringList CauseFinder::Findings::causeLines() const
{
    QStringList texts{best->cause.text};
    for (const Found &found : lines) {
        if (isFindingOfTool(found.cause.kind) || found.format == best->format)
            texts << found.cause.text;
    }
    texts.removeDuplicates();
    return texts;
}

CauseFinder::CauseFinder(ReadContext &context)
{
    for (const CauseFormat &format : context.settings().causes)
        m_formats.emplace_back(&format, LinePatterns(format.lines, context));
    std::stable_sort(m_formats.begin(), m_formats.end(),
                     [](const auto &one, const auto &other) { return one.first->rank > other.first->rank; });
    for (size_t index = 0; index < m_formats.size(); ++index) {
        Cues cues;
        m_formats[index].second.addCuesTo(cues);
        for (const std::string &cue : cues)
            m_cues.add(cue, bitOfCauseFormat(index));
    }
}

void CauseFinder::addCuesTo(Cues &cues) const
{
    for (const auto &[format, patterns] : m_formats)
        patterns.addCuesTo(cues);
}

std::optional<Found> CauseFinder::match(const LogLine &line, bool isAfterword)
{
    static const CauseFormat marked{.rank = 40};
    const Bytes text = trimmed(line.text);
    const quint32 cued = m_cues.find(text);
    const auto found = std::find_if(m_formats.begin(), m_formats.end(), [&](const auto &entry) {
        return (cued & bitOfCauseFormat(size_t(&entry - m_formats.data()))) != 0
               && (!isAfterword || entry.first->proves) && entry.second.first(text);
    });
    if (found == m_formats.end() && (!line.error || isAfterword))
        return std::nullopt;
    const CauseFormat &format = found == m_formats.end() ? marked : *found->first;
    using Kind = Cause::Kind;
    if (format.kind == Kind::Crash || format.kind == Kind::Timeout || format.kind == Kind::OutOfMemory)
        m_deathLine = line.number;
    return Found{{format.kind, line.number, quoted(line)}, &format, format.proves};
}

void CauseFinder::offer(const Found &found)
{
    std::optional<Found> &best = m_findings.best;
    if (replacesCause(found, best)) {
        const bool ofCode =
            best && best->explains() && (isFindingOfTool(best->cause.kind) || best->cause.kind == Cause::Kind::Crash);
        if (ofCode && found.cause.kind == Cause::Kind::Infrastructure)
            m_findings.overruled = best->cause;
        best = found;
    } else if (!found.format->guess && found.cause.kind == best->cause.kind) {
        best->stale = false;
    }
    if (found.proven) {
        m_findings.proven = true;
        best->proven = !best->stale;
        if (!m_findings.further && best->explains())
            m_findings.further = best->cause;
    }

    QList<Found> &lines = m_findings.lines;
    const auto isSame = [&found](const Found &known) { return known.cause.text == found.cause.text; };
    if (found.format->guess || m_findings.linesCut || std::any_of(lines.cbegin(), lines.cend(), isSame))
        return;
    m_findings.linesCut = lines.size() == mostCauseLines;
    lines << found;
}

const CauseFormat *CauseFinder::read(const LogLine &line, bool isAfterword)
{
    const std::optional<Found> found = match(line, isAfterword);
    if (found)
        offer(*found);
    return found ? found->format : nullptr;
}

void CauseFinder::readInRun(const LogLine &line)
{
    if (const std::optional<Found> found = match(line, false); found && replacesCause(*found, m_inRun))
        m_inRun = found;
}

void CauseFinder::beginRun()
{
    // Tests run on what was built, so a build that stopped has been tried again. Only a line that proves a failure
    // in its own right still holds.
    const QList<Found> &lines = m_findings.lines;
    m_findings.proven = std::any_of(lines.begin(), lines.end(), [](const Found &found) { return found.proven; });
    if (std::optional<Found> &best = m_findings.best; best && !(best->proven && m_findings.proven))
        best->stale = true;
}

void CauseFinder::endRun(bool finished, bool hadFailures)
{
    std::optional<Found> found = std::exchange(m_inRun, {});
    if (found && !finished) {
        offer(*found);
    } else if (found && !hadFailures && !(m_findings.best && m_findings.best->explains())) {
        found->stale = true;
        found->proven = false;
        m_findings.best = found;
    }
}

CauseFinder::Findings CauseFinder::take()
{
    m_inRun.reset();
    return std::exchange(m_findings, {});
}

} // namespace prdesk
