#include "rules/review/ownwords.h"

#include "domain/tr.h"
#include "rules/markdown/markdown.h"

#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace prdesk {
namespace {

constexpr QChar placeholder = u'¤';
/// Bounds the time that a huge comment can take.
constexpr qsizetype longestJudgedText = 6000;
/// GitHub notifies no more people of one comment.
constexpr qsizetype mostNotified = 50;

bool isPlainProse(const QString &text)
{
    return !text.startsWith(u' ') && std::none_of(text.begin(), text.end(), [](QChar character) {
        return character.unicode() < 0x80 && QStringView(u"\n\t`~*_<>[&\\#/-").contains(character);
    });
}

class WordCollector
{
public:
    OwnWords collect(const QString &markdown)
    {
        const MarkdownDocument document(markdown);
        document.root().walk([this](MarkdownNode node) { return enter(node); });
        return m_words;
    }

private:
    bool enter(MarkdownNode node)
    {
        using Type = MarkdownNode::Type;
        switch (node.type()) {
        case Type::BlockQuote:
            m_words.quotes += node.plainText().split(u'\n', Qt::SkipEmptyParts);
            return false;
        case Type::Strikethrough:
            m_words.hasStruckText = true;
            return false;
        case Type::CodeBlock:
            m_words.hasSuggestion |= node.fenceInfo().startsWith(u"suggestion");
            [[fallthrough]];
        case Type::Image:
            m_words.hasAttachment = true;
            return false;
        case Type::HtmlBlock:
            readHtml(node.literal());
            return false;
        case Type::HtmlInline:
            readTag(node.literal());
            return false;
        case Type::Link:
            if (!node.url().endsWith(node.plainText()))
                return true;
            [[fallthrough]];
        case Type::Code:
            say(placeholder);
            return false;
        case Type::Text:
            say(node.literal());
            return false;
        case Type::Item:
            if (node.ticked() == false)
                say(u"\nTODO "_s); // an unticked "[ ] Done" is not done
            return true;
        case Type::Paragraph:
            if (node.parent().ticked() == false)
                return true;
            [[fallthrough]];
        case Type::Heading:
        case Type::TableCell:
        case Type::SoftBreak:
        case Type::LineBreak:
            m_words.text += u'\n';
            return true;
        default:
            return true;
        }
    }

    /// A block runs from its tag to the next blank line, so it takes in what is typed under a pasted picture.
    void readHtml(const QString &html)
    {
        static const QRegularExpression hidden(
            uR"(<!--.*?(?:-->|\z)|<(pre|code|del|s|strike|blockquote|summary|table|script|style)\b.*?(?:</\1>|\z))"_s,
            QRegularExpression::CaseInsensitiveOption | QRegularExpression::DotMatchesEverythingOption);
        static const QRegularExpression tags(uR"(</?[a-zA-Z][^<>]*>)"_s);
        static const QRegularExpression spans(uR"(`[^`\n]*`|https?://[!-~]+)"_s);
        m_words.hasAttachment |= !html.startsWith(u"<!--");
        say(u'\n'
            + html.left(4 * longestJudgedText)
                  .remove(hidden)
                  .replace(tags, u" "_s)
                  .replace(spans, QString(placeholder)));
    }

    void readTag(const QString &tag)
    {
        static const QRegularExpression hiding(uR"(^<(/?)(?:(del|s|strike)|code|q)\b)"_s,
                                               QRegularExpression::CaseInsensitiveOption);
        const QRegularExpressionMatch match = hiding.match(tag);
        if (!match.hasMatch())
            return;
        m_insideHidingTag = match.capturedLength(1) == 0;
        m_words.hasStruckText |= match.capturedLength(2) > 0;
    }

    void say(const QString &text)
    {
        if (!m_insideHidingTag)
            m_words.text += text;
    }

    OwnWords m_words;
    bool m_insideHidingTag = false;
};

void takeMentions(OwnWords &words)
{
    static const QRegularExpression mention(uR"((?<![\w/])@([A-Za-z0-9][\w-]*(?:/[\w-]+)?))"_s);
    if (!words.text.contains(u'@'))
        return;
    QString rest;
    qsizetype taken = 0;
    for (const QRegularExpressionMatch &match : mention.globalMatch(words.text)) {
        rest += QStringView(words.text).sliced(taken, match.capturedStart() - taken);
        words.mentions << match.captured(1);
        if (words.places.size() < mostNotified)
            words.places.append({match.captured(1), rest.size()});
        rest += u' ';
        taken = match.capturedEnd();
    }
    words.mentions.removeDuplicates();
    words.text = rest + words.text.sliced(taken);
}

/// GitHub draws a line that is typed right under a quote as part of it, but its writer meant it as the answer.
QString withQuotesEnded(QString markdown)
{
    static const QRegularExpression lastQuotedLine(uR"(^( {0,3}>.*\n)(?= *[^>\s]))"_s,
                                                   QRegularExpression::MultilineOption);
    return markdown.contains(u'>') ? markdown.replace(lastQuotedLine, u"\\1\n"_s) : markdown;
}

/// Letters and digits alone, which survive quoting whatever the mark-up.
QString skeletonOf(QString text)
{
    text.removeIf([](QChar character) { return !character.isLetterOrNumber(); });
    return text;
}

} // namespace

bool hasSubstance(const QString &text)
{
    return std::any_of(text.begin(), text.end(),
                       [](QChar character) { return character.isLetterOrNumber() || character == u'¤'; });
}

QString withoutPhrases(QString text, std::initializer_list<const QRegularExpression *> phrases)
{
    for (const QRegularExpression *phrase : phrases)
        text.replace(*phrase, u" "_s);
    return text;
}

OwnWords ownWordsOf(const QString &markdown)
{
    OwnWords words =
        isPlainProse(markdown) ? OwnWords{.text = markdown} : WordCollector().collect(withQuotesEnded(markdown));
    words.text.replace(u'\'', u'’');
    takeMentions(words);
    const qsizetype indent =
        std::ranges::find_if_not(std::as_const(words.text), [](QChar one) { return one.isSpace(); })
        - words.text.cbegin();
    words.text = words.text.mid(indent, longestJudgedText).trimmed();
    for (OwnWords::Mention &mention : words.places)
        mention.at = std::clamp<qsizetype>(mention.at - indent, 0, words.text.size());
    return words;
}

bool quotesFrom(const OwnWords &words, const QString &markdown)
{
    if (words.quotes.isEmpty())
        return false;
    // A short line, such as "Done", occurs in too many comments to point at one, unless it is the whole comment.
    constexpr qsizetype shortestTellingBytes = 10;
    const QString source = skeletonOf(MarkdownDocument(markdown).root().plainText());
    return std::any_of(words.quotes.begin(), words.quotes.end(), [&source](const QString &line) {
        const QString quoted = skeletonOf(line);
        return quoted.toUtf8().size() >= shortestTellingBytes ? source.contains(quoted)
                                                              : !quoted.isEmpty() && source == quoted;
    });
}

} // namespace prdesk
