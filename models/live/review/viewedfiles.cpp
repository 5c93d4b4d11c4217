#include "live/review/viewedfiles.h"

#include "domain/writes/viewed.h"
#include "live/desk.h"
#include "workflows/review/viewedmarks.h"

namespace prdesk {

ViewedFiles::ViewedFiles(Desk &desk, QObject *parent) : QObject(parent), m_desk(desk) {}

void ViewedFiles::follow(int number, const QString &head)
{
    if (number != m_number)
        m_marks.clear();
    m_number = number;
    m_head = head;
    m_justSet.clear();
    const auto read = [number](Workspace &workspace, const Task &) { return storedViewedMarks(workspace, number); };
    const auto fetch = [number](Workspace &workspace, const Task &task) {
        return fetchViewedMarks(workspace, number, task);
    };
    m_loading.cancel();
    m_loading = m_desk.run(Jobs::Lane::Ordered, this, read, [this, fetch](const ViewedMarks &stored) {
        m_loading = m_desk.run(Jobs::Lane::Slow, this, fetch, [this](const Result<ViewedMarks> &fetched) {
            if (fetched)
                adopt(*fetched);
        });
        adopt(stored);
    });
}

void ViewedFiles::adopt(const ViewedMarks &marks)
{
    m_marks = marks;
    m_marks.insert(m_justSet);
    emit changed();
}

ViewedState ViewedFiles::state(const QString &path) const
{
    // Of another head, it is not known whether the file was the same.
    const ViewedMark mark = m_marks.value(path);
    return mark.state == ViewedState::Viewed && mark.commit != m_head ? ViewedState::Unviewed : mark.state;
}

void ViewedFiles::set(const FileChange &file, bool viewed)
{
    const MarkViewed write{m_number, file.path, viewed, m_head, patchDigest(file.patch)};
    m_justSet[file.path] = write.mark();
    const auto store = [write](Workspace &workspace, const Task &) { return markViewed(workspace, write); };
    m_desk.run(Jobs::Lane::Ordered, this, store, [this](const Result<void> &stored) {
        if (stored)
            m_desk.sendNow();
        else
            emit m_desk.failed(stored.error());
    });
    adopt(m_marks);
}

} // namespace prdesk
