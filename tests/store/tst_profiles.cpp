#include "store/profile/profiles.h"
#include "support/paths.h"
#include "support/registry.h"

#include <QDirIterator>
#include <QTemporaryDir>

namespace prdesk {

class ProfilesTest : public QObject
{
    Q_OBJECT

private slots:
    // Patterns are checked only in files on disk, so the built-in ones are loaded from the source tree.
    void builtInProfilesAreValid()
    {
        const QFileInfoList files = QDir(testPath(u"../resources/profiles"_s)).entryInfoList({u"*.toml"_s});
        QVERIFY(files.size() >= 3);
        for (const QFileInfo &file : files)
            VERIFY_OK(loadProfile(file.filePath()));
    }

    void mistakesNameTheirLine_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expected");
        QTest::newRow("syntax") << QByteArray("name = 'a'\n[writes\n") << u"mine.toml, line 2"_s;
        QTest::newRow("type") << QByteArray("\n\nname = 3\n") << u"line 3: “name” must be text"_s;
        QTest::newRow("unknown key") << QByteArray("[writes]\nper_huor = 3\n")
                                     << u"line 2: Unknown key “per_huor”. Did you mean “per_hour”?"_s;
        QTest::newRow("range") << QByteArray("[writes]\nper_hour = 0\n")
                               << u"line 2: “per_hour” must be between 1 and"_s;
        for (const QByteArray pattern :
             {"(a+)+$", "^FAILED (\\w+\\s?)+:", "(?i)x: (?:[0-9]|\\d)*y", "^(?<all>(.*,)+)+;$"})
            QTest::newRow(pattern) << "[review.phrases]\nmore_done = ['" + pattern + "']\n"
                                   << u"line 2: This pattern backtracks"_s;
        QTest::newRow("include") << QByteArray("include = 'nope.toml'\n")
                                 << u"line 1: There is no profile “nope.toml”"_s;
    }

    void mistakesNameTheirLine()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        const QTemporaryDir folder;
        writeFile(folder.filePath(u"mine.toml"_s), text);
        const Result<Profile> profile = loadProfile(folder.filePath(u"mine.toml"_s));
        QVERIFY(!profile);
        QVERIFY2(profile.error().message.contains(expected), qPrintable(profile.error().message));
    }

    void aUsersProfileExtendsTheBuiltInOne()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath(u"paddle.toml"_s),
                  "\xEF\xBB\xBFinclude = 'paddle.toml'\r\n\r\n[[more_types]]\r\nname = 'Tidying'\r\n");
        const Result<Profile> profile = findProfile(*RepoId::parse(u"paddlepaddle/paddle"_s), {}, folder.path());
        VERIFY_OK(profile);
        QCOMPARE(profile->taxonomy.types.size(), 12);
        QCOMPARE(profile->taxonomy.types.last().name, u"Tidying");
    }

    void aRepositoryMayBeNamedAsOnTheCommandLine()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath(u"mine.toml"_s),
                  "name = 'Mine'\nrepositories = ['github.com/a/b', 'https://github.com/a/c']\n");
        const auto profileOf = [&folder](const QString &repo) {
            return findProfile(*RepoId::parse(repo), {}, folder.path())->name;
        };
        QCOMPARE(profileOf(u"A/B"_s), u"Mine");
        QCOMPARE(profileOf(u"a/c"_s), u"Mine");
        QCOMPARE(profileOf(u"git.example.org/a/b"_s), u"General");
    }

    void otherRepositoriesGetTheGeneralProfile()
    {
        const QTemporaryDir folder;
        QCOMPARE(findProfile(*RepoId::parse(u"some/other"_s), {}, folder.path())->name, u"General");
        QCOMPARE(findProfile({}, {}, folder.path())->name, u"Paddle");
    }
};

PRDESK_TEST(ProfilesTest)

} // namespace prdesk

#include "tst_profiles.moc"
