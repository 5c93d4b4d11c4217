#include "live/labeling/assigner.h"

#include "live/desk.h"
#include "store/files.h"
#include "workflows/labeling/assignments.h"
#include "workflows/pulls.h"

namespace prdesk {

Assigner::Assigner(Desk &desk, QObject *parent) : QObject(parent), m_desk(desk) {}

void Assigner::assign(const QList<ClassChoice> &choices, const std::function<void(const QList<ClassChoice> &)> &done)
{
    m_desk.run(
        Jobs::Lane::Ordered, this,
        [choices](Workspace &workspace, const Task &) { return assignClasses(workspace, choices); },
        [this, done](const Result<QList<ClassChoice>> &reverse) {
            if (reverse)
                done(*reverse);
            else
                emit m_desk.failed(reverse.error());
        });
}

void Assigner::readSheet(const QString &path, const std::function<void(const Result<QList<ClassChoice>> &)> &done)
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
