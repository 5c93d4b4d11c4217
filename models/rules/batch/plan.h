#pragma once

#include "domain/write.h"

namespace prdesk {

/// What a batch will do to one pull request.
struct PlannedChange
{
    int number = 0;
    QString title;
    QStringList labelsBefore;
    QStringList added;
    QStringList removed;
    QString bodyBefore; ///< both are empty unless the body changes
    QString bodyAfter;
    QString comment;
    QString note;        ///< a sentence on what is left undone
    QList<Write> others; ///< of kinds that their description is preview enough for
    /// For a comment on how things stand: the head that it speaks of. A push withholds it, and undo deletes it.
    QString commentOn;

    bool editsBody() const { return bodyBefore != bodyAfter; }
    bool isEmpty() const
    {
        return added.isEmpty() && removed.isEmpty() && !editsBody() && comment.isEmpty() && others.isEmpty();
    }
    QStringList labelsAfter() const;
};

/// A batch before it runs.
struct BatchPlan
{
    QString title;
    /// The same for the same request, so that asking again carries on with a batch that was cut short.
    QString request;
    QString undoes; ///< the batch that this one reverses
    QList<PlannedChange> changes;
    QList<PlannedChange> skipped; ///< each has only a note
    QStringList newLabels;
    QStringList triggerLabels; ///< those added that set something off
    int cancelledWrites = 0;   ///< of the batch that is undone, which had not been sent yet

    /// Files it under `changes` or `skipped`.
    void add(const PlannedChange &change);
    bool isEmpty() const { return changes.isEmpty() && cancelledWrites == 0; }
};

QList<Write> writesOf(const BatchPlan &plan);
/// Sentences on what the plan does that undo cannot take back.
QStringList beyondUndo(const BatchPlan &plan);

} // namespace prdesk
