#include "github/client.h"
#include "github/tokens.h"
#include "support/paths.h"
#include "support/registry.h"

#include <QFile>
#include <QTemporaryDir>

namespace prdesk {

class HostsTest : public QObject
{
    Q_OBJECT

    QByteArray m_apiUrl = qgetenv("GITHUB_API_URL");
    QByteArray m_path = qgetenv("PATH");

private slots:
    void cleanup()
    {
        qputenv("GITHUB_API_URL", m_apiUrl);
        qputenv("PATH", m_path);
        for (const char *name : {"GH_TOKEN", "GITHUB_TOKEN", "GH_ENTERPRISE_TOKEN"})
            qunsetenv(name);
    }

    void repositoryNames_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        QTest::newRow("short") << u" a/b.js "_s << u"a/b.js"_s;
        QTest::newRow("host") << u"GHE.example.org/a/b"_s << u"ghe.example.org/a/b"_s;
        QTest::newRow("page") << u"https://github.com/a/b/pull/7?x=1"_s << u"a/b"_s;
        QTest::newRow("clone") << u"git@ghe.example.org:a/b.git"_s << u"ghe.example.org/a/b"_s;
        for (const char *wrong : {"a", "a/..", "../a/b", "a/b/c/d", "a b/c", ""})
            QTest::addRow("wrong: %s", wrong) << QString::fromLatin1(wrong) << QString();
    }

    void repositoryNames()
    {
        QFETCH(QString, text);
        const Result<RepoId> repo = RepoId::parse(text);
        QTEST(repo ? repo->toString() : QString(), "expected");
    }

    void endpoints_data()
    {
        QTest::addColumn<QString>("host");
        QTest::addColumn<QByteArray>("variable");
        QTest::addColumn<QString>("graphql");
        QTest::newRow("github.com") << u"github.com"_s << QByteArray() << u"https://api.github.com/graphql"_s;
        QTest::newRow("cloud") << u"x.ghe.com"_s << QByteArray() << u"https://api.x.ghe.com/graphql"_s;
        QTest::newRow("server") << u"git.example.org"_s << QByteArray() << u"https://git.example.org/api/graphql"_s;
        QTest::newRow("under") << u"github.com"_s << QByteArray("http://127.0.0.1:8/")
                               << u"http://127.0.0.1:8/graphql"_s;
        QTest::newRow("beside") << u"github.com"_s << QByteArray("http://localhost:8/api/v3")
                                << u"http://localhost:8/api/graphql"_s;
        QTest::newRow("in the clear") << u"github.com"_s << QByteArray("http://example.org") << QString();
    }

    void endpoints()
    {
        QFETCH(QString, host);
        QFETCH(QByteArray, variable);
        qputenv("GITHUB_API_URL", variable);
        QTEST(Endpoints::forHost(host).value_or({}).graphql.toString(), "graphql");
    }

    void aTokenBelongsToItsHost()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath(u"gh"_s), "#!/bin/sh\necho \"stored-for-$4$GH_TOKEN\"\n");
        QFile::setPermissions(folder.filePath(u"gh"_s), QFile::ReadOwner | QFile::ExeOwner);
        qputenv("PATH", folder.path().toUtf8());
        QCOMPARE(findToken(u"github.com"_s)->secret, u"stored-for-127.0.0.1:0");

        qunsetenv("GITHUB_API_URL");
        QCOMPARE(findToken(u"github.com"_s)->secret, u"stored-for-github.com");
        qputenv("GITHUB_TOKEN", "second");
        QCOMPARE(findToken(u"github.com"_s)->secret, u"second");
        qputenv("GH_TOKEN", "first\n");
        QCOMPARE(findToken(u"github.com"_s)->secret, u"first");
        QCOMPARE(findToken(u"git.example.org"_s)->secret, u"stored-for-git.example.org");
        qputenv("GH_ENTERPRISE_TOKEN", "theirs");
        QCOMPARE(findToken(u"git.example.org"_s)->secret, u"theirs");
    }

    void withNoKeychainNothingIsStored()
    {
        QVERIFY(!saveToken(u"github.com"_s, u"secret"_s));
        QCOMPARE(findToken(u"github.com"_s).error().kind, Error::Kind::NoToken);
    }
};

PRDESK_TEST(HostsTest)

} // namespace prdesk

#include "tst_hosts.moc"
