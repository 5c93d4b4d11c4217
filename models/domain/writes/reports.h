#pragma once

#include "domain/writes/api.h"

namespace prdesk {

/// The user's one comment on a pull request's CI. Posting again edits it.
struct PostReport
{
    static constexpr auto storedName = "report";
    int number = 0;
    QString text;

    /// The line by which the comment is found again. GitHub does not show it.
    static QString marker();

    void fields(auto &&field)
    {
        field("number", number);
        field("text", text);
    }
    QString description() const;
    Result<WritePlan> plan(WriteApi &github, const EarlierAttempt &earlier) const;
    QList<Write> inverse(const QStringList &) const { return {}; }
    bool operator==(const PostReport &) const = default;
};

} // namespace prdesk
