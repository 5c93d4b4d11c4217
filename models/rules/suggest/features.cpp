#include "rules/suggest/features.h"

#include "domain/tr.h"
#include "rules/suggest/suggestion.h"

#include <QRegularExpression>

#include <algorithm>

namespace prdesk {

namespace {

constexpr qsizetype maxTitleLength = 256;
constexpr qsizetype maxPathLength = 256;
constexpr qsizetype maxFiles = 30;
constexpr qsizetype maxFolderDepth = 5;
constexpr qsizetype shortestGram = 2;
constexpr qsizetype longestGram = 5;

const QRegularExpression &tagPattern()
{
    static const QRegularExpression pattern(uR"([\[【]([^\]】]*)[\]】])"_s);
    return pattern;
}

/// Runs of letters and digits, parted also where Chinese begins or ends.
QList<QStringView> wordsIn(QStringView text)
{
    const auto kindOf = [](QChar c) { return !c.isLetterOrNumber() ? 0 : c.script() == QChar::Script_Han ? 1 : 2; };
    QList<QStringView> words;
    for (qsizetype start = 0, end = 0; start < text.size(); start = end) {
        const int kind = kindOf(text[start]);
        while (end < text.size() && kindOf(text[end]) == kind)
            ++end;
        if (kind != 0)
            words.append(text.sliced(start, end - start));
    }
    return words;
}

/// "AOTGraphCache" is "AOT", "Graph" and "Cache". A plain word has no parts.
QList<QStringView> camelCaseParts(QStringView word)
{
    QList<QStringView> parts;
    qsizetype start = 0;
    for (qsizetype i = 1; i < word.size(); ++i) {
        const bool endsAcronym = word[i - 1].isUpper() && i + 1 < word.size() && word[i + 1].isLower();
        if (word[i].isUpper() && (word[i - 1].isLower() || endsAcronym)) {
            parts.append(word.sliced(start, i - start));
            start = i;
        }
    }
    if (start > 0)
        parts.append(word.sliced(start));
    return parts;
}

class FeatureCollector
{
public:
    void addTitle(const QString &title)
    {
        QString previous;
        static const QRegularExpression tagOrToken(tagPattern().pattern() + uR"(|[^\s\[【]+)"_s);
        for (const QRegularExpressionMatch &match : tagOrToken.globalMatch(title)) {
            const QString token = match.captured();
            from(token);
            for (const QStringView word : wordsIn(token)) {
                add(FeatureBlock::Words, word);
                for (const QStringView part : camelCaseParts(word))
                    add(FeatureBlock::Words, part);
                if (!previous.isEmpty())
                    add(FeatureBlock::Words, QString(previous + u' ' + word.toString()));
                previous = word.toString();
            }
            for (const QString &part : token.split(u' ', Qt::SkipEmptyParts))
                addGrams(u' ' + part + u' ');
        }
        for (const QRegularExpressionMatch &tag : tagPattern().globalMatch(title)) {
            from(tag.captured());
            // Campaigns number their tags, and the numbers say nothing.
            add(FeatureBlock::Tags,
                titleWords(tag.captured(1)).join(QString()).removeIf([](QChar c) { return c.isDigit(); }));
        }
        const QString untagged = QString(title).replace(tagPattern(), u" "_s);
        if (const QList<QStringView> words = wordsIn(untagged); !words.isEmpty()) {
            from(words.first().toString());
            add(FeatureBlock::Lead, words.first());
        }
    }

    void addPath(const QString &path)
    {
        from(path.contains(u'/') ? path.left(path.lastIndexOf(u'/') + 1) : path);
        qsizetype end = -1;
        for (qsizetype depth = 0; depth < maxFolderDepth && end < path.size(); ++depth) {
            end = path.indexOf(u'/', end + 1);
            end = end < 0 ? path.size() : end;
            add(FeatureBlock::Folders, QStringView(path).first(end));
        }
        for (const QStringView word : wordsIn(path))
            add(FeatureBlock::PathWords, word);
    }

    void addAuthor(const QString &login)
    {
        from(u'@' + login);
        add(FeatureBlock::Author, login);
    }

    Features finish()
    {
        std::stable_sort(m_found.begin(), m_found.end(),
                         [](const Feature &a, const Feature &b) { return a.key < b.key; });
        Features features{.origins = m_origins};
        for (const Feature &feature : m_found) {
            if (!features.items.empty() && features.items.back().key == feature.key)
                ++features.items.back().count;
            else
                features.items.push_back(feature);
        }
        features.items.shrink_to_fit();
        return features;
    }

private:
    void from(const QString &origin)
    {
        if (!m_origins.contains(origin))
            m_origins.append(origin);
        m_origin = static_cast<quint16>(m_origins.indexOf(origin));
    }

    void addGrams(const QString &padded)
    {
        for (qsizetype length = shortestGram; length <= longestGram; ++length) {
            for (qsizetype start = 0; start + length <= padded.size(); ++start)
                add(FeatureBlock::Characters, QStringView(padded).sliced(start, length));
        }
    }

    // FNV-1a. Stored models depend on it, and qHash may differ between versions of Qt.
    void add(FeatureBlock block, QStringView text)
    {
        constexpr quint64 basis = 14695981039346656037ULL;
        constexpr quint64 prime = 1099511628211ULL;
        quint64 key = (basis ^ static_cast<quint64>(block)) * prime;
        for (const QChar c : text)
            key = (key ^ c.toLower().unicode()) * prime;
        m_found.push_back({.key = key, .origin = m_origin, .block = block});
    }

    std::vector<Feature> m_found;
    QStringList m_origins;
    quint16 m_origin = 0;
};

} // namespace

Features featuresOf(const Example &example)
{
    FeatureCollector collector;
    collector.addTitle(example.title.left(maxTitleLength));
    // An even sample, since paths are sorted and the first ones alone would all lie in one folder.
    const qsizetype count = std::min(example.files.size(), maxFiles);
    for (qsizetype i = 0; i < count; ++i)
        collector.addPath(example.files[i * example.files.size() / count].left(maxPathLength));
    if (!example.author.isEmpty())
        collector.addAuthor(example.author);
    return collector.finish();
}

Features titleFeaturesOf(const Example &example)
{
    return featuresOf({.title = example.title});
}

QStringList titleWords(const QString &text)
{
    QStringList words;
    for (const QStringView word : wordsIn(text))
        words.append(word.toString().toLower());
    return words;
}

QStringList titleTags(const QString &title)
{
    static const QRegularExpression joiner(u"[+|,/]"_s);
    QStringList tags;
    for (const QRegularExpressionMatch &match : tagPattern().globalMatch(title.left(maxTitleLength))) {
        for (const QString &part : match.captured(1).split(joiner))
            tags.append(titleWords(part).join(QString()));
    }
    tags.removeAll(QString());
    return tags;
}

} // namespace prdesk
