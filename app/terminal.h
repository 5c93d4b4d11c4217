#pragma once

#include "domain/task.h"

namespace prdesk {

enum class Stream { In, Out, Err };

bool isTerminal(Stream stream);
/// In columns, with Chinese characters counting two.
qsizetype displayWidth(const QString &text);

/// Takes back the progress line first, so that the two never mix.
void writeTo(Stream stream, const QByteArray &bytes);
/// Whether all that was written to stdout got there.
bool flushOutput();
/// Rewrites one line on stderr, if that is a terminal.
void showProgress(const Progress &progress);

QString alignedTable(const QStringList &header, QList<QStringList> rows);

/// Stops at the first Ctrl+C; a second ends the program at once.
std::stop_token interruptToken();

} // namespace prdesk
