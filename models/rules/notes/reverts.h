#pragma once

#include "domain/repository.h"

#include <optional>

namespace prdesk {

struct NotesSettings;

/// A change as a revert's title cites it. Either part may be absent.
struct RevertedTitle
{
    QString title;
    int pull = 0;
};

/// What a revert says that it undoes, the surest evidence first.
struct RevertClaim
{
    QList<int> pulls;
    QStringList oids;
    QStringList diffs;             ///< Phabricator's ids, as "D123"
    QList<RevertedTitle> readings; ///< of its title as naming one change, the likeliest first
    QList<RevertedTitle> parts;    ///< of `"A" & "B"`, which may also be one title with quotes in it
    bool relands = false;          ///< it brings back what it names, or what that had undone
};

/// Nothing unless the change undoes others whole, or lands one again. `oids` are the commits that its own commits say
/// they revert.
std::optional<RevertClaim> readRevert(const QString &title, const QString &body, const QStringList &oids,
                                      const RepoId &repo, const NotesSettings &settings);

bool readsAsRevert(const QString &title, const NotesSettings &settings);
/// `Revert "Revert "A (#1)""` gives `A`; any other title gives itself.
QString withoutDoubleReverts(const QString &title, const NotesSettings &settings);
/// Whether a revert that cites `cited` means this title, though tags, a number or its end may be missing.
bool citesTitle(const QString &cited, const QString &title);

} // namespace prdesk
