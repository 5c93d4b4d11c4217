#include "domain/tr.h"
#include "store/files.h"
#include "support/registry.h"

#include <QFile>
#include <QTemporaryDir>

namespace prdesk {

class FilesTest : public QObject
{
    Q_OBJECT

private slots:
    void filesAreReplacedAndReadWithinALimit()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"a.csv"_s);
        VERIFY_OK(replaceFile(path, "a longer text"));
        VERIFY_OK(replaceFile(path, "short"));
        QCOMPARE(readWholeFile(path, 5).value_or({}), "short");
        QVERIFY(readWholeFile(path, 4).error().message.contains(u"limit"_s));
    }

    void aLivingHolderKeepsItsLockHoweverOld()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"a.lock"_s);
        const Result<std::unique_ptr<QLockFile>> held = awaitLock(path, {});
        VERIFY_OK(held);
        QFile file(path);
        QVERIFY(file.open(QIODevice::Append));
        QVERIFY(file.setFileTime(QDateTime::currentDateTime().addDays(-1), QFile::FileModificationTime));
        std::stop_source stop;
        const auto second =
            awaitLock(path, {stop.get_token(), [&stop](const Progress &) { stop.request_stop(); }}, u"Waiting"_s);
        QVERIFY(!second && second.error().kind == Error::Kind::Cancelled);
    }

    void failuresNameTheFile()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"missing/a.csv"_s);
        QVERIFY(replaceFile(path, "x").error().message.contains(path));
        QVERIFY(readWholeFile(path, 9).error().message.contains(path));
        QVERIFY(readWholeFile(folder.path(), 9).error().message.contains(u"folder"_s));
    }
};

PRDESK_TEST(FilesTest)

} // namespace prdesk

#include "tst_files.moc"
