#pragma once

#include "domain/write.h"
#include "github/client.h"

#include <QHash>

namespace prdesk {

/// What a look at GitHub shows about a write. No write carries a key by which GitHub could tell a repeat, so
/// looking is the only way to send each once.
struct WritePlan
{
    /// Sends it. Gives a sentence if the user should know something about how it arrived.
    using Send = std::function<Result<QString>()>;

    Send send;          ///< empty when GitHub already is as the write would leave it
    QStringList before; ///< to be stored before sending, and handed to the next look
    QString remark;     ///< as `send` would have given, for a write that turned out to have arrived
};

class WritePlanner
{
public:
    WritePlanner(Client &client, const Task &task) : m_client(client), m_task(task) {}

    /// `before` comes from the plan of an earlier attempt whose fate is unknown.
    Result<WritePlan> plan(const Write &write, const std::optional<QStringList> &before);

private:
    Result<WritePlan> planPost(const Write &write, const std::optional<QStringList> &before);
    Result<WritePlan> planLabels(const Write &write, const std::optional<QStringList> &before);
    Result<WritePlan> planNewLabel(const Write &write);
    Result<WritePlan> planBody(const Write &write);
    Result<WritePlan> planRerun(const Write &write, const std::optional<QStringList> &before);
    Result<QJsonObject> editable(int number);
    Result<QString> labelId(const QString &name);
    WritePlan::Send mutation(const QString &name, const QJsonObject &input);
    WritePlan::Send post(const QString &path, const QJsonObject &body);

    Client &m_client;
    const Task &m_task;
    QString m_viewer;
    QHash<QString, QString> m_labelIds;
};

} // namespace prdesk
