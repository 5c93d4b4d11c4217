#pragma once

#include "domain/pulldetail.h"

namespace prdesk {

/// The `@name` or `#number` that ends this text, as far as it has been typed; empty if there is none, or it is code.
QString mentionBeingTyped(const QString &text);

/// What may follow an `@`: who takes part in the pull request, which may be null; then `others`; then the authors of
/// the rows. After a `#`: the rows by number or title, as "#12 Title". The first word of each is what to insert.
QStringList completionsOfMention(const QString &typed, const PullSummary *pull, const QStringList &others,
                                 const QList<SummaryPtr> &rows);

} // namespace prdesk
