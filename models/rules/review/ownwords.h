#pragma once

#include <QRegularExpression>
#include <QStringList>

#include <initializer_list>

namespace prdesk {

/// A comment taken apart, so that only what its writer says and still means is judged.
struct OwnWords
{
    struct Mention
    {
        QString name;
        qsizetype at = 0; ///< in `text`
    };

    QString text;          ///< with ¤ for each code span or address, and no mentions
    QStringList quotes;    ///< one entry a quoted line
    QStringList mentions;  ///< logins and ORG/SLUG, without the @
    QList<Mention> places; ///< of each mention, repeats included
    bool hasStruckText = false;
    bool hasAttachment = false; ///< a code block or an image
    bool hasSuggestion = false;
};

OwnWords ownWordsOf(const QString &markdown);

bool hasSubstance(const QString &text);
QString withoutPhrases(QString text, std::initializer_list<const QRegularExpression *> phrases);

/// Whether one of the quoted lines is taken from this comment.
bool quotesFrom(const OwnWords &words, const QString &markdown);

} // namespace prdesk
