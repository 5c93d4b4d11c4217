#pragma once

#include "github/tokens.h"
#include "github/transport.h"

#include <QNetworkProxy>

#include <memory>
#include <mutex>

namespace prdesk {

class LoopThread;

/// The real network: Qt Network for the API, libcurl for downloads.
class NetworkTransport : public Transport
{
public:
    /// With no token given, the host's is looked for when it is first needed, and again after GitHub rejects it.
    explicit NetworkTransport(QString host, QString token = {});
    ~NetworkTransport() override;

    Result<HttpReply> send(const HttpRequest &request, const Task &task) override;
    Result<void> download(const QUrl &url, const QString &path, qint64 maxBytes, const Task &task) override;

    Result<Token> token(const Task &task);

    /// How long a server may stay silent. GitHub itself gives up after ten seconds.
    void setTimeout(std::chrono::milliseconds timeout) { m_timeout = timeout; }

private:
    Result<void> prepare(const QUrl &url);

    QString m_host;
    QString m_givenToken;
    std::chrono::milliseconds m_timeout{20'000};
    std::mutex m_mutex;
    Token m_token;
    QNetworkProxy m_proxy;
    std::unique_ptr<LoopThread> m_loop;
};

} // namespace prdesk
