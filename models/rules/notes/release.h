#pragma once

#include "domain/names.h"
#include "domain/repository.h"
#include "domain/summary.h"
#include "rules/notes/commits.h"
#include "rules/notes/titlewords.h"

#include <QHash>

namespace prdesk {

struct Profile;

enum class Omission { Reverted, Revert, AlreadyReleased, Excluded };
PRDESK_NAMES(Omission, {Reverted, "reverted"}, {Revert, "revert"}, {AlreadyReleased, "already-released"},
             {Excluded, "excluded"})

/// A pull request in a range, or a commit that came with none.
struct Change
{
    QString key;    ///< "#123", or the commit's id: the same in every range
    int number = 0; ///< 0 for a commit
    QString title;
    QString tidyTitle;
    QString author;
    QString contributor; ///< who is thanked for it; nobody for a bot or a deleted account
    QStringList categories;
    QStringList types;
    QStringList commits; ///< every commit of the range belongs to exactly one change
    std::optional<Omission> omission;
    QString counterpart; ///< the key of the change that explains the omission
    QString note;        ///< what its description offers for the release notes, as plain text
    TitleWords words;    ///< of the tidy title
    QStringList files;
    bool internal = false; ///< it touches only tests, CI and the like

    /// What it reads as, until it is reworded.
    QString line(bool asSentence) const;
    /// "#123", or a short commit id.
    QString reference() const;
    QString url(const RepoId &repo) const;
};

QString changeKey(int number);
QString shortKey(const QString &key);

struct RangePull
{
    SummaryPtr summary;
    QString body; ///< needed only if it may be a revert
    int cherryPickOf = 0;
    QString note;
};

/// The facts of a range, before any editing.
struct Release
{
    RepoId repo;
    QString from;
    QString to;
    QList<Change> changes; ///< in the order in which they landed
    qsizetype commitCount = 0;
    /// The refs have diverged, and `to` is both the older and the less advanced.
    bool looksReversed = false;
    /// When the refs were last looked up, if that was not just now.
    QDateTime staleSince;
    QStringList newcomers; ///< contributors whose first pull request is in the range, as far as that is known
    QString toOid;
};

/// Gathers a range's commits into changes, and marks those that cancel or have been released.
/// `pulls` holds those that the commits name, and the originals of cherry-picks where known.
QList<Change> changesIn(const CommitRange &range, const QHash<int, RangePull> &pulls, const RepoId &repo,
                        const Profile &profile);

} // namespace prdesk
