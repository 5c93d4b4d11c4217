#pragma once

#include "domain/names.h"
#include "domain/result.h"

#include <QDateTime>
#include <QStringList>

#include <optional>

namespace prdesk {

struct RepoId
{
    QString host;
    QString owner;
    QString name;

    /// Reads `[HOST/]OWNER/REPO`, or the address of the repository's page or clone.
    static Result<RepoId> parse(const QString &text, const QString &defaultHost = {});

    bool isNull() const { return name.isEmpty(); }
    bool isGitHubCom() const;
    QString fullName() const; ///< OWNER/REPO
    QString toString() const; ///< with the host, unless that is github.com
    QString webUrl() const;
    QString pullUrl(int number) const;

    bool operator==(const RepoId &other) const;
};

enum class Permission { Read, Triage, Write };
PRDESK_NAMES(Permission, {Read, "read"}, {Triage, "triage"}, {Write, "write"})

struct Label
{
    QString name;
    QString color; ///< six hex digits
    QString description;
};

/// What a sync learns about the repository as a whole, and about the user's place in it.
struct Repository
{
    QString nodeId;
    QString fullName; ///< as GitHub spells it today, which differs from the RepoId after a rename
    QString defaultBranch;
    QString viewer;
    QStringList viewerTeams; ///< ORG/SLUG: those in `knownTeams`, and those that the user has named
    Permission permission = Permission::Read;
    QList<Label> labels;
    QString pullTemplate; ///< the text of PULL_REQUEST_TEMPLATE.md; empty if there is none
    int pullCount = 0;
    int openCount = 0;
    QStringList knownTeams;     ///< the viewer's teams as GitHub lists them; empty if the token may not ask
    QStringList otherTemplates; ///< the text of every further template, in the order of their file names
    QString headOid;            ///< of the default branch
};

/// What is left of one of GitHub's hourly limits.
struct RateBudget
{
    int left = 0;
    int limit = 0;
    QDateTime resetsAt;
};

/// Each is absent until a reply has told it, and once its hour is over.
struct RateBudgets
{
    std::optional<RateBudget> graphql; ///< in points
    std::optional<RateBudget> rest;    ///< in requests
};

} // namespace prdesk
