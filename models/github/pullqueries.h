#pragma once

#include "github/client.h"
#include "github/pagesize.h"

#include <functional>

namespace prdesk {

/// Runs heavy queries. After an overload it asks for less, until it has a size that works or has found the one
/// thing that GitHub cannot answer for. For one thread.
class PullQueries
{
public:
    struct Question
    {
        QString document;
        QJsonObject variables;
        QList<QJsonArray> paths; ///< where the answer for each thing asked about will stand; none for a listing
    };
    /// What came of one thing.
    struct Answer
    {
        QJsonObject node;
        std::optional<Error> error; ///< something in `node` is unknown
        bool vanished = false;
        bool checksWithheld = false;
        QDateTime asOf;
    };
    /// Makes the question about these things. It may be called again with fewer.
    using Maker = std::function<Question(const QStringList &keys, const PageSize &size)>;

    PullQueries(Client &client, const Task &task, Pace pace) : m_client(client), m_task(task), m_pace(pace) {}

    /// `make` may be called again with a smaller size. Fails where the answer holds nothing about the repository.
    Result<GraphReply> ask(const QueryKind &kind, const std::function<Question(const PageSize &)> &make);
    /// The same, with no second try.
    Result<GraphReply> askOnce(Question question);
    /// One answer each for as many of the first keys as fit into one query.
    Result<QList<Answer>> askSome(const QueryKind &kind, const QStringList &keys, const Maker &make);
    Result<QList<Answer>> askAll(const QueryKind &kind, const QStringList &keys, const Maker &make);
    /// For a query over `$ids`, and perhaps `$inner` and `$after`.
    static Maker aboutNodes(const QString &query, const QString &cursor = {});

    Answer answerAt(const GraphReply &reply, const QJsonArray &path) const;
    /// After a query about one thing has failed: whether that thing is the cause, and not GitHub or the network.
    bool isFaultOfOne(const QueryKind &kind, const Error &error);

private:
    bool isAnswering();

    Client &m_client;
    const Task &m_task;
    Pace m_pace;
    QStringList m_leftOut; ///< the optional parts of a query that this token or server refuses
    int m_faultsInARow = 0;
};

/// Whether an error only withholds what the token may not see, and what can be done without.
bool isWithheld(const GraphError &error);

} // namespace prdesk
