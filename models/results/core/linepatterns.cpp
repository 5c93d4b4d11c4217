#include "results/core/linepatterns.h"

#include "domain/tr.h"

namespace prdesk {
namespace {

/// Bounds the time that a pattern can take on one line.
constexpr size_t matchedBytes = 4096;

/// The index of the bracket that closes the character class opened at `open`.
qsizetype endOfClass(const QString &pattern, qsizetype open)
{
    qsizetype at = open + 1;
    at += QStringView(pattern).mid(at).startsWith(u'^') ? 1 : 0;
    for (const qsizetype first = at; at < pattern.size(); ++at) {
        if (pattern[at] == u'\\')
            ++at;
        else if (QStringView(pattern).mid(at).startsWith(u"[:"))
            at = std::max(at, pattern.indexOf(u":]", at) + 1);
        else if (pattern[at] == u']' && at > first)
            break;
    }
    return at;
}

} // namespace

std::string requiredLiteral(const QString &pattern)
{
    // Options change what plain text matches, and these escapes take arguments that look like it.
    static const QRegularExpression beyondUs(uR"(\(\?\^?[a-zA-Z-]+[):]|\(\*|\\[Qcgkopx\dP])"_s);
    if (pattern.contains(beyondUs))
        return {};

    std::string longest;
    QString run;
    const auto endRun = [&] {
        if (std::string bytes = std::exchange(run, {}).toStdString(); bytes.size() > longest.size())
            longest = std::move(bytes);
    };
    int depth = 0;
    for (qsizetype at = 0; at < pattern.size(); ++at) {
        const QChar c = pattern[at];
        const bool escaped = c == u'\\' && at + 1 < pattern.size();
        const QChar meant = escaped ? pattern[++at] : c;
        if (escaped ? !meant.isLetter() : !QStringView(u"^$.|?*+()[{").contains(c)) {
            if (depth == 0)
                run += meant;
            continue;
        }
        if (c == u'|' && depth == 0)
            return {};
        if (c == u'?' || c == u'*' || c == u'{')
            run.chop(!run.isEmpty() && run.back().isLowSurrogate() ? 2 : 1);
        endRun();
        if (c == u'[') {
            at = endOfClass(pattern, at);
        } else if (c == u'{') {
            while (at + 1 < pattern.size() && QStringView(u"0123456789,}").contains(pattern[at + 1]))
                ++at;
        }
        depth += int(c == u'(') - int(c == u')');
    }
    endRun();
    return longest;
}

LinePatterns::LinePatterns(const QList<QRegularExpression> &patterns)
{
    for (const QRegularExpression &pattern : patterns)
        m_patterns.emplace_back(requiredLiteral(pattern.pattern()), pattern);
}

void LinePatterns::addCuesTo(Cues &cues) const
{
    for (const auto &[literal, pattern] : m_patterns)
        cues.push_back(literal);
}

std::optional<QRegularExpressionMatch> LinePatterns::first(Bytes line) const
{
    const QList<QRegularExpressionMatch> matches = all(line);
    return matches.isEmpty() ? std::nullopt : std::optional(matches.first());
}

QList<QRegularExpressionMatch> LinePatterns::all(Bytes line) const
{
    line = line.substr(0, matchedBytes);
    QList<QRegularExpressionMatch> matches;
    for (const auto &[literal, pattern] : m_patterns) {
        if (!holds(line, literal))
            continue;
        if (const QRegularExpressionMatch match = pattern.match(decoded(line)); match.hasMatch())
            matches << match;
    }
    return matches;
}

} // namespace prdesk
