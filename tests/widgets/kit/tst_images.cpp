#include "demo/demo.h"
#include "domain/tr.h"
#include "kit/markdownview.h"
#include "kit/remoteimage.h"
#include "live/desk.h"
#include "support/registry.h"
#include "support/sandbox.h"
#include "support/standin.h"
#include "workflows/pulls.h"

#include <QBuffer>
#include <QRegularExpression>
#include <QTcpServer>
#include <QTcpSocket>

namespace prdesk {

class ImagesTest : public QObject
{
    Q_OBJECT

    static constexpr int patience = 60'000;

    static QByteArray redPng(int width, int height)
    {
        QImage picture(width, height, QImage::Format_Mono);
        picture.setColorTable({qRgb(255, 0, 0), qRgb(0, 0, 0)});
        picture.fill(0);
        QBuffer png;
        picture.save(&png, "png");
        return png.data();
    }

    /// The image's size, or why there is none.
    static QString load(Desk &desk, const QString &address)
    {
        QString outcome;
        QObject context;
        loadRemoteImage(desk, address, &context, [&outcome](const Result<QImage> &image) {
            outcome = image ? u"%1x%2"_s.arg(image->width()).arg(image->height()) : image.error().message;
        });
        return QTest::qWaitFor([&outcome] { return !outcome.isEmpty(); }, patience) ? outcome : u"no answer"_s;
    }

    QString address(const QString &name) const
    {
        return u"http://127.0.0.1:%1/%2?a=1&b=2"_s.arg(QString::number(m_server.serverPort()), name);
    }

    QTcpServer m_server;
    QByteArray m_served;
    QByteArray m_requests;
    std::unique_ptr<Sandbox> m_sandbox;
    std::unique_ptr<StandIn> m_github;
    std::unique_ptr<Desk> m_desk;

private slots:
    void initTestCase()
    {
        m_sandbox = std::make_unique<Sandbox>();
        m_github = std::make_unique<StandIn>();
        m_desk = std::make_unique<Desk>(m_sandbox->openWorkspace());
        QVERIFY(m_server.listen(QHostAddress::LocalHost));
        connect(&m_server, &QTcpServer::newConnection, this, [this] {
            QTcpSocket *socket = m_server.nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, socket, [this, socket] {
                m_requests += socket->readAll();
                socket->write("HTTP/1.0 200 OK\r\n\r\n" + m_served);
                socket->disconnectFromHost();
            });
        });
    }

    void cleanupTestCase()
    {
        m_desk.reset();
        m_github.reset();
        m_sandbox.reset();
    }

    void anImageLoadsOnAClickWithNoToken()
    {
        MarkdownView text(MarkdownView::Sizing::FitContent);
        text.loadImagesThrough(*m_desk);
        text.resize(400, 20);
        text.show();
        const auto clickImage = [&](const QString &name, const QByteArray &content) {
            m_served = content;
            text.showMarkdown(u"![a picture](%1)"_s.arg(address(name)));
            QTRY_VERIFY_WITH_TIMEOUT(!text.isRendering(), patience);
            QVERIFY(!m_requests.contains(name.toLatin1()));
            QTest::mouseClick(text.viewport(), Qt::LeftButton, {}, {12, 8});
        };
        clickImage(u"plot"_s, redPng(900, 300));
        QTRY_VERIFY_WITH_TIMEOUT(text.height() > 120 && text.grab().toImage().pixelColor(300, 60) == Qt::red, patience);
        QVERIFY(text.height() < 200);
        clickImage(u"drawing"_s, "<svg/>");
        QTRY_VERIFY_WITH_TIMEOUT(text.toPlainText().contains(u"cannot show this file"), patience);
        QVERIFY(!m_requests.toLower().contains("authorization") && !m_requests.contains("test-token"));
    }

    void sizesAreLimited_data()
    {
        QTest::addColumn<QByteArray>("served");
        QTest::addColumn<QString>("expected");
        constexpr int mostBytes = 10 << 20;
        QTest::newRow("most bytes") << redPng(3, 2).leftJustified(mostBytes) << u"3x2"_s;
        QTest::newRow("a byte more") << redPng(3, 2).leftJustified(mostBytes + 1) << u"larger than the limit"_s;
        QTest::newRow("most pixels") << redPng(8000, 4000) << u"2400x1200"_s;
        QTest::newRow("a row more") << redPng(8000, 4001) << u"too large to show"_s;
        QTest::newRow("a flat line") << redPng(30000, 1) << u"2400x1"_s;
        QTest::newRow("an upright line") << redPng(1, 30000) << u"1x6000"_s;
        QTest::newRow("cut short") << redPng(900, 300).left(60) << u"cannot show this file"_s;
        QTest::newRow("empty") << QByteArray() << u"cannot show this file"_s;
    }

    void sizesAreLimited()
    {
        QFETCH(QByteArray, served);
        QFETCH(QString, expected);
        m_served = served;
        const QString outcome = load(*m_desk, address(u"sized"_s));
        QVERIFY2(outcome.contains(expected), qPrintable(outcome));
    }

    void theDemoServesItsOwnImage()
    {
        const Result<std::shared_ptr<Workspace>> demo = openDemo();
        VERIFY_OK(demo);
        const QString body = cachedPull(**demo, 8960).value_or({}).body;
        Desk desk(*demo);
        QCOMPARE(load(desk, QRegularExpression(u"https://\\S+png"_s).match(body).captured()), u"520x220");
    }
};

PRDESK_TEST(ImagesTest)

} // namespace prdesk

#include "tst_images.moc"
