#pragma once

#include "domain/result.h"

#include <QJsonObject>

namespace prdesk {

struct NotesSettings;

/// Folds rows of `{number, title, files, categories, types, author, release}`, one a line, into
/// `{bullets: [{numbers, text}]}`. A row that cannot be read is an error that names its line.
Result<QJsonObject> foldRows(const QString &jsonLines, const NotesSettings &settings);

} // namespace prdesk
