#include "workflows/review/viewedmarks.h"

#include "domain/tr.h"
#include "domain/writes/api.h"
#include "domain/writes/kinds.h"
#include "github/client.h"
#include "store/database.h"
#include "store/records.h"
#include "workflows/outbox/outbox.h"
#include "workflows/workspace.h"

namespace prdesk {

void describe(ViewedMark &mark, auto &&field)
{
    field("state", mark.state);
    field("commit", mark.commit);
}

namespace {

const auto viewedRecords = u"viewed"_s;

Result<ViewedMarks> viewedOnGitHub(Client &github, int number, const Task &task)
{
    ViewedMarks marks;
    QJsonObject variables{{u"number"_s, number}, {u"inner"_s, 100}};
    for (bool more = true; more;) {
        const Result<QJsonObject> data = github.query(u"viewed"_s, variables, task);
        PRDESK_TRY(data);
        const QJsonValue pull = (*data)[u"repository"][u"pullRequest"];
        for (const QJsonValue file : pull[u"files"][u"nodes"].toArray()) {
            if (const QString state = file[u"viewerViewedState"].toString(); state != u"UNVIEWED") {
                marks[file[u"path"].toString()] = {state == u"VIEWED" ? ViewedState::Viewed : ViewedState::Changed,
                                                   pull[u"headRefOid"].toString()};
            }
        }
        const Result<bool> next = turnToNextPage(pull[u"files"], variables);
        PRDESK_TRY(next);
        more = *next;
    }
    return marks;
}

} // namespace

ViewedMarks storedViewedMarks(Workspace &workspace, int number)
{
    return Records(workspace.cache()).get<ViewedMarks>(viewedRecords, QString::number(number)).value_or({});
}

Result<ViewedMarks> fetchViewedMarks(Workspace &workspace, int number, const Task &task)
{
    // What is sent during the fetch may be missing from GitHub's answer, and is in the outbox no longer.
    const QList<OutboxEntry> waitedBefore = unfinishedWrites(workspace).value_or({});
    Result<ViewedMarks> marks = viewedOnGitHub(workspace.github(), number, task);
    PRDESK_TRY(marks);
    for (const OutboxEntry &entry : waitedBefore + unfinishedWrites(workspace).value_or({})) {
        if (const auto *mark = entry.write.as<MarkViewed>(); mark && mark->number == number && entry.isWaiting())
            marks->insert(mark->path, mark->mark());
    }
    PRDESK_TRY(Records(workspace.cache()).put(viewedRecords, QString::number(number), *marks));
    return marks;
}

Result<void> markViewed(Workspace &workspace, const MarkViewed &mark)
{
    PRDESK_TRY(enqueue(workspace, {mark}));
    ViewedMarks marks = storedViewedMarks(workspace, mark.number);
    marks[mark.path] = mark.mark();
    return Records(workspace.cache()).put(viewedRecords, QString::number(mark.number), marks);
}

} // namespace prdesk
