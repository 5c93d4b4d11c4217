#pragma once

#include "domain/writes/api.h"

namespace prdesk {

/// A name that the repository lacks is refused, never created.
struct AddLabels
{
    static constexpr auto storedName = "add-labels";
    int number = 0;
    QStringList labels;

    void fields(auto &&field)
    {
        field("number", number);
        field("labels", labels);
    }
    QString description() const;
    Result<WritePlan> plan(WriteApi &github, const EarlierAttempt &earlier) const;
    QList<Write> inverse(const QStringList &before) const;
    bool operator==(const AddLabels &) const = default;
};

struct RemoveLabel
{
    static constexpr auto storedName = "remove-label";
    int number = 0;
    QStringList labels;

    void fields(auto &&field)
    {
        field("number", number);
        field("labels", labels);
    }
    QString description() const;
    Result<WritePlan> plan(WriteApi &github, const EarlierAttempt &earlier) const;
    QList<Write> inverse(const QStringList &before) const;
    bool operator==(const RemoveLabel &) const = default;
};

struct CreateLabel
{
    static constexpr auto storedName = "create-label";
    QStringList labels; ///< holds one

    void fields(auto &&field) { field("labels", labels); }
    QString description() const;
    Result<WritePlan> plan(WriteApi &github, const EarlierAttempt &earlier) const;
    QList<Write> inverse(const QStringList &) const { return {}; }
    bool operator==(const CreateLabel &) const = default;
};

/// Stands back unless the body still is `previousText`.
struct EditBody
{
    static constexpr auto storedName = "edit-body";
    int number = 0;
    QString text;
    QString previousText;

    void fields(auto &&field)
    {
        field("number", number);
        field("text", text);
        field("previousText", previousText);
    }
    QString description() const;
    Result<WritePlan> plan(WriteApi &github, const EarlierAttempt &earlier) const;
    QList<Write> inverse(const QStringList &before) const;
    bool operator==(const EditBody &) const = default;
};

} // namespace prdesk
