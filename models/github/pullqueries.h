#pragma once

#include "github/client.h"
#include "github/pagesize.h"

namespace prdesk {

/// Asks for pull requests, or for more of one, and asks for less after each time-out. For one thread.
class PullQueries
{
public:
    struct Question
    {
        QString document;
        QJsonObject variables;
    };

    PullQueries(Client &client, const Task &task, PageSize size) : m_client(client), m_task(task), m_size(size) {}

    const PageSize &size() const { return m_size; }

    /// `make` may be called again with a smaller size. Fails where the answer holds nothing about the repository.
    Result<GraphReply> ask(const std::function<Question(const PageSize &)> &make);
    /// The same, where any error that leaves something unknown fails the call.
    Result<QJsonObject> askWhole(const std::function<Question(const PageSize &)> &make);

    /// Fetches the remaining pages of every connection in these Pull fragments.
    Result<void> complete(QList<QJsonObject> &pulls);
    /// Fetches the remaining pages of one connection in each of these nodes, through a query over `$ids`.
    Result<void> completeNodes(const QString &query, const QString &connection, const QStringList &ids,
                               QList<QJsonObject> &nodes);

private:
    Result<void> completeConnection(QJsonObject &owner, const QString &connection, int number);
    Result<void> completeThreads(QList<QJsonObject> &pulls);

    Client &m_client;
    const Task &m_task;
    PageSize m_size;
    bool m_mayReadTeams = true;
};

/// Whether an error only withholds what the token may not see, and what can be done without.
bool isWithheld(const GraphError &error);

} // namespace prdesk
