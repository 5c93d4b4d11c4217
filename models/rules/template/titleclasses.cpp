#include "rules/template/titleclasses.h"

#include "domain/tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace prdesk {

namespace {

bool holdsTypeWord(const QStringList &names, const TemplateCues &cues)
{
    return std::ranges::any_of(names, [&cues](const QString &name) { return name.contains(cues.typeWord); });
}

QStringList capturesIn(const QString &text, const QRegularExpression &pattern, const TemplateCues &cues)
{
    QStringList names;
    for (const QRegularExpressionMatch &match : pattern.globalMatch(text)) {
        if (const QString name = match.captured(1).trimmed(); !name.contains(cues.titleBlank))
            names << name;
    }
    return names;
}

} // namespace

TitlePrefix titlePrefixOf(const QString &title)
{
    static const QRegularExpression tag(
        uR"(\G(?::\w+:|[^\p{L}\p{N}\[【])*+[\[【]([^\]】]{1,40})[\]】](?:\(([^)]{1,40})\))?)"_s);
    static const QRegularExpression conventional(
        uR"(\G(?::\w+:|[^\p{L}\p{N}]|[A-Z]{2,10}-\d+)*+(\p{L}[\p{L}-]{0,19})\s?(?:[(（]([^)）]{1,40})[)）])?!?\s?[:：])"_s);
    static const QRegularExpression joiner(uR"(\s*[,+|]\s*)"_s);
    const QString start = title.left(256);
    TitlePrefix prefix;
    qsizetype end = 0;
    for (QRegularExpressionMatch match; (match = tag.match(start, end)).hasMatch(); end = match.capturedEnd()) {
        prefix.tags << match.captured(1).trimmed().split(joiner, Qt::SkipEmptyParts);
        prefix.scopes << match.captured(2).split(joiner, Qt::SkipEmptyParts);
    }
    const QRegularExpressionMatch match = conventional.match(start, end);
    prefix.type = match.captured(1);
    prefix.scopes << match.captured(2).split(joiner, Qt::SkipEmptyParts);
    return prefix;
}

Classes titleClassesIn(const QString &section, const TemplateCues &cues)
{
    // "fix, feat, docs" or "[fix/feat]"; "[Bugfix]"; a line that starts with "feat:", or the same in quotes.
    static const QRegularExpression run(
        uR"((?<![\w/.-])[`'"]?\p{L}[\p{L}-]*+:?[`'"]?(?:[ \t]*(?:[/|]|,(?: or| and)?|、| or)\s{0,2}[`'"]?\p{L}[\p{L}-]*+:?[`'"]?)++)"_s);
    static const QRegularExpression word(uR"((?!(?:or|and)\b)\b(\p{L}[\p{L}-]*))"_s,
                                         QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression tag(uR"(\[(\p{L}[\p{L}-]+(?:[ /][\p{L}-]+)?)\](?!:|\((?:http|\.|/)))"_s);
    static const QRegularExpression opening(
        uR"((?:^[ \t>]*[-*+]?[ \t]*|[`'"]|\*\*)([a-z]+|[A-Z]{3,8})(?:\([^)\n]*\))?[`*]*(?::| [-–—] ))"_s,
        QRegularExpression::MultilineOption);
    static const QRegularExpression listed(
        uR"(^[ \t]*+(?|[-*+] ++`(\p{L}[\w-]*+):?`|\| *+`?(\p{L}[\w-]*+):?`? *+\|(?!.*+\n[| :]*+--)))"_s,
        QRegularExpression::MultilineOption);
    static const QRegularExpression convention(u"conventional ?commit|semantic (commit|pr)|commitlint"_s,
                                               QRegularExpression::CaseInsensitiveOption);
    if (!section.contains(cues.title))
        return {};
    const auto isType = [&cues](const QString &name) {
        return name.contains(cues.typeWord) || name.contains(cues.weakType)
               || cues.conventionalTypes.contains(name, Qt::CaseInsensitive);
    };

    Classes classes;
    for (const QRegularExpressionMatch &match : run.globalMatch(section)) {
        const QStringList names = capturesIn(match.captured(), word, cues);
        const bool bracketed = QStringView(section).first(match.capturedStart()).endsWith(u'[');
        if (names.size() > (bracketed ? 1 : 2) && holdsTypeWord(names, cues)
            && 2 * std::ranges::count_if(names, isType) > names.size())
            classes.types << names;
    }
    if (const QStringList tags = capturesIn(section, tag, cues); classes.types.isEmpty() && holdsTypeWord(tags, cues)) {
        // Two or three tags are examples, and only a real list names every part of the project.
        for (const QString &name : tags) {
            if (isType(name) || tags.size() > 4)
                (isType(name) ? classes.types : classes.categories) << name;
        }
    }
    QStringList openings = capturesIn(section, opening, cues);
    openings.removeIf([&isType](const QString &name) { return !isType(name); });
    if (holdsTypeWord(openings, cues))
        classes.types << openings;
    // Items in code marks, or a table's first column.
    if (const QStringList prefixes = capturesIn(section, listed, cues);
        classes.types.isEmpty() && prefixes.size() > 2) {
        if (holdsTypeWord(prefixes, cues) && 2 * std::ranges::count_if(prefixes, isType) > prefixes.size())
            classes.types << prefixes;
        else if (!section.split(u'\n').filter(cues.title).filter(cues.category).isEmpty())
            classes.categories << prefixes;
    }
    if (classes.types.size() < 3 && section.contains(convention))
        classes.types << cues.conventionalTypes;
    classes.types.removeDuplicates();
    classes.categories.removeDuplicates();
    return classes;
}

} // namespace prdesk
