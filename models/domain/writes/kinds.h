#pragma once

#include "domain/writes/edits.h"
#include "domain/writes/ownposts.h"
#include "domain/writes/people.h"
#include "domain/writes/posts.h"
#include "domain/writes/reports.h"
#include "domain/writes/reviews.h"
#include "domain/writes/runs.h"
#include "domain/writes/states.h"
#include "domain/writes/threads.h"
#include "domain/writes/viewed.h"

#include <variant>

namespace prdesk {

/// What another version stored and this one cannot read. It also shows what every kind must have.
struct UnknownWrite
{
    /// Never change a released name, of a kind or of a field.
    static constexpr auto storedName = "";
    QString kind;
    int number = 0;
    QString text;

    void fields(auto &&field)
    {
        field("kind", kind);
        field("number", number);
        field("text", text);
    }
    QString description() const;
    /// Looks at GitHub, to tell whether it has arrived, and else how to send it.
    Result<WritePlan> plan(WriteApi &github, const EarlierAttempt &earlier) const;
    /// Empty if it cannot be undone.
    QList<Write> inverse(const QStringList &) const { return {}; }
    bool operator==(const UnknownWrite &) const = default;
};

struct AnyWrite
{
    // clang-format off
    std::variant<UnknownWrite,
                 AddLabels, RemoveLabel, CreateLabel, EditBody,
                 PostReply, PostComment, DeleteComment,
                 EditPost, DeletePost,
                 StartThread, SubmitReview,
                 MarkViewed,
                 PostReport,
                 RequestReviewers, RemoveReviewers, SetAssignee,
                 ClosePull, ReopenPull, SetDraft, UpdateBranch, AllowRun,
                 RerunFailed,
                 ResolveThread, UnresolveThread> kind;
    // clang-format on
};

template<WriteKind Kind>
Write::Write(Kind kind) : m_any(std::make_shared<const AnyWrite>(AnyWrite{std::move(kind)}))
{}

template<WriteKind Kind>
const Kind *Write::as() const
{
    return std::get_if<Kind>(&m_any->kind);
}

Result<WritePlan> planWrite(const Write &write, WriteApi &github, const EarlierAttempt &earlier);

} // namespace prdesk
