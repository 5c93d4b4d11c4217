#pragma once

#include <QHash>
#include <QStringList>

namespace prdesk {

struct NotesSettings;

/// A title taken apart at its leading `[tags]` and `【tags】`.
struct TaggedTitle
{
    QStringList tags; ///< without their brackets
    QString rest;
};

TaggedTitle splitTags(const QString &title);
/// The title without the tags and text that the profile drops; the title itself if nothing else would be left.
QString tidyTitle(const QString &title, const NotesSettings &settings);
/// Replaces each {name} in one pass, so that a value that reads "{to}" is not expanded.
QString fillIn(const QString &text, const QHash<QString, QString> &values);

} // namespace prdesk
