#pragma once

#include "domain/writes/api.h"

namespace prdesk {

struct ResolveThread
{
    static constexpr auto storedName = "resolve";
    int number = 0;
    QString thread;

    void fields(auto &&field)
    {
        field("number", number);
        field("thread", thread);
    }
    QString description() const;
    Result<WritePlan> plan(WriteApi &github, const EarlierAttempt &earlier) const;
    QList<Write> inverse(const QStringList &before) const;
    bool isVerdict() const { return true; }
    bool operator==(const ResolveThread &) const = default;
};

struct UnresolveThread
{
    static constexpr auto storedName = "unresolve";
    int number = 0;
    QString thread;

    void fields(auto &&field)
    {
        field("number", number);
        field("thread", thread);
    }
    QString description() const;
    Result<WritePlan> plan(WriteApi &github, const EarlierAttempt &earlier) const;
    QList<Write> inverse(const QStringList &before) const;
    bool operator==(const UnresolveThread &) const = default;
};

} // namespace prdesk
