#pragma once

#include "domain/writes/api.h"
#include "github/client.h"

#include <QHash>

namespace prdesk {

/// Carries out the looks and calls of writes. For one thread.
class ClientWriteApi : public WriteApi
{
public:
    ClientWriteApi(Client &client, const Task &task, QString viewer);

    QString viewer() const override { return m_viewer; }
    /// Asked again for the same one, it gives the same until `forgetPull`.
    Result<PullRequest> pull(int number) override;
    void forgetPull() { m_pull = {}; }
    Result<QString> labelId(const QString &name) override;
    Result<QJsonObject> query(const QString &name, const QJsonObject &variables) override;
    Result<QJsonValue> get(const QString &path) override;
    Result<QJsonArray> getAll(const QString &path, const QString &key) override;
    Result<QJsonObject> mutate(const QString &name, const QJsonObject &input) override;
    Result<QJsonValue> write(const QByteArray &method, const QString &path, const QJsonObject &body) override;

private:
    Client &m_client;
    const Task &m_task;
    QString m_viewer;
    PullRequest m_pull;
    QHash<QString, QString> m_labelIds;
};

} // namespace prdesk
