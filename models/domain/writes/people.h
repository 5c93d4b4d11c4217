#pragma once

#include "domain/writes/api.h"

namespace prdesk {

/// Never replaces those already asked.
struct RequestReviewers
{
    static constexpr auto storedName = "request-reviewers";
    int number = 0;
    QStringList names; ///< logins and ORG/SLUG

    void fields(auto &&field)
    {
        field("number", number);
        field("names", names);
    }
    QString description() const;
    Result<WritePlan> plan(WriteApi &github, const EarlierAttempt &earlier) const;
    QList<Write> inverse(const QStringList &) const { return {}; }
    bool operator==(const RequestReviewers &) const = default;
};

struct RemoveReviewers
{
    static constexpr auto storedName = "remove-reviewers";
    int number = 0;
    QStringList names; ///< logins and ORG/SLUG

    void fields(auto &&field)
    {
        field("number", number);
        field("names", names);
    }
    QString description() const;
    Result<WritePlan> plan(WriteApi &github, const EarlierAttempt &earlier) const;
    QList<Write> inverse(const QStringList &) const { return {}; }
    bool operator==(const RemoveReviewers &) const = default;
};

struct SetAssignee
{
    static constexpr auto storedName = "set-assignee";
    int number = 0;
    QString login;
    bool assigned = true;

    void fields(auto &&field)
    {
        field("number", number);
        field("login", login);
        field("assigned", assigned);
    }
    QString description() const;
    Result<WritePlan> plan(WriteApi &github, const EarlierAttempt &earlier) const;
    QList<Write> inverse(const QStringList &before) const;
    bool operator==(const SetAssignee &) const = default;
};

} // namespace prdesk
