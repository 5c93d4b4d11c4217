#pragma once

#include "results/core/readcontext.h"

#include <QRegularExpression>

#include <optional>
#include <vector>

namespace prdesk {

/// Regular expressions for lines of bytes, each run only on a line that holds one of its cues.
///
/// A pattern that PCRE gives up on has not failed to match: the reading is noted as cut.
class LinePatterns
{
public:
    LinePatterns(const QList<QRegularExpression> &patterns, ReadContext &context);

    void addCuesTo(Cues &cues) const;
    std::optional<QRegularExpressionMatch> first(Bytes line) const;
    /// The first match of each pattern.
    QList<QRegularExpressionMatch> all(Bytes line) const;
    /// Every match of each pattern, in a text of any length.
    QList<QRegularExpressionMatch> each(const QString &text) const;

private:
    struct Pattern
    {
        QRegularExpression expression;
        Cues cues;
        mutable int givenUp = 0;
    };

    std::optional<QRegularExpressionMatch> match(const Pattern &pattern, Bytes line) const;
    void giveUp(const Pattern &pattern) const;

    std::vector<Pattern> m_patterns;
    ReadContext *m_context;
};

} // namespace prdesk
