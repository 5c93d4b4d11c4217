#pragma once

#include "live/jobs.h"

namespace prdesk {

class Desk;

/// Asks GitHub for the people who may complete an `@name`, or the issues for a `#word`.
/// If it cannot be reached, `done` is not called.
Job findMentionable(Desk &desk, const QString &typed, QObject *context,
                    const std::function<void(const QStringList &)> &done);

} // namespace prdesk
