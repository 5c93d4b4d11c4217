#include "domain/text.h"
#include "domain/tr.h"
#include "support/registry.h"
#include "support/sandbox.h"
#include "support/standin.h"

#include <QDir>
#include <QJsonDocument>

namespace prdesk {

class DiffCommandTest : public QObject
{
    Q_OBJECT

    /// A line for each letter, after the name, which makes the file unlike any other.
    static QString lines(const QString &name, const QString &letters)
    {
        QString text;
        for (const QChar letter : letters)
            text += name + letter + u'\n';
        return text;
    }

    void push(const QJsonObject &change) const { m_github->control("POST", u"push"_s, QJsonDocument(change).toJson()); }
    void pushToTrunk(const QJsonObject &writes) const { push({{u"writes"_s, writes}}); }
    void pushToPull(const QJsonObject &writes, const QString &how = {}, bool forget = false) const
    {
        push({{u"pull"_s, m_number}, {u"writes"_s, writes}, {u"how"_s, how}, {u"forget"_s, forget}});
    }

    /// Opens a pull request, which the viewer reviews at once.
    void open(const QJsonObject &base, const QJsonObject &writes)
    {
        pushToTrunk(base);
        const QString now = isoTime(QDateTime::currentDateTimeUtc());
        const QJsonObject review{{u"author"_s, u"maintainer-a"_s},
                                 {u"at"_s, now},
                                 {u"state"_s, u"CHANGES_REQUESTED"_s},
                                 {u"body"_s, u"No"_s}};
        const QJsonObject pull{{u"number"_s, ++m_number},
                               {u"commits"_s, QJsonArray{QJsonObject{{u"at"_s, now}, {u"writes"_s, writes}}}},
                               {u"reviews"_s, QJsonArray{review}}};
        m_github->control("POST", u"pulls"_s, QJsonDocument(pull).toJson());
    }

    Outcome diff(const QStringList &options = {}) const
    {
        return m_sandbox.run(QStringList{u"diff"_s, QString::number(m_number)} + options);
    }

    /// Each file since the review as "status path" and its changed rows.
    QStringList sinceReview() const
    {
        QStringList files;
        for (const QJsonValue file : diff({u"--since-review"_s, u"--json"_s}).json()[u"files"].toArray()) {
            QStringList rows = file[u"patch"].toString().split(u'\n');
            rows.removeIf([](const QString &row) { return !row.startsWith(u'+') && !row.startsWith(u'-'); });
            files << (QStringList{file[u"status"].toString(), file[u"path"].toString()} + rows).join(u' ');
        }
        return files;
    }

    std::unique_ptr<StandIn> m_github;
    Sandbox m_sandbox;
    int m_number = 1000;

private slots:
    void initTestCase() { m_github = std::make_unique<StandIn>(); }
    void cleanupTestCase() { m_github.reset(); }

    void gitAppliesIt()
    {
        const QString large = u"a line of a file that is past the size of a blob\n"_s.repeated(12'000);
        const QJsonObject base{{u"old name"_s, lines(u"r"_s, u"abc"_s)},
                               {u"gone"_s, u"x\n"_s},
                               {u"中文.txt"_s, u"a\r\nb"_s},
                               {u"large"_s, u"\ufeffstart\n"_s},
                               {u"image"_s, u"\0a"_s}};
        const QJsonObject writes{
            {u"old name"_s, QJsonValue()}, {u"new name"_s, base[u"old name"]}, {u"gone"_s, QJsonValue()},
            {u"中文.txt"_s, u"a\r\nc"_s},  {u"large"_s, u"start\n"_s + large}, {u"image"_s, u"\0b"_s},
            {u"empty"_s, u""_s},           {u"odd\t\"name"_s, u"y\n"_s}};
        open(base, writes);
        pushToTrunk({{u"large"_s, u"The old side is the merge base, not this.\n"_s}});
        const Outcome outcome = diff();
        QCOMPARE(outcome.exitCode, 0);
        QCOMPARE(outcome.err, "image: A binary file changed.\n");

        const QTemporaryDir folder;
        for (const QString &path : base.keys()) {
            QFile file(folder.filePath(path));
            QVERIFY(file.open(QIODevice::WriteOnly));
            file.write(base[path].toString().toUtf8());
        }
        QProcess git;
        git.setWorkingDirectory(folder.path());
        git.start(u"git"_s, {u"apply"_s});
        git.write(outcome.out);
        git.closeWriteChannel();
        QVERIFY2(git.waitForFinished() && git.exitCode() == 0, git.readAllStandardError().constData());
        for (const QString &path : writes.keys()) {
            QFile file(folder.filePath(path));
            QCOMPARE(file.open(QIODevice::ReadOnly), writes[path].isString());
            if (file.isOpen() && path != u"image")
                QCOMPARE(file.readAll(), writes[path].toString().toUtf8());
        }
    }

    void theTrunkStaysOut_data()
    {
        QTest::addColumn<QString>("how");
        for (const QString &how : {u"push"_s, u"merge"_s, u"rebase"_s})
            QTest::newRow(qPrintable(how)) << how;
    }

    void theTrunkStaysOut()
    {
        QFETCH(QString, how);
        const auto file = [&how](const QString &name, const QString &letters) {
            return std::pair(how + u'/' + name, QJsonValue(lines(name, letters)));
        };
        const auto without = [&how](const QString &name) { return std::pair(how + u'/' + name, QJsonValue()); };
        const QString text = u"abcdefgh"_s;
        open({file(u"f"_s, text), file(u"d"_s, text), file(u"k"_s, text), file(u"m"_s, text)},
             {file(u"f"_s, u"aBcdefgh"_s), file(u"d"_s, u"Abcdefgh"_s), file(u"k"_s, u"Abcdefgh"_s),
              file(u"m"_s, u"Abcdefgh"_s), file(u"n"_s, text)});
        pushToTrunk({file(u"f"_s, u"abcdefgH"_s),
                     file(u"k"_s, u"abcdefgHI"_s),
                     file(u"t"_s, text),
                     without(u"m"_s),
                     {how + u"/moved"_s, lines(u"m"_s, text)}});
        const bool plain = how == u"push";
        pushToPull({file(u"f"_s, plain ? u"aXcdefgh"_s : u"aXcdefgH"_s),
                    file(u"d"_s, text),
                    file(u"a"_s, u"z"_s),
                    without(u"n"_s),
                    {how + u"/renamed"_s, lines(u"n"_s, text)}},
                   plain ? QString() : how);
        QCOMPARE(sinceReview(), (QStringList{u"added %1/a +az"_s.arg(how), u"modified %1/d -dA +da"_s.arg(how),
                                             u"modified %1/f -fB +fX"_s.arg(how), u"renamed %1/renamed"_s.arg(how)}));
    }

    void noFileIsLostPastThreeHundred()
    {
        QJsonObject reviewed;
        QJsonObject trunk;
        for (int index = 100; index < 420; ++index) {
            reviewed[u"many/%1"_s.arg(index)] = u"%1\n"_s.arg(index);
            trunk[u"crowd/%1"_s.arg(index)] = u"trunk %1\n"_s.arg(index);
        }
        open({}, reviewed);
        pushToTrunk(trunk);
        pushToPull({{u"many/418"_s, QJsonValue()}, {u"many/419"_s, u"late\n"_s}}, u"rebase"_s);
        QCOMPARE(sinceReview(), (QStringList{u"removed many/418 -418"_s, u"modified many/419 -419 +late"_s}));
    }

    void itSaysWhatItCannotTellApart()
    {
        open({{u"c"_s, u"a\n"_s}}, {{u"c"_s, u"b\n"_s}});
        pushToTrunk({{u"c"_s, u"trunk\n"_s}});
        pushToPull({{u"c"_s, u"both\n"_s}}, u"rebase"_s);
        Outcome outcome = diff({u"--since-review"_s});
        QVERIFY(outcome.out.endsWith("-b\n+both\n"));
        QVERIFY(outcome.err.startsWith("c: The earlier version conflicts with the base branch"));
        QCOMPARE(diff({u"--since-review"_s, u"--offline"_s}).out, outcome.out);
        m_github->setFaults(R"([{"kind": "reply", "status": 401}])");
        const Outcome unrefreshed = diff({u"--since-review"_s});
        QCOMPARE(unrefreshed.out, outcome.out);
        QCOMPARE(unrefreshed.exitCode, 2);

        open({}, {{u"g"_s, u"a\n"_s}});
        pushToPull({{u"g"_s, u"b\n"_s}}, u"rebase"_s, true);
        outcome = diff({u"--since-review"_s});
        QVERIFY(outcome.out.endsWith("@@\n+b\n"));
        QVERIFY(outcome.err.contains("so this shows all changes"));
    }
};

PRDESK_TEST(DiffCommandTest)

} // namespace prdesk

#include "tst_diffcommand.moc"
