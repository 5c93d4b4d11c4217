#pragma once

#include "domain/writes/api.h"

namespace prdesk {

/// Stands back if the head is no longer `commit`, where that is given.
struct ClosePull
{
    static constexpr auto storedName = "close";
    int number = 0;
    QString commit;

    void fields(auto &&field)
    {
        field("number", number);
        field("commit", commit);
    }
    QString description() const;
    Result<WritePlan> plan(WriteApi &github, const EarlierAttempt &earlier) const;
    QList<Write> inverse(const QStringList &before) const;
    bool operator==(const ClosePull &) const = default;
};

struct ReopenPull
{
    static constexpr auto storedName = "reopen";
    int number = 0;

    void fields(auto &&field) { field("number", number); }
    QString description() const;
    Result<WritePlan> plan(WriteApi &github, const EarlierAttempt &earlier) const;
    QList<Write> inverse(const QStringList &before) const;
    bool operator==(const ReopenPull &) const = default;
};

struct SetDraft
{
    static constexpr auto storedName = "set-draft";
    int number = 0;
    bool draft = false;

    void fields(auto &&field)
    {
        field("number", number);
        field("draft", draft);
    }
    QString description() const;
    Result<WritePlan> plan(WriteApi &github, const EarlierAttempt &earlier) const;
    QList<Write> inverse(const QStringList &before) const;
    bool operator==(const SetDraft &) const = default;
};

/// Brings the base branch into the head `commit`.
struct UpdateBranch
{
    static constexpr auto storedName = "update-branch";
    int number = 0;
    QString commit;
    bool rebase = false;

    void fields(auto &&field)
    {
        field("number", number);
        field("commit", commit);
        field("rebase", rebase);
    }
    QString description() const;
    Result<WritePlan> plan(WriteApi &github, const EarlierAttempt &earlier) const;
    QList<Write> inverse(const QStringList &) const { return {}; }
    bool operator==(const UpdateBranch &) const = default;
};

/// Lets a fork's run start. A run belongs to one commit, so a later push is not allowed with it.
struct AllowRun
{
    static constexpr auto storedName = "allow-run";
    int number = 0;
    qint64 runId = 0;

    void fields(auto &&field)
    {
        field("number", number);
        field("runId", runId);
    }
    QString description() const;
    Result<WritePlan> plan(WriteApi &github, const EarlierAttempt &earlier) const;
    QList<Write> inverse(const QStringList &) const { return {}; }
    bool operator==(const AllowRun &) const = default;
};

} // namespace prdesk
