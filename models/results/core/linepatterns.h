#pragma once

#include "results/core/bytes.h"

#include <QRegularExpression>

#include <string>
#include <vector>

namespace prdesk {

using Cues = std::vector<std::string>;

/// The longest text that every match of a pattern must hold; empty if none can be told.
std::string requiredLiteral(const QString &pattern);

/// Regular expressions for lines of bytes, each run only on a line that holds its literal.
class LinePatterns
{
public:
    explicit LinePatterns(const QList<QRegularExpression> &patterns);

    void addCuesTo(Cues &cues) const;
    std::optional<QRegularExpressionMatch> first(Bytes line) const;
    QList<QRegularExpressionMatch> all(Bytes line) const;

private:
    std::vector<std::pair<std::string, QRegularExpression>> m_patterns;
};

} // namespace prdesk
