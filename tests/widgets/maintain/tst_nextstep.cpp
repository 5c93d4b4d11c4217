#include "app/maintain/morning.h"
#include "kit/picker.h"
#include "live/desk.h"
#include "maintain/mergedialog.h"
#include "review/commentlist.h"
#include "support/registry.h"
#include "support/windowdriver.h"

#include <QCheckBox>
#include <QPlainTextEdit>

namespace prdesk {

class NextStepTest : public QObject
{
    Q_OBJECT

    static constexpr int patience = 60'000;

    static QAction &nextStep(WindowDriver &window) { return *window.shell().findChild<QAction *>(u"nextStep"_s); }

private slots:
    void oneKeyTakesEachStepAndMovesOn()
    {
        const Morning morning;
        WindowDriver window(morning.sandbox);
        QVERIFY(window.sync());
        window.shell().showQuery(u"is:open"_s);
        QTRY_COMPARE_WITH_TIMEOUT(window.shell().listedPulls().size(), 10, patience);
        const auto take = [&](int number, const QString &text) {
            QVERIFY(window.showPull(number));
            QTRY_COMPARE_WITH_TIMEOUT(nextStep(window).iconText(), text, patience);
            window.press(Qt::Key_Period);
        };

        take(5, u"Allow CI"_s);
        QTRY_COMPARE_WITH_TIMEOUT(morning.writes(), 2, patience);
        QVERIFY(window.shell().selectedPulls().first()->number != 5);
        take(6, u"Allow CI"_s);
        QTRY_VERIFY(window.find<QDialog>() && window.shows(u".github/workflows/ci.yml"_s));
        QVERIFY(window.click(u"Cancel"_s));

        take(7, u"Choose reviewers…"_s);
        QTRY_VERIFY_WITH_TIMEOUT(window.find<Picker>(), patience);
        window.type(u"reviewer-z"_s);
        window.press(Qt::Key_Return);
        QTRY_COMPARE_WITH_TIMEOUT(morning.onServer(7, u"requested"_s)[0].toString(), u"reviewer-z", patience);

        take(1, u"Merge…"_s);
        QTRY_VERIFY_WITH_TIMEOUT(window.shows(u"Nothing blocks it"_s), patience);
        window.press(Qt::Key_Return, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(!window.find<MergeDialog>(), patience);
        QCOMPARE(morning.onServer(1, u"state"_s).toString(), u"MERGED");

        take(9, u"Nudge…"_s);
        QVERIFY(window.click(u"Write to GitHub"_s));
        QTRY_COMPARE_WITH_TIMEOUT(morning.onServer(9, u"comments"_s).toArray().size(), 1, patience);
        QCOMPARE(morning.writes(), 5);
    }

    void aBlockedMergeNeedsAnOverride()
    {
        const Morning morning;
        WindowDriver window(morning.sandbox);
        QVERIFY(window.sync() && window.showPull(2));
        window.press(Qt::Key_M);
        QTRY_VERIFY_WITH_TIMEOUT(window.find<QCheckBox>(), patience);
        window.press(Qt::Key_Return, Qt::ControlModifier);
        QVERIFY(!window.shows(u"Merging…"_s));
        window.find<QCheckBox>()->click();
        morning.push(2);
        window.press(Qt::Key_Return, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(window.shows(u"There was a push since you saw"_s), patience);
        QVERIFY(!window.find<QCheckBox>());
        QCOMPARE(morning.writes(), 0);
    }

    void anAuthorMendsTheirOwnTemplate()
    {
        const Morning morning;
        WindowDriver window(morning.sandbox);
        QVERIFY(window.sync());
        const QString body = morning.onServer(1, u"body"_s).toString();
        morning.github.patchPull(1, {{u"author"_s, window.desk().repository().viewer},
                                     {u"body"_s, QString(body).replace(u"Bug fixes"_s, u"bug fix"_s)}});
        QVERIFY(window.showPull(1));
        QTRY_COMPARE_WITH_TIMEOUT(nextStep(window).iconText(), u"Mend the template…", patience);
        window.press(Qt::Key_Period);
        QVERIFY(window.click(u"Write to GitHub"_s));
        QTRY_COMPARE_WITH_TIMEOUT(morning.onServer(1, u"body"_s).toString(), body, patience);
    }

    void aReaderIsToldWhyNot()
    {
        const Morning morning(R"({"permission": "READ"})");
        WindowDriver window(morning.sandbox);
        QVERIFY(window.sync() && window.showPull(1));
        QTRY_VERIFY_WITH_TIMEOUT(!nextStep(window).isEnabled(), patience);
        QVERIFY(nextStep(window).toolTip().contains(u"write access"));
    }

    void aSavedReplyNamesTheAuthorInTheirLanguage()
    {
        const Morning morning;
        WindowDriver window(morning.sandbox);
        QVERIFY(window.sync() && window.showPull(8));
        window.press(Qt::Key_C);
        QTRY_VERIFY_WITH_TIMEOUT(window.find<QPlainTextEdit>(), patience);
        window.press(Qt::Key_Period, Qt::ControlModifier);
        window.type(u"conflicts"_s);
        window.press(Qt::Key_Return);
        QTRY_VERIFY(window.find<QPlainTextEdit>()->toPlainText().startsWith(u"@author-a，请解决"));
    }

    void aRemarkIsDismissedOrHandedOverWithOneKey()
    {
        const Morning morning;
        const auto remark = [](const QString &author, const QString &body) {
            return QJsonObject{
                {u"author"_s, author}, {u"body"_s, body}, {u"at"_s, isoTime(QDateTime::currentDateTimeUtc())}};
        };
        morning.github.patchPull(
            1, {{u"comments"_s, QJsonArray{remark(u"reviewer-b"_s, u"The XPU kernel has the same loop."_s),
                                           remark(u"reviewer-c"_s, u"We saw this on the 3.0 branch as well."_s)}}});
        WindowDriver window(morning.sandbox);
        QVERIFY(window.sync() && window.showPull(1));
        QTRY_COMPARE_WITH_TIMEOUT(nextStep(window).iconText(), u"Read 2 remarks", patience);
        window.press(Qt::Key_Period);
        QTRY_VERIFY_WITH_TIMEOUT(window.find<CommentList>() && window.shows(u"reviewer-b"_s), patience);
        window.press(Qt::Key_X);
        window.press(Qt::Key_H);
        QTRY_COMPARE_WITH_TIMEOUT(window.desk().detail()->discussions.last().state, DiscussionState::AwaitingAuthor,
                                  patience);
        QCOMPARE(window.desk().detail()->discussions.first().state, DiscussionState::Settled);
    }
};

PRDESK_TEST(NextStepTest)

} // namespace prdesk

#include "tst_nextstep.moc"
