#pragma once

#include "rules/notes/sentences.h"

namespace prdesk {

/// So many titles a bullet can name one by one; more need a common subject.
constexpr qsizetype mostNamed = 3;

/// What stands between two spaces of a title, or a run of Chinese.
struct TitlePiece
{
    QString text;
    QString key;         ///< the same for "Fixed" and "fixes"
    bool spaced = false; ///< a space comes before it
    QStringList terms;
};

/// A title as series are found in it. A term is the stem of a word, or two Chinese characters.
struct TitleWords
{
    QString heading;  ///< the category that it stands under, which a tag need not repeat
    QStringList tags; ///< but for that one
    QString sentence;
    QList<TitlePiece> pieces; ///< of the sentence
    QStringList terms;        ///< of the tags too: sorted, each once, without numbers and filler
    bool vague = false;       ///< the sentence tells nothing, as in "Fix bug"
    bool reverts = false;     ///< it has the words of a series, and says the opposite

    QString line() const;
};

class TitleReader
{
public:
    explicit TitleReader(const NotesSettings &settings);

    TitleWords read(const QString &title, const QString &heading) const;
    QStringList termsIn(const QString &text) const;
    bool isVague(const QString &term) const { return m_vague.contains(term); }
    bool isFiller(const QString &word) const;
    bool isVerb(const QString &word) const { return m_writer.isVerb(word); }
    const NotesSettings &settings() const { return m_settings; }

private:
    TitlePiece pieceOf(const QString &text, bool spaced) const;

    const NotesSettings &m_settings;
    SentenceWriter m_writer;
    QSet<QString> m_filler;
    QSet<QString> m_vague;
};

/// Both lists are sorted.
QStringList commonTerms(const QStringList &one, const QStringList &other);
bool isHan(QChar character);

} // namespace prdesk
