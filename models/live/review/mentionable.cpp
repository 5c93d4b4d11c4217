#include "live/review/mentionable.h"

#include "live/desk.h"
#include "workflows/review/answering.h"

namespace prdesk {

Job findMentionable(Desk &desk, const QString &start, QObject *context,
                    const std::function<void(const QStringList &)> &done)
{
    const auto ask = [start](Workspace &workspace, const Task &task) -> Result<QStringList> {
        // The next letter cancels it, so only a pause in typing costs a request.
        PRDESK_TRY(task.sleep(std::chrono::milliseconds(300)));
        return mentionableLogins(workspace, start, task);
    };
    return desk.run(Jobs::Lane::Slow, context, ask, [done](const Result<QStringList> &logins) {
        if (logins)
            done(*logins);
    });
}

} // namespace prdesk
