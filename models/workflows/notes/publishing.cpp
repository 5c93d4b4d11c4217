#include "workflows/notes/publishing.h"

#include "domain/text.h"
#include "domain/tr.h"
#include "github/client.h"
#include "store/files.h"
#include "store/records.h"
#include "workflows/workspace.h"

#include <QCryptographicHash>
#include <QDir>

namespace prdesk {

/// What was last sent for a tag.
struct SentRelease
{
    qint64 id = 0;
    QString digest;
};

void describe(SentRelease &sent, auto &&field)
{
    field("id", sent.id);
    field("digest", sent.digest);
}

namespace {

constexpr QLatin1StringView sentReleaseKind("notes-release");

QString bodyDigest(const QString &body)
{
    return QString::fromLatin1(QCryptographicHash::hash(body.simplified().toUtf8(), QCryptographicHash::Sha1).toHex());
}

Error publishedAlready(const QString &tag)
{
    return {
        Error::Kind::Refused,
        Tr::tr("The release %1 is published, and prdesk changes only drafts. Edit it on GitHub, or name another tag.")
            .arg(tag)};
}

/// Only the list shows drafts. Empty if there is none.
Result<QJsonObject> findDraftRelease(Client &github, const QString &tag, qint64 knownId, const Task &task)
{
    const Result<QJsonArray> releases = github.getAll(u"/releases"_s, {}, task);
    PRDESK_TRY(releases);
    QJsonObject found;
    for (const QJsonValue release : *releases) {
        const QString name = release[u"tag_name"].toString();
        const bool isDraft = release[u"draft"].toBool();
        const bool known = release[u"id"].toInteger() == knownId;
        if (name == tag && !isDraft)
            return publishedAlready(tag);
        // A draft that is saved without its tag loses it.
        if (isDraft && (name == tag ? known || found.isEmpty() : known && name.startsWith(u"untagged-")))
            found = release.toObject();
    }
    if (found.isEmpty())
        return found;
    // The list may have taken a while, and saving a draft would withdraw a release that was published meanwhile.
    const Result<QJsonValue> current = github.get(u"/releases/%1"_s.arg(found.value(u"id").toInteger()), task);
    PRDESK_TRY(current);
    if (!(*current)[u"draft"].toBool())
        return publishedAlready(tag);
    return current->toObject();
}

Error withReleaseHint(Error error)
{
    if (error.kind == Error::Kind::NotFound || error.kind == Error::Kind::Forbidden)
        error.message +=
            u' ' + Tr::tr("A draft release needs push access, and a token that may write the repository's contents.");
    else if (error.isTransient())
        error.message += u' ' + Tr::tr("It is safe to try again: a draft that did arrive is then updated.");
    return error;
}

} // namespace

Result<SavedRelease> saveDraftRelease(Workspace &workspace, const QString &tag, const QString &target,
                                      const ReleaseText &text, const Task &task)
{
    if (!isTagName(tag))
        return Error{Error::Kind::BadInput, Tr::tr("“%1” cannot be the name of a tag.").arg(inertLine(tag))};
    const QDir folder(workspace.folders().dataOf(workspace.repo()));
    // Two at once would each find no draft, and each make one.
    const Result<std::unique_ptr<QLockFile>> lock = awaitLock(folder.filePath(u"release.lock"_s), task);
    PRDESK_TRY(lock);
    Records records(workspace.userData());
    const Result<SentRelease> sent = records.get<SentRelease>(sentReleaseKind, tag);
    PRDESK_TRY(sent);
    task.report(Tr::tr("Saving the draft release"));
    const Result<QJsonObject> draft = findDraftRelease(workspace.github(), tag, sent->id, task);
    PRDESK_TRY(draft);

    SavedRelease saved{.created = draft->isEmpty()};
    const QString earlier = draft->value(u"body").toString();
    if (const QString digest = bodyDigest(earlier);
        !earlier.isEmpty() && digest != sent->digest && digest != bodyDigest(text.body)) {
        saved.backup = folder.filePath(u"release-%1.md"_s.arg(digest.left(12)));
        PRDESK_TRY(replaceFile(saved.backup, earlier.toUtf8()));
    }
    const QJsonObject fields{{u"tag_name"_s, tag},
                             {u"target_commitish"_s, target},
                             {u"name"_s, text.title},
                             {u"body"_s, text.body},
                             {u"draft"_s, true}};
    const QString path = saved.created ? u"/releases"_s : u"/releases/%1"_s.arg(draft->value(u"id").toInteger());
    const Result<QJsonValue> reply = workspace.github().write(saved.created ? "POST" : "PATCH", path, fields, task);
    if (!reply)
        return withReleaseHint(reply.error());
    saved.id = (*reply)[u"id"].toInteger();
    saved.url = (*reply)[u"html_url"].toString();
    PRDESK_TRY(records.put(sentReleaseKind, tag, SentRelease{saved.id, bodyDigest(text.body)}));
    return saved;
}

} // namespace prdesk
