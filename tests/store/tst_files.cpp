#include "domain/tr.h"
#include "store/files.h"
#include "support/registry.h"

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
