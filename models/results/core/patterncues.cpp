#include "results/core/patterncues.h"

#include "domain/tr.h"

#include <QRegularExpression>

#include <algorithm>
#include <limits>
#include <optional>
#include <utility>

namespace prdesk {
namespace {

constexpr qsizetype mostCuesOfPattern = 64;

/// What is known of a part of a pattern. A line feed stands for the start of the line.
struct PatternPart
{
    QStringList starts{QString()}; ///< every match starts with one of these
    bool isExact = false;          ///< and has nothing more
    QStringList held{QString()};   ///< every match holds one of these
};

PatternPart plainPart(const QString &text)
{
    return {{text}, true};
}

std::string cueOfText(const QString &text)
{
    std::string cue = text.toStdString();
    if (cue.starts_with('\n') && !CueSet::isQuick(cue))
        cue.erase(0, 1);
    return cue;
}

size_t worthOfCues(const QStringList &texts)
{
    size_t worst = std::numeric_limits<size_t>::max();
    for (const QString &text : texts) {
        const std::string cue = cueOfText(text);
        worst = std::min(worst, cue.size() + (cue.starts_with('\n') ? CueSet::shortestQuickCue - 3 : 0));
    }
    return worst;
}

QStringList joinedTexts(const QStringList &starts, const QStringList &ends)
{
    QStringList joined;
    for (const QString &start : starts) {
        // A cue at the start of a line is looked for after the indentation.
        for (const QString &end : ends)
            joined << (start == u"\n" && !end.isEmpty() && end.front().isSpace() ? end : start + end);
    }
    return joined;
}

class PatternParser
{
public:
    explicit PatternParser(QStringView pattern) : m_rest(pattern) {}

    /// Up to the bracket that closes the group.
    PatternPart alternatives()
    {
        PatternPart all = sequence();
        while (take(u"|")) {
            const PatternPart next = sequence();
            all.starts += next.starts;
            all.isExact &= next.isExact;
            all.held += next.held;
        }
        return all;
    }

private:
    bool take(QStringView text)
    {
        const bool found = m_rest.startsWith(text);
        if (found)
            m_rest = m_rest.mid(text.size());
        return found;
    }

    void skipPast(QChar mark) { m_rest = m_rest.mid(std::max<qsizetype>(m_rest.indexOf(mark), 0) + 1); }

    /// How often, at least, the part before must match; nothing if it has no quantifier.
    std::optional<int> quantifier()
    {
        std::optional<int> least;
        if (take(u"?") || take(u"*")) {
            least = 0;
        } else if (take(u"+")) {
            least = 1;
        } else if (m_rest.startsWith(u'{')) {
            least = int(m_rest.size() > 1 && m_rest[1] >= u'1' && m_rest[1] <= u'9');
            take(u"{");
            while (!m_rest.isEmpty() && QStringView(u"0123456789,}").contains(m_rest.front()))
                m_rest = m_rest.mid(1);
        }
        if (least && !take(u"?"))
            take(u"+");
        return least;
    }

    void skipClass()
    {
        take(u"^");
        take(u"]");
        while (!m_rest.isEmpty() && !take(u"]")) {
            if (m_rest.startsWith(u"[:") && m_rest.contains(u":]"))
                skipPast(u']');
            else
                m_rest = m_rest.mid(m_rest.startsWith(u'\\') ? 2 : 1);
        }
    }

    PatternPart group()
    {
        const bool looks = take(u"?=") || take(u"?!") || take(u"?<=") || take(u"?<!");
        const bool named = !looks && (take(u"?<") || take(u"?P<"));
        if (named)
            skipPast(u'>');
        const bool plain = named || take(u"?:") || !m_rest.startsWith(u'?');
        const PatternPart inner = alternatives();
        take(u")");
        return plain && !looks ? inner : PatternPart();
    }

    PatternPart atom()
    {
        if (take(u"^")) {
            // A cue at the start of a line may follow any indentation.
            while (take(u" ") || take(u"\\s") || take(u"\\t"))
                quantifier();
            return plainPart(u"\n"_s);
        }
        if (take(u"("))
            return group();
        if (take(u"[")) {
            skipClass();
            return {};
        }
        if (take(u"\\t"))
            return plainPart(u"\t"_s);
        // A quantifier takes only the last character of plain text.
        constexpr QStringView marks = u"\\^$.|?*+()[{";
        const auto *mark = std::find_first_of(m_rest.begin(), m_rest.end(), marks.begin(), marks.end());
        qsizetype length = mark - m_rest.begin();
        if (mark != m_rest.end() && length > 1 && QStringView(u"?*+{").contains(*mark))
            length -= m_rest[length - 1].isLowSurrogate() && length > 2 ? 2 : int(!m_rest[length - 1].isLowSurrogate());
        const bool escaped = length == 0 && m_rest.size() > 1 && take(u"\\");
        const QString text = m_rest.left(std::max<qsizetype>(length, 1)).toString();
        take(text);
        return length > 0 || (escaped && !text.front().isLetter()) ? plainPart(text) : PatternPart();
    }

    PatternPart sequence()
    {
        PatternPart whole{.isExact = true};
        QStringList run{QString()};
        const auto consider = [&whole](const QStringList &texts) {
            if (worthOfCues(texts) > worthOfCues(whole.held))
                whole.held = texts;
        };
        while (!m_rest.isEmpty() && !m_rest.startsWith(u'|') && !m_rest.startsWith(u')')) {
            PatternPart part = atom();
            const std::optional<int> least = quantifier();
            if (least == 0)
                part = {};
            consider(part.held);
            const bool fits = run.size() * part.starts.size() <= mostCuesOfPattern;
            if (fits)
                run = joinedTexts(run, part.starts);
            if (whole.isExact)
                whole.starts = run;
            if (!fits || !part.isExact || least) {
                consider(std::exchange(run, {QString()}));
                whole.isExact = false;
            }
        }
        consider(run);
        return whole;
    }

    QStringView m_rest;
};

} // namespace

Cues cuesOfPattern(const QString &pattern)
{
    // Options change what plain text matches, and these escapes take arguments that look like it.
    static const QRegularExpression beyondUs(uR"(\(\?\^?[a-zA-Z-]+[):]|\(\*|\\[Qcgkopx\dP])"_s);
    if (pattern.contains(beyondUs))
        return {std::string()};
    Cues cues;
    for (const QString &text : PatternParser(pattern).alternatives().held)
        cues.push_back(cueOfText(text));
    return cues;
}

} // namespace prdesk
