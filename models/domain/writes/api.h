#pragma once

#include "domain/pullrequest.h"
#include "domain/result.h"
#include "domain/write.h"

#include <QJsonArray>
#include <QJsonObject>

#include <functional>

namespace prdesk {

/// What a look at GitHub shows about a write. No write carries a key by which GitHub could tell a repeat, so
/// looking is the only way to send each once.
struct WritePlan
{
    /// Sends it; of several calls, only the last has an effect that others see.
    /// Gives a sentence if the user should know something about how it arrived.
    using Send = std::function<Result<QString>()>;

    Send send;               ///< empty when GitHub already is as the write would leave it
    QStringList before;      ///< stored before sending, and handed to the next look and to `inverse`
    QString remark;          ///< as `send` would have given, for a write that turned out to have arrived
    bool looksTwice = false; ///< after an attempt in doubt, since GitHub's reads can lag behind its writes
};

/// The `WritePlan::before` of an earlier attempt whose fate is unknown, if there was one.
using EarlierAttempt = std::optional<QStringList>;

/// GitHub, as the kinds of write see it. Calls block. A name is that of a file in github/queries, and a path
/// follows /repos/OWNER/REPO.
class WriteApi
{
public:
    virtual ~WriteApi() = default;

    virtual QString viewer() const = 0;
    /// As it is now, in full.
    virtual Result<PullRequest> pull(int number) = 0;
    /// Empty if the repository has no such label.
    virtual Result<QString> labelId(const QString &name) = 0;
    virtual Result<QJsonObject> query(const QString &name, const QJsonObject &variables) = 0;
    virtual Result<QJsonValue> get(const QString &path) = 0;
    /// Every page of a list; `key` names the list where each page is an object.
    virtual Result<QJsonArray> getAll(const QString &path, const QString &key) = 0;

    virtual Result<QJsonObject> mutate(const QString &name, const QJsonObject &input) = 0;
    virtual Result<QJsonValue> write(const QByteArray &method, const QString &path, const QJsonObject &body) = 0;

    // The same as a plan's `send`, where the answer is of no interest.
    WritePlan::Send mutation(const QString &name, const QJsonObject &input);
    WritePlan::Send request(const QByteArray &method, const QString &path, const QJsonObject &body = {});
};

/// For a write that was meant for an earlier head.
Error pushedMeanwhile(int number);

/// Sets `$after` for the next page of a connection, and gives whether there is one. A page that promises more and
/// leads nowhere is an error, since a part must not pass for the whole.
Result<bool> turnToNextPage(const QJsonValue &connection, QJsonObject &variables);

/// Whether two texts are the same to GitHub, which trims what is posted and may change its line endings.
bool isSamePostedText(QString one, QString other);

} // namespace prdesk
