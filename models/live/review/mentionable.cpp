#include "live/review/mentionable.h"

#include "live/desk.h"
#include "workflows/review/answering.h"

namespace prdesk {

Job findMentionable(Desk &desk, const QString &typed, QObject *context,
                    const std::function<void(const QStringList &)> &done)
{
    const auto ask = [typed](Workspace &workspace, const Task &task) -> Result<QStringList> {
        // The next letter cancels it, so only a pause in typing costs a request.
        PRDESK_TRY(task.sleep(std::chrono::milliseconds(300)));
        return (typed.startsWith(u'@') ? mentionableLogins : mentionableIssues)(workspace, typed.mid(1), task);
    };
    return desk.run(Jobs::Lane::Slow, context, ask, [done](const Result<QStringList> &found) {
        if (found)
            done(*found);
    });
}

} // namespace prdesk
