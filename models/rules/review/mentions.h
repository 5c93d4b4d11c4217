#pragma once

#include "domain/pulldetail.h"

namespace prdesk {

/// The `@name` or `#number` that ends this text, as far as it has been typed; empty if there is none, or it is code.
QString mentionBeingTyped(const QString &text);

/// "#12 Title"
QString numberedTitle(int number, const QString &title);

/// What may follow an `@`: who takes part in the pull request, which may be null; then `others`; then the authors of
/// the rows. After a `#`: the rows and then `others`, by number or title, each as its `numberedTitle`. The first word
/// of each is what to insert.
QStringList completionsOfMention(const QString &typed, const PullSummary *pull, const QStringList &others,
                                 const QList<SummaryPtr> &rows);

} // namespace prdesk
