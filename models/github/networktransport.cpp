#include "github/networktransport.h"

#include "domain/tr.h"
#include "domain/version.h"
#include "github/download.h"
#include "github/loopthread.h"
#include "github/tokens.h"

#include <QNetworkAccessManager>
#include <QNetworkReply>

namespace prdesk {

namespace {

/// Over HTTP/1.1 Qt silently sends a request again when the connection closes unanswered, which would post a reply
/// twice. It cannot when the body can be read only once.
class OneShotBody : public QIODevice
{
public:
    explicit OneShotBody(QByteArray bytes) : m_rest(std::move(bytes)) { QIODevice::open(ReadOnly | Unbuffered); }

    bool isSequential() const override { return true; }
    bool seek(qint64) override { return false; }
    qint64 bytesAvailable() const override { return m_rest.size() + QIODevice::bytesAvailable(); }

protected:
    qint64 readData(char *data, qint64 most) override
    {
        if (m_rest.isEmpty())
            return -1;
        const qint64 size = std::min<qint64>(most, m_rest.size());
        std::copy_n(m_rest.constData(), size, data);
        m_rest.remove(0, size);
        return size;
    }

    qint64 writeData(const char *, qint64) override { return -1; }

private:
    QByteArray m_rest;
};

QNetworkReply *startRequest(QNetworkAccessManager &manager, const HttpRequest &request, const QString &token,
                            std::chrono::milliseconds timeout)
{
    QNetworkRequest outgoing(request.url);
    outgoing.setRawHeader("Authorization", "Bearer " + token.toUtf8());
    outgoing.setRawHeader("User-Agent", "prdesk/" + programVersion().toUtf8());
    outgoing.setRawHeader("Accept", "application/vnd.github+json");
    outgoing.setRawHeader("X-GitHub-Api-Version", "2022-11-28");
    // Qt would carry the token along to any host.
    outgoing.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    outgoing.setTransferTimeout(int(timeout.count()));
    if (request.method == "GET")
        return manager.get(outgoing);

    outgoing.setHeader(QNetworkRequest::ContentTypeHeader, u"application/json"_s);
    if (!request.isWrite)
        return manager.sendCustomRequest(outgoing, request.method, request.body);

    outgoing.setHeader(QNetworkRequest::ContentLengthHeader, request.body.size());
    outgoing.setAttribute(QNetworkRequest::DoNotBufferUploadDataAttribute, true);
    auto *body = new OneShotBody(request.body);
    QNetworkReply *reply = manager.sendCustomRequest(outgoing, request.method, body);
    body->setParent(reply);
    return reply;
}

Result<HttpReply> readReply(QNetworkReply &reply)
{
    const QString host = reply.url().host();
    const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    if (reply.error() == QNetworkReply::OperationCanceledError || reply.error() == QNetworkReply::TimeoutError)
        return Error{
            Error::Kind::Offline,
            Tr::tr("The request to %1 timed out with no answer. Check the network, then try again.").arg(host)};
    // A body that was cut off comes with a status of 200 and an error.
    if (status == 0 || (status < 400 && reply.error() != QNetworkReply::NoError)) {
        const QString why =
            reply.error() == QNetworkReply::ContentReSendError ? Tr::tr("Connection closed") : reply.errorString();
        return Error{Error::Kind::Offline,
                     Tr::tr("Cannot reach %1 (%2). Check the network, then try again.").arg(host, why)};
    }
    HttpReply result{.status = status, .body = reply.readAll()};
    for (const auto &[name, value] : reply.rawHeaderPairs())
        result.headers.insert(name.toLower(), value);
    return result;
}

} // namespace

NetworkTransport::NetworkTransport(QString host, QString token)
    : m_host(std::move(host)), m_givenToken(std::move(token))
{}

NetworkTransport::~NetworkTransport() = default;

Result<QString> NetworkTransport::prepare(const Task &task)
{
    const std::scoped_lock lock(m_mutex);
    if (m_token.isEmpty()) {
        const Result<Token> token = m_givenToken.isEmpty() ? findToken(m_host, task) : Token{m_givenToken};
        PRDESK_TRY(token);
        m_token = token->secret.trimmed();
    }
    if (std::any_of(m_token.cbegin(), m_token.cend(), [](QChar character) { return character.unicode() < 0x20; })) {
        m_token.clear();
        return Error{Error::Kind::BadToken,
                     Tr::tr("The token holds a line break or a control character. Copy it again.")};
    }
    if (!m_loop)
        m_loop = std::make_unique<LoopThread>();
    return m_token;
}

Result<HttpReply> NetworkTransport::send(const HttpRequest &request, const Task &task)
{
    const Result<QString> token = prepare(task);
    PRDESK_TRY(token);
    Result<HttpReply> result = HttpReply{};
    const auto start = [&](QObject *call, const std::function<void()> &finish) {
        auto *manager = m_loop->root()->findChild<QNetworkAccessManager *>();
        if (!manager)
            manager = new QNetworkAccessManager(m_loop->root());
        QNetworkReply *reply = startRequest(*manager, request, *token, m_timeout);
        reply->setParent(call);
        QObject::connect(reply, &QNetworkReply::finished, call, [&result, &finish, reply] {
            result = readReply(*reply);
            finish();
        });
    };
    PRDESK_TRY(m_loop->await(start, task));
    if (result && result->status == 401) {
        const std::scoped_lock lock(m_mutex);
        m_token.clear();
    }
    return result;
}

Result<void> NetworkTransport::download(const QUrl &url, const QString &path, qint64 maxBytes, const Task &task)
{
    return downloadFile(url, path, maxBytes, task);
}

} // namespace prdesk
