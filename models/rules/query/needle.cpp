#include "rules/query/needle.h"

#include <algorithm>

namespace prdesk {

Needle::Needle(const QString &text) : m_text(text.toCaseFolded())
{
    m_needsUnicode = std::ranges::any_of(
        m_text, [](QChar character) { return character.unicode() > 0x7F && character.toUpper() != character; });
    const qsizetype lastWildcard = std::max(m_text.lastIndexOf(u'*'), m_text.lastIndexOf(u'?'));
    m_isGlob = lastWildcard >= 0;
    // The slash of "**/" may match nothing.
    m_tailLength =
        m_text.size() - lastWildcard - (QStringView(m_text).sliced(lastWildcard + 1).startsWith(u'/') ? 2 : 1);
}

inline char16_t Needle::fold(QChar character) const
{
    if (m_needsUnicode)
        return character.toCaseFolded().unicode();
    const char16_t code = character.unicode();
    return code >= u'A' && code <= u'Z' ? code | 0x20 : code;
}

bool Needle::starts(QStringView text) const
{
    return text.size() >= m_text.size()
           && std::equal(m_text.begin(), m_text.end(), text.begin(),
                         [this](QChar mine, QChar theirs) { return mine.unicode() == fold(theirs); });
}

bool Needle::isIn(QStringView text) const
{
    if (m_text.isEmpty())
        return true;
    const char16_t first = m_text[0].unicode();
    const char16_t upper = m_text[0].toUpper().unicode();
    const char16_t *units = text.utf16();
    for (qsizetype at = 0, last = text.size() - m_text.size(); at <= last; ++at) {
        if ((units[at] == first || units[at] == upper) && starts(text.sliced(at)))
            return true;
    }
    return false;
}

bool Needle::globs(QStringView text) const
{
    const QStringView glob = m_text;
    if (text.size() < m_tailLength
        || !std::equal(glob.rbegin(), glob.rbegin() + m_tailLength, text.rbegin(),
                       [this](QChar mine, QChar theirs) { return mine.unicode() == fold(theirs); }))
        return false;

    // On a mismatch, the last `*` takes one more character; when it cannot, the last `**` does.
    struct Place
    {
        qsizetype glob = -1;
        qsizetype text = 0;
    };
    Place at{0, 0};
    Place star;
    Place stars;
    bool wholeFolders = false;
    while (at.glob < glob.size() || at.text < text.size()) {
        const QStringView rest = glob.sliced(at.glob);
        if (!rest.isEmpty() && rest[0] == u'*') {
            if (rest.size() > 1 && rest[1] == u'*') {
                wholeFolders = rest.size() > 2 && rest[2] == u'/';
                at.glob += wholeFolders ? 3 : 2;
                stars = at;
                star = {};
            } else {
                ++at.glob;
                star = at;
            }
        } else if (!rest.isEmpty() && at.text < text.size()
                   && (rest[0] == u'?' ? text[at.text] != u'/' : rest[0].unicode() == fold(text[at.text]))) {
            at = {at.glob + 1, at.text + 1};
        } else if (star.glob >= 0 && star.text < text.size() && text[star.text] != u'/') {
            ++star.text;
            at = star;
        } else if (stars.glob >= 0 && stars.text < text.size()) {
            stars.text = (wholeFolders ? text.indexOf(u'/', stars.text) : stars.text) + 1;
            if (stars.text == 0)
                return false;
            at = stars;
            star = {};
        } else {
            return false;
        }
    }
    return true;
}

} // namespace prdesk
