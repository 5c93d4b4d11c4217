#include "domain/tr.h"
#include "rules/diff/patch.h"
#include "support/registry.h"

namespace prdesk {

class PatchTest : public QObject
{
    Q_OBJECT

private slots:
    void linesAreNumbered_data()
    {
        QTest::addColumn<QString>("patch");
        QTest::addColumn<QString>("expected");
        QTest::newRow("two hunks") << u"@@ -1,2 +1,2 @@ f()\n a\n-b\n+c\n@@ -9 +9,2 @@\n d\n+e"_s
                                   << u"1/1:a 2/0:b 0/2:c 9/9:d 0/10:e"_s;
        QTest::newRow("new file") << u"@@ -0,0 +1 @@\n+中文\n\\ No newline at end of file"_s << u"0/1:中文"_s;
        QTest::newRow("CRLF") << u"@@ -1 +1 @@\r\n-a\r\n+b\r\n"_s << u"1/0:a 0/1:b"_s;
        QTest::newRow("file headers") << u"--- a/x\n+++ b/x\n@@ -3 +3 @@\n--- a\n+++ b"_s << u"3/0:-- a 0/3:++ b"_s;
        QTest::newRow("trimmed blank line") << u"@@ -1,2 +1,2 @@\n\n a"_s << u"1/1: 2/2:a"_s;
        QTest::newRow("no patch") << u"Binary files differ"_s << QString();
        QTest::newRow("empty") << QString() << QString();
    }

    void linesAreNumbered()
    {
        QFETCH(QString, patch);
        QFETCH(QString, expected);
        QStringList found;
        for (const DiffLine &line : parsePatch(patch)) {
            if (line.kind != DiffLine::Kind::Hunk)
                found << u"%1/%2:%3"_s.arg(QString::number(line.oldNumber), QString::number(line.newNumber), line.text);
        }
        QCOMPARE(found.join(u' '), expected);
    }
};

PRDESK_TEST(PatchTest)

} // namespace prdesk

#include "tst_patch.moc"
