#include "domain/writes/viewed.h"

#include "domain/tr.h"

#include <QCryptographicHash>

#include <algorithm>

namespace prdesk {

QString patchDigest(const QString &patch)
{
    if (patch.isEmpty())
        return {};
    return QString::fromLatin1(QCryptographicHash::hash(patch.toUtf8(), QCryptographicHash::Sha256).toHex());
}

QString MarkViewed::description() const
{
    return (viewed ? Tr::tr("Mark %1 as viewed on #%2") : Tr::tr("Mark %1 as not viewed on #%2"))
        .arg(path, QString::number(number));
}

// A repeat is harmless, so it does not look for an earlier attempt.
Result<WritePlan> MarkViewed::plan(WriteApi &github, const EarlierAttempt &) const
{
    const Result<QJsonObject> data = github.query(u"viewed"_s, {{u"number"_s, number}, {u"inner"_s, 1}});
    PRDESK_TRY(data);
    const QJsonValue pull = (*data)[u"repository"][u"pullRequest"];
    // The mutation takes no commit, and must not tick a version of the file that was never shown.
    if (viewed && pull[u"headRefOid"] != commit) {
        const Result<QJsonArray> files = github.getAll(u"/pulls/%1/files?per_page=100"_s.arg(number), {});
        PRDESK_TRY(files);
        const auto isAsSeen = [this](const QJsonValue &file) {
            return file[u"filename"] == path && patchDigest(file[u"patch"].toString()) == digest;
        };
        if (digest.isEmpty() || std::none_of(files->begin(), files->end(), isAsSeen))
            return WritePlan{};
    }
    return WritePlan{github.mutation(viewed ? u"markviewed"_s : u"unmarkviewed"_s,
                                     {{u"pullRequestId"_s, pull[u"id"]}, {u"path"_s, path}})};
}

} // namespace prdesk
