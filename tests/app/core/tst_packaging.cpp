#include "support/paths.h"
#include "support/registry.h"
#include "support/sandbox.h"

namespace prdesk {

class PackagingTest : public QObject
{
    Q_OBJECT

    static QStringList captures(const QString &pattern, const QByteArray &text)
    {
        QStringList found;
        for (const QRegularExpressionMatch &match : QRegularExpression(pattern).globalMatch(QString::fromUtf8(text)))
            found << match.captured(1);
        return found;
    }

    static QByteArray completions(const QString &words)
    {
        QProcess bash;
        const QString script =
            u"source \"$0\"; COMP_WORDS=(\"$@\"); COMP_CWORD=$(($# - 1)); _prdesk \"$1\"; echo \"${COMPREPLY[*]}\""_s;
        const QString program = QCoreApplication::applicationDirPath() + u"/prdesk"_s;
        bash.start(u"bash"_s,
                   QStringList{u"-c"_s, script, testPath(u"../resources/packaging/completion.bash"_s), program}
                       + words.split(u' '));
        bash.waitForFinished();
        return bash.readAllStandardOutput().trimmed();
    }

private slots:
    void theManPageNamesEveryCommandAndOption()
    {
        const QString page =
            QString::fromUtf8(readFile(testPath(u"../resources/packaging/prdesk.1"_s))).replace(u"\\-"_s, u"-"_s);
        const Sandbox sandbox;
        const QStringList commands = captures(u"\n  ([a-z][a-z-]*) "_s, sandbox.run({u"--help"_s}).out);
        QVERIFY(commands.size() > 5);
        for (const QString &command : commands) {
            for (const QString &word : captures(u"\n  (?:-., )?(--[a-z-]+)"_s, sandbox.run({command, u"--help"_s}).out)
                                           + QStringList{command})
                QVERIFY2(page.contains(u"\\fB%1\\fR"_s.arg(word)), qPrintable(command + u' ' + word));
        }
    }

    void theShellCompletes()
    {
        QCOMPARE(completions(u"sy"_s), "sync");
        QCOMPARE(completions(u"up"_s), "update-branch");
        QCOMPARE(completions(u"sync --si"_s), "--since");
        QCOMPARE(completions(u"sync --results r"_s), "recent");
    }
};

PRDESK_TEST(PackagingTest)

} // namespace prdesk

#include "tst_packaging.moc"
