#include "results/core/linepatterns.h"

#include "domain/tr.h"

#include <algorithm>

namespace prdesk {
namespace {

// Together these bound the time that a pattern can take.
constexpr size_t matchedBytes = 4096;
constexpr int mostAbandonedMatches = 3;

} // namespace

LinePatterns::LinePatterns(const QList<QRegularExpression> &patterns, ReadContext &context) : m_context(&context)
{
    for (const QRegularExpression &pattern : patterns)
        m_patterns.push_back({pattern, context.cuesOf(pattern)});
}

void LinePatterns::addCuesTo(Cues &cues) const
{
    for (const Pattern &pattern : m_patterns)
        cues.insert(cues.end(), pattern.cues.begin(), pattern.cues.end());
}

void LinePatterns::giveUp(const Pattern &pattern) const
{
    ++pattern.givenUp;
    m_context->noteCut(Tr::tr("The profile’s pattern “%1” backtracks too much to be matched. Simplify it.")
                           .arg(pattern.expression.pattern()));
}

std::optional<QRegularExpressionMatch> LinePatterns::match(const Pattern &pattern, Bytes line) const
{
    line = line.substr(0, matchedBytes);
    if (pattern.givenUp >= mostAbandonedMatches
        || std::none_of(pattern.cues.begin(), pattern.cues.end(), [line](Bytes cue) { return holdsCue(line, cue); }))
        return std::nullopt;
    const QRegularExpressionMatch found = pattern.expression.match(decoded(line));
    if (!found.isValid())
        giveUp(pattern);
    return found.hasMatch() ? std::optional(found) : std::nullopt;
}

std::optional<QRegularExpressionMatch> LinePatterns::first(Bytes line) const
{
    for (const Pattern &pattern : m_patterns) {
        if (std::optional<QRegularExpressionMatch> found = match(pattern, line))
            return found;
    }
    return std::nullopt;
}

QList<QRegularExpressionMatch> LinePatterns::all(Bytes line) const
{
    QList<QRegularExpressionMatch> matches;
    for (const Pattern &pattern : m_patterns) {
        if (const std::optional<QRegularExpressionMatch> found = match(pattern, line))
            matches << *found;
    }
    return matches;
}

QList<QRegularExpressionMatch> LinePatterns::each(const QString &text) const
{
    QList<QRegularExpressionMatch> matches;
    for (const Pattern &pattern : m_patterns) {
        if (pattern.givenUp >= mostAbandonedMatches)
            continue;
        QRegularExpressionMatchIterator found = pattern.expression.globalMatch(text);
        while (found.hasNext())
            matches << found.next();
        if (!found.isValid())
            giveUp(pattern);
    }
    return matches;
}

} // namespace prdesk
