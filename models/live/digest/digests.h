#pragma once

#include "live/jobs.h"

namespace prdesk {

class Desk;

/// The last seven days as Markdown: in English, and then in Chinese. Destroying `context` cancels it.
void writeWeeklyDigest(Desk &desk, QObject *context, const std::function<void(const Result<QStringList> &)> &done);

void saveDigest(Desk &desk, const QString &path, const QString &markdown, QObject *context,
                const std::function<void(const Result<void> &)> &done);

} // namespace prdesk
