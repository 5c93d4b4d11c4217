#include "rules/review/pullstory.h"
#include "support/paths.h"
#include "support/registry.h"

#include <QFile>

namespace prdesk {

class RepliesTest : public QObject
{
    Q_OBJECT

private slots:
    void reading_data()
    {
        QTest::addColumn<QString>("situation");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<QString>("text");
        QFile file(testPath(u"fixtures/review/replies.txt"_s));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QStringList heading;
        for (QString line : QString::fromUtf8(file.readAll()).split(u'\n', Qt::SkipEmptyParts)) {
            if (line.startsWith(u'[') && line.endsWith(u']')) {
                heading = line.mid(1).chopped(1).split(u' ');
            } else if (!line.startsWith(u'#')) {
                QTestData &row = QTest::addRow("%s: %s", qPrintable(heading[0]), qUtf8Printable(line));
                row << heading[0] << heading[1] << line.replace(u"\\n"_s, u"\n"_s);
            }
        }
    }

    void reading()
    {
        QFETCH(QString, situation);
        QFETCH(QString, expected);
        QFETCH(QString, text);
        PullStory story;
        if (situation == u"plea") {
            story.checkEnds(CheckState::Failing);
            QCOMPARE(nameOf(story.comments("author-a", text).turns().first().reason), expected);
            return;
        }
        if (situation == u"author" || situation == u"reviewer") {
            story.approves("reviewer-c").comments(situation == u"author" ? "author-a" : "reviewer-a", text);
            const Turn turn = story.turns().first();
            QCOMPARE((QStringList{nameOf(turn.reason)} + turn.logins).join(u':'), expected);
            return;
        }
        if (situation == u"comment")
            story.comments("reviewer-a", text);
        else
            story.opensThread("reviewer-a", situation == u"thread" ? text : u"Why is this copied?"_s);
        if (situation == u"order")
            story.pull.threads[0].comments[0].body = u"This copy can go."_s;
        if (situation == u"puzzle")
            story.replies("author-a", u"Not sure, it was like that."_s).replies("reviewer-a", text);
        if (situation == u"answer" || situation == u"order")
            story.replies("author-a", text);
        if (situation == u"verdict")
            story.replies("author-a", u"The kernel writes to it."_s).replies("reviewer-a", text);
        if (situation == u"promise")
            story.replies("author-a", u"I will change it in the next PR."_s).replies("reviewer-a", text);
        const QList<Discussion> found = story.discussions();
        QCOMPARE(found.isEmpty() ? u"none"_s : nameOf(found.first().state), expected);
    }
};

PRDESK_TEST(RepliesTest)

} // namespace prdesk

#include "tst_replies.moc"
