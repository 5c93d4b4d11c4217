#pragma once

#include "domain/names.h"
#include "rules/notes/outline.h"

#include <QJsonObject>

namespace prdesk {

enum class NotesFormat { Markdown, Html, Csv, Json };
PRDESK_NAMES(NotesFormat, {Markdown, "md"}, {Html, "html"}, {Csv, "csv"}, {Json, "json"})
/// By the ending of a file's name.
std::optional<NotesFormat> formatOfFile(const QString &path);

QJsonObject notesJson(const NotesOutline &outline);
/// In UTF-8.
QByteArray renderNotes(const NotesOutline &outline, NotesFormat format);

} // namespace prdesk
