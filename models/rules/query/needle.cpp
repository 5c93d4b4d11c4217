#include "rules/query/needle.h"

#include "domain/tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace prdesk {

namespace {

/// The bit in which an ASCII letter's cases differ.
constexpr char16_t caseBit = 0x20;
constexpr qsizetype blockLength = 16;

} // namespace

Needle::Needle(const QString &text) : m_text(text.toCaseFolded())
{
    m_needsUnicode = std::ranges::any_of(std::as_const(m_text), [](QChar character) {
        return character.unicode() > 0x7F && character.toUpper() != character;
    });
}

bool Needle::starts(QStringView text) const
{
    if (m_needsUnicode)
        return text.startsWith(m_text, Qt::CaseInsensitive);
    // Backwards, since paths and names differ most at their ends.
    return text.size() >= m_text.size()
           && std::equal(m_text.rbegin(), m_text.rend(), text.first(m_text.size()).rbegin(),
                         [](QChar mine, QChar theirs) {
                             const char16_t code = theirs.unicode();
                             return mine.unicode() == (code >= u'A' && code <= u'Z' ? code | caseBit : code);
                         });
}

// Tests the first and last character at every place of a block, in a loop that compilers vectorise.
bool Needle::mayStartInBlock(const char16_t *block) const
{
    const char16_t first = m_text.front().unicode() | caseBit;
    const char16_t last = m_text.back().unicode() | caseBit;
    const char16_t *ends = block + m_text.size() - 1;
    char16_t found = 0;
    for (qsizetype at = 0; at < blockLength; ++at) {
        const char16_t difference = ((block[at] | caseBit) ^ first) | ((ends[at] | caseBit) ^ last);
        found |= difference == 0 ? 1 : 0;
    }
    return found != 0;
}

bool Needle::isIn(QStringView text) const
{
    if (m_needsUnicode || m_text.isEmpty())
        return m_text.isEmpty() || text.contains(m_text, Qt::CaseInsensitive);
    const qsizetype places = text.size() - m_text.size() + 1;
    const char16_t first = m_text.front().unicode() | caseBit;
    for (qsizetype block = 0; block < places; block += blockLength) {
        if (places >= blockLength && !mayStartInBlock(text.utf16() + std::min(block, places - blockLength)))
            continue;
        for (qsizetype at = block; at < std::min(block + blockLength, places); ++at) {
            if ((text[at].unicode() | caseBit) == first && starts(text.sliced(at)))
                return true;
        }
    }
    return false;
}

Glob::Glob(const QString &pattern) : m_pattern(pattern.toCaseFolded())
{
    static const QRegularExpression wildcard(uR"(\*\*/|[*?])"_s);
    QStringList literals = m_pattern.split(wildcard);
    m_tail = Needle(literals.takeLast());
    literals.removeAll(QString());
    for (auto literal = literals.rbegin(); literal != literals.rend(); ++literal)
        m_inner.emplace_back(*literal);
}

bool Glob::mayMatch(QStringView text) const
{
    return m_tail.ends(text) && std::ranges::all_of(m_inner, [text](const Needle &part) { return part.isIn(text); });
}

bool Glob::walks(QStringView text) const
{
    const QStringView glob = m_pattern;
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
                   && (rest[0] == u'?' ? text[at.text] != u'/'
                                       : rest[0] == text[at.text] || rest[0] == text[at.text].toCaseFolded())) {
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
