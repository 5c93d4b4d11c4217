#pragma once

#include <QStringList>

namespace prdesk {

// These join texts with the punctuation of the reader's language, and leave out the empty ones.

/// "a, b, c".
QString joinNames(const QStringList &names);
/// "2 failed, 1 skipped".
QString joinClauses(const QStringList &clauses);
QString joinSentences(const QStringList &sentences);

} // namespace prdesk
