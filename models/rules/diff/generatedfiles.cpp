#include "rules/diff/generatedfiles.h"

#include "domain/tr.h"
#include "rules/reviewers/codeowners.h"

namespace prdesk {

GeneratedFiles::GeneratedFiles(const QStringList &patterns, const QString &attributes)
{
    static const QRegularExpression attribute(
        uR"(^\s*([^#\s]\S*)\s(?:.*\s)?([-!]?)linguist-generated(?:=(\w+))?(?:\s|$))"_s);
    QStringList choices;
    for (const QString &pattern : patterns)
        choices << pathPattern(pattern).pattern();
    if (!choices.isEmpty())
        m_rules.append({QRegularExpression(choices.join(u'|')), true});
    for (const QString &line : attributes.split(u'\n')) {
        if (const QRegularExpressionMatch match = attribute.match(line); match.hasMatch())
            m_rules.prepend(
                {pathPattern(match.captured(1)), match.capturedLength(2) == 0 && match.captured(3) != u"false"});
    }
}

bool GeneratedFiles::includes(const FileChange &file) const
{
    constexpr qsizetype topLength = 1200;
    static const QRegularExpression fromTheTop(uR"(^@@ \S+ \+1[, ])"_s);
    // A file that was written by hand until now must not hide its changes by gaining such a comment.
    static const QRegularExpression notice(
        uR"(^([ +])\s*(?://|#|/?\*|<!--|--|;).*(?:@generated\b|generated\b.*\bdo not (?:edit|modify)|\bdo not (?:edit|modify)\b.*generated))"_s,
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption);
    for (const auto &[paths, generated] : m_rules) {
        if (file.path.contains(paths))
            return generated;
    }
    const QString top = file.patch.left(topLength).section(u"\n@@"_s, 0, 0);
    const QString sign = top.contains(fromTheTop) ? notice.match(top).captured(1) : QString();
    return sign == (file.status == u"added" ? u"+" : u" ");
}

} // namespace prdesk
