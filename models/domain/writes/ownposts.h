#pragma once

#include "domain/writes/api.h"

namespace prdesk {

/// Rewords one of the viewer's comments or reviews.
struct EditPost
{
    static constexpr auto storedName = "edit-post";
    int number = 0;
    QString post; ///< its id
    QString text;
    QString previousText; ///< if it says something else by now, it is left alone

    void fields(auto &&field)
    {
        field("number", number);
        field("post", post);
        field("text", text);
        field("previousText", previousText);
    }
    QString description() const;
    Result<WritePlan> plan(WriteApi &github, const EarlierAttempt &earlier) const;
    QList<Write> inverse(const QStringList &) const { return {EditPost{number, post, previousText, text}}; }
    bool operator==(const EditPost &) const = default;
};

/// Deletes one of the viewer's comments. A submitted review cannot be deleted.
struct DeletePost
{
    static constexpr auto storedName = "delete-post";
    int number = 0;
    QString post;

    void fields(auto &&field)
    {
        field("number", number);
        field("post", post);
    }
    QString description() const;
    Result<WritePlan> plan(WriteApi &github, const EarlierAttempt &earlier) const;
    QList<Write> inverse(const QStringList &) const { return {}; }
    bool operator==(const DeletePost &) const = default;
};

/// Whether the write edits or deletes one of these.
bool changesOneOf(const Write &write, const QList<Comment> &posts);

} // namespace prdesk
