#pragma once

#include "rules/notes/titles.h"

#include <QHash>
#include <QSet>

namespace prdesk {

/// Makes a sentence of a title, by the profile's rewrites and spellings.
class SentenceWriter
{
public:
    explicit SentenceWriter(const NotesSettings &settings);

    /// The tags come back as the names of what they stand for, each once.
    TaggedTitle write(QString title) const;
    bool isVerb(const QString &word) const { return m_verbs.contains(word.toLower()); }

private:
    QString respelled(const QString &text) const;
    QString mended(const QString &word) const;

    const NotesSettings &m_settings;
    QHash<QString, QString> m_spellings; ///< by the letters alone
    QSet<QString> m_verbs;
};

/// "PIR, CINN: sentence"
QString scopedSentence(const QStringList &scopes, const QString &sentence);

} // namespace prdesk
