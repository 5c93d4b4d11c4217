#include "rules/query/pulllink.h"

#include "domain/tr.h"

#include <QRegularExpression>

namespace prdesk {

std::optional<PullLink> parsePullLink(const QString &text)
{
    // A link that is copied from a sentence brings its brackets and its full stop along.
    static const QRegularExpression link(
        uR"(\A\s*[<(（]?(?:https?://)?(?:www\.)?([\w.:-]+)/([\w.-]+)/([\w.-]+)/pull/(\d{1,9}))"
        uR"((?:\.diff|\.patch|[/?#]\S*)?[>)）.。;；]*\s*\z)"_s,
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = link.match(text);
    const int number = match.captured(4).toInt();
    if (number == 0)
        return std::nullopt;
    return PullLink{{match.captured(1).toLower(), match.captured(2), match.captured(3)}, number};
}

} // namespace prdesk
