#include "live/labeling/assigner.h"

#include "live/desk.h"
#include "store/files.h"
#include "workflows/labeling/assignments.h"
#include "workflows/pulls.h"
#include "workflows/workspace.h"

#include <algorithm>

namespace prdesk {

Assigner::Assigner(Desk &desk, QObject *parent) : QObject(parent), m_desk(desk) {}

void Assigner::assign(const QList<ClassChoice> &choices, const std::function<void()> &done)
{
    const auto work = [choices, steps = m_steps](Workspace &workspace, const Task &) -> Result<void> {
        const Result<QList<ClassChoice>> reverse = assignClasses(workspace, choices);
        PRDESK_TRY(reverse);
        steps->append(*reverse);
        return {};
    };
    countUndoable(1);
    m_desk.run(Jobs::Lane::Ordered, this, work, [this, done](const Result<void> &assigned) {
        if (!assigned) {
            countUndoable(-1);
            emit m_desk.failed(assigned.error());
        } else if (done) {
            done();
        }
    });
}

void Assigner::undo()
{
    if (!canUndo())
        return;
    const auto work = [steps = m_steps](Workspace &workspace, const Task &) {
        return assignClasses(workspace, steps->isEmpty() ? QList<ClassChoice>() : steps->takeLast());
    };
    countUndoable(-1);
    m_desk.run(Jobs::Lane::Ordered, this, work, [this](const Result<QList<ClassChoice>> &changed) {
        if (!changed) {
            emit m_desk.failed(changed.error());
            return;
        }
        QList<int> numbers;
        for (const ClassChoice &choice : *changed)
            numbers << choice.number;
        emit undone(numbers);
    });
}

void Assigner::countUndoable(int change)
{
    m_undoable = std::max(0, m_undoable + change);
    emit canUndoChanged();
}

void Assigner::readSheet(const QString &path, const std::function<void(const Result<AssignmentSheet> &)> &done)
{
    m_desk.run(
        Jobs::Lane::Quick, this,
        [path](Workspace &workspace, const Task &) { return readAssignmentFile(workspace, path); }, done);
}

void Assigner::exportSheet(const QString &path, const std::function<void(qsizetype)> &done)
{
    const auto write = [path](Workspace &workspace, const Task &) -> Result<qsizetype> {
        const Result<QList<SummaryPtr>> pulls = assignedPulls(workspace);
        PRDESK_TRY(pulls);
        PRDESK_TRY(replaceFile(path, assignmentSheetOf(*pulls)));
        return pulls->size();
    };
    m_desk.run(Jobs::Lane::Ordered, this, write, [this, done](const Result<qsizetype> &count) {
        if (count)
            done(*count);
        else
            emit m_desk.failed(count.error());
    });
}

Job Assigner::readDescription(int number, QObject *context, const std::function<void(const QString &)> &done)
{
    return m_desk.run(
        Jobs::Lane::Quick, context,
        [number](Workspace &workspace, const Task &) { return cachedPull(workspace, number); },
        [done](const Result<PullRequest> &pull) { done(pull ? pull->body : pull.error().message); });
}

} // namespace prdesk
