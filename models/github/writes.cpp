#include "github/writes.h"

#include "domain/tr.h"
#include "github/pullfetcher.h"

namespace prdesk {

ClientWriteApi::ClientWriteApi(Client &client, const Task &task, QString viewer)
    : m_client(client), m_task(task), m_viewer(std::move(viewer))
{}

Result<PullRequest> ClientWriteApi::pull(int number)
{
    if (m_pull.number == number)
        return m_pull;
    QList<int> numbers{number};
    const Result<PullBatch> batch = PullFetcher(m_client, m_task).fetch(numbers);
    PRDESK_TRY(batch);
    if (!batch->failed.isEmpty())
        return batch->failed.first();
    if (batch->pulls.isEmpty())
        return Error{Error::Kind::NotFound, Tr::tr("Pull request #%1 is no longer on GitHub.").arg(number)};
    m_pull = batch->pulls.first().pull;
    return m_pull;
}

Result<QString> ClientWriteApi::labelId(const QString &name)
{
    QString &id = m_labelIds[name.toCaseFolded()];
    if (id.isEmpty()) {
        const Result<QJsonObject> data = query(u"label"_s, {{u"label"_s, name}});
        PRDESK_TRY(data);
        id = (*data)[u"repository"][u"label"][u"id"].toString();
    }
    return id;
}

Result<QJsonObject> ClientWriteApi::query(const QString &name, const QJsonObject &variables)
{
    return m_client.query(name, variables, m_task);
}

Result<QJsonValue> ClientWriteApi::get(const QString &path)
{
    return m_client.get(path, m_task);
}

Result<QJsonArray> ClientWriteApi::getAll(const QString &path, const QString &key)
{
    return m_client.getAll(path, key, m_task);
}

Result<QJsonObject> ClientWriteApi::mutate(const QString &name, const QJsonObject &input)
{
    return m_client.mutate(name, input, m_task);
}

Result<QJsonValue> ClientWriteApi::write(const QByteArray &method, const QString &path, const QJsonObject &body)
{
    return m_client.write(method, path, body, m_task);
}

} // namespace prdesk
