#include "results/core/patterncues.h"

#include "domain/tr.h"

#include <QRegularExpression>

#include <algorithm>
#include <limits>

namespace prdesk {
namespace {

constexpr qsizetype mostCuesOfPattern = 64;

/// What is known of a part of a pattern. A line feed stands for the start of the line.
struct PatternPart
{
    QStringList exact;           ///< all that it can match; empty if that cannot be listed
    QStringList held{QString()}; ///< every match holds one of these
};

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
            all.exact = all.exact.isEmpty() || next.exact.isEmpty() ? QStringList() : all.exact + next.exact;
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
            return {{u"\n"_s}};
        }
        if (take(u"("))
            return group();
        if (take(u"[")) {
            skipClass();
            return {};
        }
        if (take(u"\\t"))
            return {{u"\t"_s}};
        const bool escaped = m_rest.size() > 1 && take(u"\\");
        const QString text = m_rest.left(m_rest.front().isHighSurrogate() ? 2 : 1).toString();
        take(text);
        const bool special = escaped ? text.front().isLetter() : QStringView(u"$.?*+{").contains(text);
        return special ? PatternPart() : PatternPart{{text}};
    }

    PatternPart sequence()
    {
        PatternPart whole;
        QStringList run{QString()};
        bool unbroken = true;
        const auto consider = [&whole](const QStringList &texts) {
            if (worthOfCues(texts) > worthOfCues(whole.held))
                whole.held = texts;
        };
        const auto endRun = [&] {
            consider(std::exchange(run, {QString()}));
            unbroken = false;
        };
        while (!m_rest.isEmpty() && !m_rest.startsWith(u'|') && !m_rest.startsWith(u')')) {
            PatternPart part = atom();
            const std::optional<int> least = quantifier();
            if (least == 0)
                part = {};
            consider(part.held);
            if (part.exact.isEmpty() || run.size() * part.exact.size() > mostCuesOfPattern) {
                endRun();
                continue;
            }
            QStringList longer;
            for (const QString &start : std::as_const(run)) {
                for (const QString &end : std::as_const(part.exact))
                    longer << (start == u"\n" && !end.isEmpty() && end.front().isSpace() ? end : start + end);
            }
            run = longer;
            if (least)
                endRun();
        }
        consider(run);
        if (unbroken)
            whole.exact = run;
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
