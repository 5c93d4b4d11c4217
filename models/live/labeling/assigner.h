#pragma once

#include "live/jobs.h"
#include "rules/batch/assignmentsheet.h"

#include <functional>
#include <memory>

namespace prdesk {

class Desk;

/// The user's assignments of classes. A failure is announced through the desk, unless `done` takes a Result.
class Assigner : public QObject
{
    Q_OBJECT

public:
    Assigner(Desk &desk, QObject *parent);

    void assign(const QList<ClassChoice> &choices, const std::function<void()> &done = {});
    /// Takes back the latest `assign` of this window that has not been taken back.
    void undo();
    bool canUndo() const { return m_undoable > 0; }
    /// What a spreadsheet asks for. Nothing is applied.
    void readSheet(const QString &path, const std::function<void(const Result<AssignmentSheet> &)> &done);
    void exportSheet(const QString &path, const std::function<void(qsizetype rows)> &done);
    /// The description of a pull request, or why it cannot be read.
    Job readDescription(int number, QObject *context, const std::function<void(const QString &)> &done);

signals:
    void canUndoChanged();
    void undone(const QList<int> &numbers);

private:
    void countUndoable(int change);

    Desk &m_desk;
    /// The choices that take back each step. Only the ordered lane touches it, so an undo cannot overtake its step.
    std::shared_ptr<QList<QList<ClassChoice>>> m_steps = std::make_shared<QList<QList<ClassChoice>>>();
    int m_undoable = 0;
};

} // namespace prdesk
