#include "domain/tr.h"
#include "github/networktransport.h"
#include "github/proxy.h"
#include "support/registry.h"

#include <QTcpServer>
#include <QTcpSocket>
#include <QTemporaryDir>
#include <QtConcurrentRun>

namespace prdesk {

class ProxyTest : public QObject
{
    Q_OBJECT

    static void setVariables(const QString &assignments)
    {
        for (const QString &assignment : assignments.split(u';'))
            qputenv(qPrintable(assignment.section(u'=', 0, 0)), assignment.section(u'=', 1).toUtf8());
    }

private slots:
    void cleanup()
    {
        for (const QByteArray name : {"https_proxy", "http_proxy", "all_proxy", "no_proxy"}) {
            qunsetenv(name.constData());
            qunsetenv(name.toUpper().constData());
        }
    }

    void theVariablesChoose_data()
    {
        QTest::addColumn<QString>("variables");
        QTest::addColumn<QString>("url");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *variables, const char *url, const char *expected) {
            QTest::addRow("%s %s", variables, url)
                << QString::fromUtf8(variables) << QString::fromUtf8(url) << QString::fromUtf8(expected);
        };
        row("https_proxy=http://p:1;all_proxy=socks5://q:2", "https://a.b.test", "http://p:1");
        row("HTTPS_PROXY=p:3128", "https://a.b.test", "http://p:3128");
        row("ALL_PROXY=socks5://q", "https://a.b.test", "socks5h://q:1080");
        row("http_proxy=http://me:secret@p:1/", "https://a.b.test", "http://p:1");
        row("https_proxy=p:1;NO_PROXY=x.test, b.test", "https://a.b.test", "");
        row("https_proxy=p:1;no_proxy=.B.test:443", "https://b.test", "");
        row("https_proxy=p:1;no_proxy=*.b.test", "https://a.b.test", "");
        row("https_proxy=p:1;no_proxy=*", "https://a.b.test", "");
        row("https_proxy=p:1;no_proxy=b.test", "https://ab.test", "http://p:1");
        row("https_proxy=p:1;no_proxy=192.0.2.0/24", "https://192.0.2.7", "");
        row("https_proxy=p:1;no_proxy=192.0.2.1,b.test", "https://192.0.2.7", "http://p:1");
        row("http_proxy=p:1", "http://127.0.0.1:8080", "");
    }

    void theVariablesChoose()
    {
        QFETCH(QString, variables);
        QFETCH(QString, url);
        setVariables(variables);
        const Result<QNetworkProxy> proxy = proxyFor(QUrl(url));
        VERIFY_OK(proxy);
        QTEST(addressOf(*proxy), "expected");
    }

    void anUnusableProxyIsNamedWithoutItsPassword()
    {
        setVariables(u"ALL_PROXY=socks4://me:secret@p:1"_s);
        const Result<QNetworkProxy> proxy = proxyFor(QUrl(u"https://a.b.test"_s));
        QVERIFY(!proxy);
        QVERIFY(proxy.error().message.contains(u"ALL_PROXY") && !proxy.error().message.contains(u"secret"));
    }

    // By themselves, Qt would pass over the first variable and libcurl the second.
    void requestsAndDownloadsTakeTheSameProxy_data()
    {
        QTest::addColumn<QString>("variable");
        QTest::newRow("ALL_PROXY") << u"ALL_PROXY"_s;
        QTest::newRow("http_proxy") << u"http_proxy"_s;
    }

    void requestsAndDownloadsTakeTheSameProxy()
    {
        QFETCH(QString, variable);
        QTcpServer proxy;
        QVERIFY(proxy.listen(QHostAddress::LocalHost));
        QByteArray asked;
        connect(&proxy, &QTcpServer::newConnection, this, [&] {
            QTcpSocket *client = proxy.nextPendingConnection();
            connect(client, &QTcpSocket::readyRead, this, [&asked, client] {
                asked += client->readAll();
                client->write("HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\n\r\n");
                client->disconnectFromHost();
            });
        });
        setVariables(u"%1=http://me:p%40ss@127.0.0.1:%2"_s.replace(u"%1"_s, variable)
                         .replace(u"%2"_s, QString::number(proxy.serverPort())));

        const QTemporaryDir folder;
        const QFuture<bool> refused = QtConcurrent::run([&folder] {
            NetworkTransport transport(u"prdesk.localhost"_s, u"the-token"_s);
            return !transport.send({.url = QUrl(u"https://api.prdesk.localhost/user"_s)}, {})
                   && !transport.download(QUrl(u"https://logs.prdesk.localhost/1?sig=x"_s), folder.filePath(u"log"_s),
                                          100, {});
        });
        QTRY_VERIFY_WITH_TIMEOUT(refused.isFinished(), 90'000);
        QVERIFY(refused.result());
        QVERIFY2(asked.contains("CONNECT api.prdesk.localhost:443"), asked);
        QVERIFY2(asked.contains("CONNECT logs.prdesk.localhost:443"), asked);
        QVERIFY2(asked.sliced(asked.indexOf("CONNECT logs")).contains(QByteArray("me:p@ss").toBase64()), asked);
        QVERIFY(!asked.contains("the-token"));
    }
};

PRDESK_TEST(ProxyTest)

} // namespace prdesk

#include "tst_proxy.moc"
