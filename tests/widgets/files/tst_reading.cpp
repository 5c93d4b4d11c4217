#include "diff/patchview.h"
#include "domain/tr.h"
#include "domain/writes/kinds.h"
#include "kit/markdownview.h"
#include "live/desk.h"
#include "review/reviewsession.h"
#include "support/paths.h"
#include "support/registry.h"
#include "support/sandbox.h"
#include "support/standin.h"
#include "support/windowdriver.h"
#include "workflows/sync/sync.h"

#include <QBuffer>
#include <QTcpServer>
#include <QTcpSocket>

namespace prdesk {

class ReadingTest : public QObject
{
    Q_OBJECT

    static constexpr int patience = 60'000;

    void open()
    {
        m_window.reset();
        m_window = std::make_unique<WindowDriver>(*m_sandbox);
        QVERIFY(m_window->showPull(7));
        m_window->press(Qt::Key_D);
        QTRY_VERIFY_WITH_TIMEOUT(hasLine(u"Narrow(50)"_s) && view()->files().last().folded, patience);
    }

    PatchView *view() const { return m_window->find<PatchView>(u"diff"_s); }
    ReviewSession &session() const { return *m_window->shell().findChild<ReviewSession *>(); }
    QString selected() const { return view()->selectedLines().value(0).text.trimmed(); }

    /// Folded and unrevealed lines do not count.
    bool hasLine(const QString &text) const
    {
        return view() && std::ranges::any_of(view()->rows(), [&](const PatchRow &row) {
                   return row.isCode() && describeRow(view()->files()[row.file], row).contains(text);
               });
    }

    void write(const QString &text) const
    {
        m_window->type(text);
        m_window->press(Qt::Key_Return, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(view()->hasFocus(), patience);
    }

    std::unique_ptr<StandIn> m_github;
    std::unique_ptr<Sandbox> m_sandbox;
    std::unique_ptr<WindowDriver> m_window;

private slots:
    void init()
    {
        m_github = std::make_unique<StandIn>(QStringList{u"--world"_s, testPath(u"fixtures/review/reading.mjs"_s)});
        m_sandbox = std::make_unique<Sandbox>();
        QCOMPARE(m_sandbox->run({u"sync"_s}).exitCode, 0);
        open();
    }

    void cleanup()
    {
        m_window.reset();
        m_github.reset();
    }

    void aDiffIsReadByKeyboard()
    {
        QVERIFY(m_window->shell().isFullWindow());
        QVERIFY(!hasLine(u"version"_s) && !hasLine(u"Step(30)"_s));
        m_window->press(Qt::Key_D);
        QCOMPARE(selected(), u"Step(50);");
        m_window->press(Qt::Key_E, Qt::ShiftModifier);
        QTRY_VERIFY_WITH_TIMEOUT(hasLine(u"Step(1)"_s) && hasLine(u"Line 121:   Step(120)"_s), patience);
        QCOMPARE(selected(), u"Step(50);");
        m_window->press(Qt::Key_B);
        QCOMPARE(selected(), u"Narrow(50);");
        m_window->press(Qt::Key_N);
        m_window->press(Qt::Key_N);
        QVERIFY(m_window->shows(u"'Missing' was not declared"_s));
        m_window->press(Qt::Key_K);
        QCOMPARE(selected(), u"Missing(90);");

        m_window->press(Qt::Key_W);
        QTRY_COMPARE_WITH_TIMEOUT(view()->files()[2].notice, u"Only white space changed."_s, patience);
        m_window->press(Qt::Key_M);
        QVERIFY(!hasLine(u"Narrow"_s) && m_window->shows(u"1 of 4 files viewed"_s));
        QCOMPARE(view()->currentFile(), 1);

        m_window->press(Qt::Key_F, Qt::ControlModifier);
        m_window->type(u"VERSION = 2"_s);
        QTRY_COMPARE_WITH_TIMEOUT(selected(), u"version = 2"_s, patience);
        m_window->press(Qt::Key_Escape);
        QVERIFY(m_window->shell().isFullWindow());
        m_window->press(Qt::Key_2);
        QTRY_VERIFY_WITH_TIMEOUT(view() && view()->files().size() == 1 && hasLine(u"return x"_s), patience);
        m_window->press(Qt::Key_Escape);
        QVERIFY(!m_window->shell().isFullWindow());
    }

    void commentsStandAtTheirLinesEvenOffline()
    {
        m_github->setFaults(R"([{"kind": "drop", "times": 1000}])");
        m_window->press(Qt::Key_D);
        m_window->press(Qt::Key_Return);
        write(u"Was this wrong?"_s);
        m_window->press(Qt::Key_J);
        m_window->press(Qt::Key_J, Qt::ShiftModifier);
        m_window->press(Qt::Key_C);
        m_window->type(u"Half a 想法"_s);
        m_window->press(Qt::Key_Escape);
        m_window->press(Qt::Key_Up);
        m_window->press(Qt::Key_R);
        write(u"Still open"_s);
        QTRY_COMPARE_WITH_TIMEOUT(m_window->desk().outbox().size(), 1, patience);
        QCOMPARE(m_window->desk().outbox().first().write.thread(), m_window->desk().detail()->pull.threads.first().id);

        open();
        const QList<PendingComment> comments = session().pending().comments(7);
        QCOMPARE(comments.size(), 2);
        QVERIFY(comments[0].at == LineSpan({u"ops/clip.cc"_s, 50, 0, true}));
        QVERIFY(comments[1].at == LineSpan({u"ops/clip.cc"_s, 51, 50, false}));
        for (int card = 0; card < 3; ++card)
            m_window->press(Qt::Key_N);
        QCOMPARE(view()->currentCard(), comments[1].id);
        QCOMPARE(comments[1].text(), u"Half a 想法");
        for (int card = 0; card < 2; ++card)
            m_window->press(Qt::Key_N);
        QTRY_COMPARE_WITH_TIMEOUT(view()->card(view()->currentCard())->findChild<MarkdownView *>()->toPlainText(),
                                  u"Begun in the browser"_s, patience);
    }

    void aPushLeavesTheDiffAndTheVerdictWhereTheyWere()
    {
        const QString seen = m_window->desk().detail()->pull.headOid;
        m_github->control("POST", u"push"_s,
                          R"({"pull": 7, "writes": {"python/clip.py": "unseen\n", "a.png": "\u0000"}})");
        VERIFY_OK(refreshPulls(m_window->workspace(), {7}, {}));
        QTRY_VERIFY_WITH_TIMEOUT(m_window->shows(u"There is a newer commit"_s), patience);
        QVERIFY(hasLine(u"Narrow"_s) && !hasLine(u"unseen"_s));
        const PullRequest pushed = m_window->desk().detail()->pull;
        QCOMPARE(session().seenCommit(pushed), seen);

        m_window->press(Qt::Key_U);
        QTRY_VERIFY_WITH_TIMEOUT(hasLine(u"unseen"_s), patience);
        QCOMPARE(session().seenCommit(pushed), pushed.headOid);
        QVERIFY(!m_window->shows(u"There is a newer commit"_s) && !m_window->shows(u"was not declared"_s));

        QVERIFY(view()->files().first().notice.contains(u"no diff"));
        m_window->press(Qt::Key_J);
        m_window->press(Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(view()->files().first().notice.contains(u"binary"), patience);
    }

    void anImageLoadsOnAClickWithNoToken()
    {
        QBuffer png;
        QImage picture(900, 300, QImage::Format_RGB32);
        picture.fill(Qt::red);
        picture.save(&png, "png");
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        QByteArray requests;
        connect(&server, &QTcpServer::newConnection, &server, [&] {
            QTcpSocket *socket = server.nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, socket, [&, socket] {
                const QByteArray request = socket->readAll();
                requests += request;
                socket->write("HTTP/1.0 200 OK\r\n\r\n" + (request.contains("/plot") ? png.data() : "<svg/>"));
                socket->disconnectFromHost();
            });
        });
        MarkdownView text(MarkdownView::Sizing::FitContent);
        text.loadImagesThrough(m_window->desk());
        text.resize(400, 20);
        text.show();
        const auto clickImage = [&](const QString &name) {
            text.showMarkdown(
                u"![a picture](http://127.0.0.1:%1/%2?a=1&b=2)"_s.arg(QString::number(server.serverPort()), name));
            QTRY_VERIFY_WITH_TIMEOUT(!text.isRendering(), patience);
            QVERIFY(!requests.contains(name.toLatin1()));
            QTest::mouseClick(text.viewport(), Qt::LeftButton, {}, {12, 8});
        };
        clickImage(u"plot"_s);
        QTRY_VERIFY_WITH_TIMEOUT(text.height() > 120 && text.grab().toImage().pixelColor(300, 60) == Qt::red, patience);
        QVERIFY(text.height() < 200);
        clickImage(u"drawing"_s);
        QTRY_VERIFY_WITH_TIMEOUT(text.toPlainText().contains(u"cannot show this file"), patience);
        QVERIFY(!requests.toLower().contains("authorization") && !requests.contains("test-token"));
    }
};

PRDESK_TEST(ReadingTest)

} // namespace prdesk

#include "tst_reading.moc"
