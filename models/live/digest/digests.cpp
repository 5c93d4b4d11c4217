#include "live/digest/digests.h"

#include "live/desk.h"
#include "store/files.h"
#include "workflows/digest/digest.h"

namespace prdesk {

void writeWeeklyDigest(Desk &desk, QObject *context, const std::function<void(const Result<QStringList> &)> &done)
{
    const auto write = [](Workspace &workspace, const Task &task) -> Result<QStringList> {
        const Result<Digest> digest = loadDigest(workspace, QDateTime::currentDateTimeUtc().addDays(-7), task);
        PRDESK_TRY(digest);
        return QStringList{digestMarkdown(*digest, NotesLanguage::English),
                           digestMarkdown(*digest, NotesLanguage::Chinese)};
    };
    desk.run(Jobs::Lane::Slow, context, write, done);
}

void saveDigest(Desk &desk, const QString &path, const QString &markdown, QObject *context,
                const std::function<void(const Result<void> &)> &done)
{
    const auto save = [path, markdown](const Task &) { return replaceFile(path, markdown.toUtf8()); };
    desk.jobs().run(Jobs::Lane::Ordered, context, save, done);
}

} // namespace prdesk
