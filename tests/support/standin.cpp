#include "support/standin.h"

#include "store/codec.h"
#include "support/paths.h"

#include <QTcpSocket>
#include <QTest>
#include <QUrl>

namespace prdesk {

StandIn::StandIn(const QStringList &options)
{
    m_process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    m_process.start(u"node"_s, QStringList{testPath(u"github-standin/server.mjs"_s)} + options);
    while (!m_process.canReadLine()) {
        if (!m_process.waitForReadyRead(180'000))
            qFatal("The GitHub stand-in did not start. Run `npm ci` in tests/github-standin.");
    }
    m_url = QString::fromUtf8(m_process.readLine().trimmed());
    qputenv("GITHUB_API_URL", m_url.toUtf8());
    qputenv("GH_TOKEN", "test-token");
}

StandIn::~StandIn()
{
    verifyCalls();
    qunsetenv("GH_TOKEN");
    m_process.kill();
    m_process.waitForFinished();
}

void StandIn::verifyCalls() const
{
    const QJsonObject now = stats();
    QCOMPARE(toJsonText(now[u"invalid"]), "[]");
    QCOMPARE(now[u"leakedTokens"].toInt(-1), 0);
}

QJsonValue StandIn::control(const QByteArray &method, const QString &path, const QByteArray &json) const
{
    // A bare socket blocks without an event loop, so nothing else in the test moves meanwhile.
    QTcpSocket socket;
    socket.connectToHost(u"127.0.0.1"_s, QUrl(m_url).port());
    socket.write(method + " /_control/" + path.toUtf8() + " HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: close\r\n"
                 + "Content-Length: " + QByteArray::number(json.size()) + "\r\n\r\n" + json);
    QByteArray reply;
    while (socket.waitForReadyRead(120'000))
        reply += socket.readAll();
    if (!reply.startsWith("HTTP/1.1 200"))
        qFatal("The stand-in refused %s %s: %s", method.constData(), qPrintable(path), reply.constData());
    return fromJsonText(reply.mid(reply.indexOf("\r\n\r\n") + 4));
}

QJsonObject StandIn::stats() const
{
    return control("GET", u"stats"_s).toObject();
}

void StandIn::resetStats() const
{
    verifyCalls();
    control("DELETE", u"stats"_s);
}

QJsonObject StandIn::expected() const
{
    return control("GET", u"expect"_s).toObject();
}

QJsonObject StandIn::pull(int number) const
{
    return control("GET", u"pulls/%1"_s.arg(number)).toObject();
}

void StandIn::patchPull(int number, const QJsonObject &fields) const
{
    control("PATCH", u"pulls/%1"_s.arg(number), toJsonText(fields));
}

void StandIn::beginReview(int number, const QString &body) const
{
    const QJsonObject draft{{u"author"_s, u"maintainer-a"_s},
                            {u"state"_s, u"PENDING"_s},
                            {u"at"_s, QDateTime::currentDateTimeUtc().toString(Qt::ISODate)},
                            {u"body"_s, body}};
    patchPull(number, {{u"reviews"_s, pull(number)[u"reviews"].toArray() << draft}});
}

void StandIn::setFaults(const QByteArray &json) const
{
    control("POST", u"faults"_s, json);
}

} // namespace prdesk
