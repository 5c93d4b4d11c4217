#include "github/networktransport.h"

#include "domain/logging.h"
#include "domain/tr.h"
#include "domain/version.h"
#include "github/download.h"
#include "github/loopthread.h"
#include "github/proxy.h"

#include <QElapsedTimer>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QRegularExpression>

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
    outgoing.setRawHeader("Accept", request.accept);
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
    // A body that was cut off comes with a status of 200 and an error. GitHub does that when a query is too heavy.
    if (status > 0 && status < 400 && reply.error() != QNetworkReply::NoError)
        return Error{Error::Kind::TimedOut,
                     Tr::tr("The answer from %1 broke off half-way. Try again later.").arg(host)};
    if (status == 0) {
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

/// With the name of a GraphQL operation, and none of its variables.
QString loggedName(const HttpRequest &request)
{
    static const QRegularExpression operation(uR"(\b(?:query|mutation) (\w+))"_s);
    const QString path = request.url.path();
    const QString name =
        path.endsWith(u"/graphql") ? operation.match(QString::fromUtf8(request.body)).captured(1) : QString();
    return u"%1 %2 %3"_s.arg(QString::fromLatin1(request.method), path, name).trimmed();
}

void logExchange(const HttpRequest &request, const Result<HttpReply> &reply, qint64 milliseconds)
{
    const auto line = [&] {
        const QString outcome = reply ? u"%1, %2 bytes, request %3"_s.arg(
                                    QString::number(reply->status), QString::number(reply->body.size()),
                                    QString::fromLatin1(reply->headers.value("x-github-request-id", "unnamed")))
                                      : reply.error().message;
        return u"%1 in %2 ms: %3"_s.arg(loggedName(request), QString::number(milliseconds), outcome);
    };
    if (!reply || reply->status >= 400 || request.isWrite)
        qCInfo(networkLog).noquote() << line();
    else
        qCDebug(networkLog).noquote() << line();
}

} // namespace

NetworkTransport::NetworkTransport(QString host, QString token)
    : m_host(std::move(host)), m_givenToken(std::move(token))
{}

NetworkTransport::~NetworkTransport() = default;

Result<Token> NetworkTransport::token(const Task &task)
{
    const std::scoped_lock lock(m_mutex);
    if (m_token.secret.isEmpty()) {
        const Result<Token> found =
            m_givenToken.isEmpty() ? findToken(m_host, task) : Token{m_givenToken.trimmed(), Tr::tr("this window")};
        PRDESK_TRY(found);
        m_token = *found;
    }
    if (std::ranges::any_of(std::as_const(m_token.secret),
                            [](QChar character) { return character.unicode() < 0x20; })) {
        m_token = {};
        return Error{Error::Kind::BadToken,
                     Tr::tr("The token holds a line break or a control character. Copy it again.")};
    }
    return m_token;
}

/// Decided once, since all requests go to one host and the system's answer may be slow.
Result<void> NetworkTransport::prepare(const QUrl &url)
{
    const std::scoped_lock lock(m_mutex);
    if (m_loop)
        return {};
    const Result<QNetworkProxy> proxy = proxyFor(url);
    PRDESK_TRY(proxy);
    m_proxy = *proxy;
    m_loop = std::make_unique<LoopThread>();
    return {};
}

Result<HttpReply> NetworkTransport::send(const HttpRequest &request, const Task &task)
{
    const Result<Token> credential = token(task);
    PRDESK_TRY(credential);
    PRDESK_TRY(prepare(request.url));
    Result<HttpReply> result = HttpReply{};
    const auto start = [&](QObject *call, const std::function<void()> &finish) {
        auto *manager = m_loop->root()->findChild<QNetworkAccessManager *>();
        if (!manager) {
            manager = new QNetworkAccessManager(m_loop->root());
            manager->setProxy(m_proxy);
        }
        QNetworkReply *reply = startRequest(*manager, request, credential->secret, m_timeout);
        reply->setParent(call);
        QObject::connect(reply, &QNetworkReply::finished, call, [&result, &finish, reply] {
            result = readReply(*reply);
            finish();
        });
    };
    QElapsedTimer timer;
    timer.start();
    PRDESK_TRY(m_loop->await(start, task));
    logExchange(request, result, timer.elapsed());
    if (result && result->status == 401) {
        const std::scoped_lock lock(m_mutex);
        m_token = {};
    }
    return result;
}

Result<void> NetworkTransport::download(const QUrl &url, const QString &path, qint64 maxBytes, const Task &task)
{
    Result<void> outcome = downloadFile(url, path, maxBytes, task);
    // Only the host, since the link is a credential.
    if (outcome)
        qCDebug(networkLog).noquote() << "Downloaded a file from" << url.host();
    else
        qCInfo(networkLog).noquote() << "Download:" << outcome.error().message;
    return outcome;
}

} // namespace prdesk
