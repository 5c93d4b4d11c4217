#include "live/reading/images.h"

#include "domain/tr.h"
#include "github/client.h"
#include "github/transport.h"
#include "live/desk.h"
#include "workflows/workspace.h"

#include <QTemporaryFile>
#include <QUrl>

namespace prdesk {

void fetchImage(Desk &desk, const QString &address, QObject *context,
                const std::function<void(const Result<QByteArray> &)> &done)
{
    // GitHub's own limit for an attached image.
    constexpr qint64 mostBytes = 10 << 20;
    const auto fetch = [address](Workspace &workspace, const Task &task) -> Result<QByteArray> {
        QTemporaryFile file;
        if (!file.open())
            return Error{Error::Kind::Storage,
                         Tr::tr("Cannot write %1: %2").arg(file.fileTemplate(), file.errorString())};
        PRDESK_TRY(workspace.github().transport().download(QUrl(address), file.fileName(), mostBytes, task));
        return file.readAll();
    };
    desk.run(Jobs::Lane::Slow, context, fetch, done);
}

} // namespace prdesk
