#pragma once

#include "domain/linecomment.h"
#include "domain/result.h"

#include <QJsonArray>

namespace prdesk {

/// Reads `[{path, line, startLine, side, body}]`. An error names every entry that is wrong.
Result<QList<LineComment>> parseCommentFile(const QString &text);
QJsonArray commentFileJson(const QList<LineComment> &comments);

} // namespace prdesk
