#pragma once

#include "live/jobs.h"

namespace prdesk {

class Desk;

/// Asks GitHub whom a comment can mention. If it cannot be reached, `done` is not called.
Job findMentionable(Desk &desk, const QString &start, QObject *context,
                    const std::function<void(const QStringList &logins)> &done);

} // namespace prdesk
