#pragma once

#include <QHash>
#include <QSet>
#include <QStringList>

namespace prdesk {

struct NotesSettings;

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
    QStringList tags;
    QList<TitlePiece> pieces; ///< after the tags
    QStringList terms;        ///< of both: sorted, each once, without numbers and filler
};

class TitleReader
{
public:
    explicit TitleReader(const NotesSettings &settings);

    TitleWords read(const QString &title) const;
    /// In reading order, each with the word as it is written.
    QList<std::pair<QString, QString>> termsIn(const QString &text) const;
    bool isVague(const QString &term) const { return m_vague.contains(term); }

private:
    TitlePiece pieceOf(const QString &text, bool spaced) const;

    QSet<QString> m_filler;
    QSet<QString> m_vague;
};

/// Both lists are sorted.
QStringList commonTerms(const QStringList &one, const QStringList &other);
bool isHan(QChar character);

} // namespace prdesk
