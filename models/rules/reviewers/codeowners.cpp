#include "rules/reviewers/codeowners.h"

#include "domain/tr.h"

namespace prdesk {

QRegularExpression pathPattern(QString pattern)
{
    const bool onlyFolders = pattern.endsWith(u'/');
    if (onlyFolders)
        pattern.chop(1);
    QString expression = pattern.contains(u'/') ? u"^"_s : u"(?:^|/)"_s;
    const QStringList parts = pattern.split(u'/', Qt::SkipEmptyParts);
    for (qsizetype index = 0; index < parts.size(); ++index) {
        const bool last = index == parts.size() - 1;
        if (parts[index] == u"**") {
            expression += last ? u".+"_s : u"(?:.*/)?"_s;
            continue;
        }
        expression +=
            QRegularExpression::escape(parts[index]).replace(u"\\*"_s, u"[^/]*"_s).replace(u"\\?"_s, u"[^/]"_s);
        if (!last)
            expression += u'/';
    }
    // Unlike in .gitignore, "docs/*" leaves out the folders within.
    const bool shallow = parts.size() > 1 && parts.last() == u"*";
    return QRegularExpression(expression + (onlyFolders ? u"/"_s : shallow ? u"$"_s : u"(?:/|$)"_s));
}

CodeOwners::CodeOwners(const QString &text)
{
    static const QRegularExpression space(uR"((?<!\\)[\s\x{feff}]+)"_s);
    static const QRegularExpression unsupported(uR"(^!|\[)"_s);
    for (const QString &line : text.split(u'\n')) {
        QStringList words = line.section(u'#', 0, 0).split(space, Qt::SkipEmptyParts);
        if (words.isEmpty() || words.first().contains(unsupported))
            continue;
        Line read{pathPattern(words.takeFirst().remove(u'\\'))};
        for (const QString &word : std::as_const(words)) {
            if (word.startsWith(u'@'))
                read.owners << word.mid(1);
        }
        m_lines.prepend(read);
    }
}

QStringList CodeOwners::ownersOf(const QString &path) const
{
    for (const Line &line : m_lines) {
        if (path.contains(line.paths))
            return line.owners;
    }
    return {};
}

} // namespace prdesk
