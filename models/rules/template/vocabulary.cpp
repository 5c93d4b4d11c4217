#include "rules/template/vocabulary.h"

#include "domain/tr.h"

#include <array>

namespace prdesk {

namespace {

/// No answer is longer, which bounds the work on prose.
constexpr qsizetype longestAnswer = 400;
constexpr qsizetype mostAnswers = 100;

/// The same for singular and plural.
QString stemOf(QStringView text)
{
    QString stem = lettersOf(text);
    for (const QChar ending : {u's', u'e'}) {
        if (stem.size() > 3 && stem.endsWith(ending))
            stem.chop(1);
    }
    return stem;
}

QStringList spellingsOf(const ClassValue &value)
{
    return QStringList{value.name, value.chinese} + value.aliases;
}

/// A line without its bullet or tick, and without what its writer struck out or left unticked.
QString chosenPartOf(QStringView line)
{
    static const QRegularExpression unchosen(uR"(^(?:[-*+]\s*)?\[\s?\].*|.*\bone of\b.*\[.*\|.*|~~.*?~~)"_s,
                                             QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression marker(uR"(^(?:[-*+]\s*)?\[[xX✓√]\]|^\d+[.)、]\s*(?=\D))"_s);
    QString text = line.trimmed().left(longestAnswer).toString();
    if (text.contains(u'[') || text.contains(u'~'))
        text.remove(unchosen);
    if (text.contains(u'[') || (!text.isEmpty() && text[0].isDigit()))
        text.remove(marker);
    return text;
}

} // namespace

Vocabulary::Vocabulary(const TemplateSection &section, const QList<ClassValue> &classes)
{
    QHash<QString, QString> valueOfClass;
    for (const QString &value : section.values) {
        const ClassValue *named = classCalled(classes, value);
        learn(value, {.value = value, .className = named ? named->name : QString()});
        if (named)
            valueOfClass.insert(named->name, value);
    }
    for (const ClassValue &value : classes) {
        for (const QString &spelling : spellingsOf(value))
            learn(spelling, {.value = valueOfClass.value(value.name), .className = value.name});
    }
    for (const auto &[alias, value] : section.aliases)
        learn(alias, lookUp(value));
}

void Vocabulary::learn(const QString &spelling, const Answer &meaning)
{
    if (const QString stem = stemOf(spelling); !stem.isEmpty() && !m_meanings.contains(stem))
        m_meanings.insert(stem, meaning);
}

Answer Vocabulary::lookUp(QStringView written) const
{
    Answer answer = m_meanings.value(stemOf(written));
    answer.written = written.trimmed().toString();
    return answer;
}

QList<Answer> Vocabulary::read(const BodyText &body, const QString &text, TextSpan span) const
{
    QList<Answer> answers;
    for (const TextSpan &line : body.linesIn(body.trimmed(span))) {
        const qsizetype before = answers.size();
        readPiece(chosenPartOf(line.of(text)), 0, answers);
        for (qsizetype i = before; i < answers.size(); ++i)
            answers[i].lineStart = line.start;
        if (answers.size() >= mostAnswers)
            break;
    }
    return answers;
}

// A value may hold a separator itself ("CI/CD"), so a piece is split only when it means nothing whole.
void Vocabulary::readPiece(QStringView piece, qsizetype level, QList<Answer> &answers) const
{
    static const std::array separators{QRegularExpression(u"[,，、;；|｜]"_s),
                                       QRegularExpression(uR"([/／&＆+()（）:：]|\s(?:and|or|-)\s|和)"_s)};
    if (lettersOf(piece).isEmpty())
        return;
    const Answer whole = lookUp(piece);
    if (whole.isKnown()) {
        answers.append(whole);
        return;
    }
    QList<Answer> parts;
    if (level < std::ssize(separators)) {
        for (const QStringView part : piece.split(separators.at(level)))
            readPiece(part, level + 1, parts);
    } else {
        parts = readWords(piece);
    }
    const bool isList = level == 0 || std::ranges::any_of(parts, &Answer::isKnown);
    answers += isList ? parts : QList{whole};
}

// Values with only spaces between them. All words must be used, or a sentence would declare what it mentions.
QList<Answer> Vocabulary::readWords(QStringView piece) const
{
    constexpr qsizetype mostWords = 4;
    const QStringList words = piece.toString().simplified().split(u' ');
    QList<Answer> answers;
    for (qsizetype first = 0; first < words.size();) {
        qsizetype count = std::min(mostWords, words.size() - first);
        Answer answer;
        while (count > 0 && !(answer = lookUp(words.mid(first, count).join(u' '))).isKnown())
            --count;
        if (count == 0)
            return {Answer{.written = piece.trimmed().toString()}};
        answers.append(answer);
        first += count;
    }
    return answers;
}

const ClassValue *classCalled(const QList<ClassValue> &classes, QStringView name)
{
    const QString stem = stemOf(name);
    const ClassValue *found = nullptr;
    for (const ClassValue &value : classes) {
        if (name.compare(value.name, Qt::CaseInsensitive) == 0)
            return &value;
        const auto fits = [&stem](const QString &spelling) { return stemOf(spelling) == stem; };
        if (!found && !stem.isEmpty() && std::ranges::any_of(spellingsOf(value), fits))
            found = &value;
    }
    return found;
}

QStringList hintedValues(const QString &hint)
{
    static const QRegularExpression list(uR"(\bone (?:or more )?of\b[^\[]{0,40}\[([^\]]*)\])"_s,
                                         QRegularExpression::CaseInsensitiveOption);
    QStringList values;
    for (const QString &value : list.match(hint).captured(1).split(u'|')) {
        if (!lettersOf(value).isEmpty())
            values.append(value.simplified());
    }
    values.removeDuplicates();
    return values;
}

} // namespace prdesk
