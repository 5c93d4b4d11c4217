#pragma once

#include <QDateTime>
#include <QStringList>

namespace prdesk {

/// Text from outside as one harmless line: no escape sequences, control characters or direction overrides.
QString inertLine(QStringView text);
/// The same, keeping line breaks and tabs.
QString inertText(QStringView text);

/// The name, for QStringDecoder, of the encoding of a file that starts with these bytes.
QByteArray encodingOf(QByteArrayView head);
/// Decodes a file in whatever encoding it was saved.
QString decodeText(const QByteArray &bytes);

/// The candidate with the fewest edits from `word`, ignoring case.
QString nearest(const QString &word, const QStringList &candidates);

QString isoTime(const QDateTime &time);
/// A span in its largest unit: "5 min", "3 h", "12 d".
QString shortSpan(qint64 seconds);
/// "just now", "5 min ago".
QString timeAgo(const QDateTime &time, const QDateTime &now);

} // namespace prdesk
