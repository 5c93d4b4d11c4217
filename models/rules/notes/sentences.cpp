#include "rules/notes/sentences.h"

#include "domain/profile/notessettings.h"
#include "domain/tr.h"
#include "rules/template/bodytext.h"

#include <algorithm>

namespace prdesk {
namespace {

/// Whether two lower-case words differ in at most so many neighbouring letters, or in two that changed places.
bool isSlipFor(QStringView one, QStringView other, qsizetype most)
{
    const auto [inOne, inOther] = std::ranges::mismatch(one, other);
    one = {inOne, one.end()};
    other = {inOther, other.end()};
    while (!one.isEmpty() && !other.isEmpty() && one.back() == other.back()) {
        one.chop(1);
        other.chop(1);
    }
    const bool swapped = one.size() == 2 && other.size() == 2 && one[0] == other[1] && one[1] == other[0];
    return swapped || std::max(one.size(), other.size()) <= most;
}

/// "Fix lenght length" is about a typo, though it does not say so.
bool namesATypo(const QString &sentence)
{
    static const QRegularExpression pair(uR"(^fix ([a-z_]{5,}) (?!\1\b)([a-z_]{5,})(?:,|$| \w+ \w+$))"_s);
    const QRegularExpressionMatch match = pair.match(sentence.toLower());
    return match.hasMatch()
           && isSlipFor(match.capturedView(1), match.capturedView(2), match.capturedLength(2) < 8 ? 1 : 2);
}

} // namespace

SentenceWriter::SentenceWriter(const NotesSettings &settings)
    : m_settings(settings), m_verbs(settings.verbs.begin(), settings.verbs.end())
{
    for (const auto &[written, right] : settings.spellings)
        m_spellings.insert(lettersOf(written), right);
}

TaggedTitle SentenceWriter::write(QString title) const
{
    for (const auto &[pattern, replacement] : m_settings.rewrites)
        title.replace(pattern, replacement);
    const TaggedTitle tagged = splitTags(title.simplified());

    TaggedTitle written;
    static const QRegularExpression separator(uR"(\s*[+&,|]\s*)"_s);
    for (const QString &tag : tagged.tags.join(u',').split(separator, Qt::SkipEmptyParts)) {
        const QString name = m_spellings.value(lettersOf(tag), respelled(tag));
        if (!name.isEmpty() && !written.tags.contains(name, Qt::CaseInsensitive))
            written.tags.append(name);
    }

    QString &sentence = written.rest = tagged.rest;
    // The name of a branch, as in "fix_windows_build".
    if (!sentence.contains(u' ') && isVerb(sentence.section(u'_', 0, 0)))
        sentence = sentence.replace(u'_', u' ').trimmed();
    sentence = namesATypo(sentence) ? u"Fix typos"_s : respelled(sentence);
    // Any other first word may be the name of a function.
    if (isVerb(sentence.section(u' ', 0, 0)))
        sentence[0] = sentence[0].toUpper();
    return written;
}

/// Code, paths and identifiers stay as they are, but for the backticks, which plain text has no use for.
QString SentenceWriter::respelled(const QString &text) const
{
    static const QRegularExpression word(uR"(`([^`]+)`|(?<![\w./:@<"'-])[A-Za-z][A-Za-z\d]*+(?![\w/(>"'-]|[.:]\S))"_s);
    QString result;
    qsizetype end = 0;
    for (const QRegularExpressionMatch &match : word.globalMatch(text)) {
        result += text.sliced(end, match.capturedStart() - end);
        result += match.hasCaptured(1) ? match.captured(1) : mended(match.captured());
        end = match.capturedEnd();
    }
    return result + text.sliced(end);
}

QString SentenceWriter::mended(const QString &word) const
{
    const QString lower = word.toLower();
    if (const QString right = m_spellings.value(lower); !right.isEmpty())
        return right;
    const auto meant = std::ranges::find_if(m_settings.mendedWords, [&](const QString &right) {
        // Another ending is grammar, and no slip.
        return !right.isEmpty() && right.front() == lower.front() && !lower.startsWith(QStringView(right).chopped(1))
               && isSlipFor(lower, right, 1);
    });
    return meant == m_settings.mendedWords.end() ? word : word.front() + meant->sliced(1);
}

QString scopedSentence(const QStringList &scopes, const QString &sentence)
{
    static const QRegularExpression plainWord(uR"(^[a-z]+(?:[ ,]|$))"_s);
    QString scope = scopes.join(u", ");
    if (scope.contains(plainWord))
        scope[0] = scope[0].toUpper();
    return scope.isEmpty() || sentence.isEmpty() ? scope + sentence : scope + u": "_s + sentence;
}

} // namespace prdesk
