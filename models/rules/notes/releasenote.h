#pragma once

#include <QRegularExpression>
#include <QStringList>

namespace prdesk {

struct NotesSettings;

/// Finds the line that a description offers for the release notes: under a heading, in a fence, or after a label.
class ReleaseNoteReader
{
public:
    ReleaseNoteReader(const NotesSettings &settings, const QString &pullTemplate);

    /// A description without any of these has no note.
    const QStringList &names() const { return m_names; }
    /// Plain text. Empty if there is none, if it says "none", or if it is still the template's own.
    QString noteIn(const QString &body) const;

private:
    QString writtenIn(const QString &body) const;

    QStringList m_names;
    QRegularExpression m_label;
    QRegularExpression m_none;
    QString m_placeholder;
};

} // namespace prdesk
