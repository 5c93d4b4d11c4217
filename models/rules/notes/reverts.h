#pragma once

#include "domain/repository.h"

#include <optional>

namespace prdesk {

struct NotesSettings;

/// What a revert says that it undoes, the surest evidence first.
struct RevertClaim
{
    QList<int> pulls;
    QStringList oids;
    QString title;
};

/// Nothing unless the change undoes others whole. `oids` are the commits that its own commits say they revert.
std::optional<RevertClaim> readRevert(const QString &title, const QString &body, const QStringList &oids,
                                      const RepoId &repo, const NotesSettings &settings);

} // namespace prdesk
