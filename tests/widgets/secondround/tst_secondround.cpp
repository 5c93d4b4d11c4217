#include "demo/demo.h"
#include "domain/tr.h"
#include "live/desk.h"
#include "review/reviewdialog.h"
#include "rules/diff/patch.h"
#include "rules/review/answers.h"
#include "secondround/secondround.h"
#include "support/paths.h"
#include "support/registry.h"
#include "support/standin.h"
#include "support/windowdriver.h"
#include "workflows/pulls.h"
#include "workflows/review/diffs.h"
#include "workflows/review/texts.h"

#include <QListView>

#include <algorithm>

namespace prdesk {

class SecondRoundTest : public QObject
{
    Q_OBJECT

    static constexpr int patience = 60'000;
    static constexpr int rebased = 8810;

    /// The pill of each row.
    static QStringList pills(WindowDriver &window)
    {
        const SecondRound *round = window.find<SecondRound>();
        QStringList texts;
        for (const ThreadRow &row : round ? round->findChild<ThreadListModel *>()->rows() : QList<ThreadRow>()) {
            if (row.pill)
                texts << row.pill->text;
        }
        return texts;
    }

    std::shared_ptr<Workspace> m_demo;

private slots:
    void initTestCase()
    {
        const Result<std::shared_ptr<Workspace>> demo = openDemo();
        VERIFY_OK(demo);
        m_demo = *demo;
    }

    void cleanupTestCase() { m_demo.reset(); }

    void aNewAnswerIsCheckedAgain()
    {
        const QString me = u"maintainer-a"_s;
        PullDetail detail = *loadDetail(*m_demo, rebased);
        Checklist list;
        const auto say = [&](const QString &id, const QString &who) {
            std::ranges::find(detail.discussions, id, &Discussion::id)->comments.append({.id = who, .author = who});
            list.setDetail(std::make_shared<const PullDetail>(detail), me);
        };
        list.setDetail(std::make_shared<const PullDetail>(detail), me);
        for (const Checklist::Item &item : list.items())
            list.decide(item, Checklist::Decision::Accepted);
        QCOMPARE(list.verdict(), ReviewState::Commented);
        list.setRound({});
        const Checklist::Item first = list.items().first();
        say(first.id, me);
        QCOMPARE(list.verdict(), ReviewState::Approved);
        say(first.id, detail.pull.author);
        QCOMPARE(list.decisionOn(first), Checklist::Decision::None);

        QVERIFY(!list.isPast(detail, me));
        detail.pull.reviews.append(
            {{.id = u"later"_s, .author = me, .at = QDateTime::currentDateTimeUtc()}, ReviewState::ChangesRequested});
        QVERIFY(list.isPast(detail, me));
    }

    void fromTheAnswersToTheVerdict()
    {
        const Sandbox sandbox;
        WindowDriver window(sandbox, m_demo);
        QVERIFY(window.sync() && window.showPull(rebased));
        window.shell().findChild<QAction *>(u"secondRound"_s)->trigger();
        // The trunk changed the first and third files too, which makes no row.
        QTRY_COMPARE_WITH_TIMEOUT(pills(window).join(u'|'), u"Changed|Not changed|Changed|Changed nearby|Also changed",
                                  patience);

        window.press(Qt::Key_X);
        window.press(Qt::Key_X);
        window.press(Qt::Key_K);
        window.press(Qt::Key_R);
        window.type(u"It still sorts the whole row."_s);
        window.press(Qt::Key_Return, Qt::ControlModifier);
        QTRY_COMPARE_WITH_TIMEOUT(window.find<SecondRound>()->findChild<QListView *>()->currentIndex().row(), 2,
                                  patience);
        for (int left = 3; left > 0; --left)
            window.press(Qt::Key_X);
        QCOMPARE(pills(window).join(u'|'), u"Accepted|Reopened|Accepted|Accepted|Seen");

        QTRY_VERIFY_WITH_TIMEOUT(
            window.desk().detail()->pull.threads.last().resolved && window.desk().outbox().isEmpty(), patience);
        window.press(Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(window.find<ReviewDialog>(), patience);
        QVERIFY(window.shows(u"1 discussion"_s));
        window.type(u"One thing is left."_s);
        window.press(Qt::Key_Return, Qt::ControlModifier);
        const auto pull = [&] { return *cachedPull(*m_demo, rebased); };
        QTRY_COMPARE_WITH_TIMEOUT(lastReviewedCommit(pull(), u"maintainer-a"_s), pull().headOid, patience);
        QCOMPARE(lastReviewOf(pull(), u"maintainer-a"_s)->state, ReviewState::ChangesRequested);
        QList<bool> resolved;
        for (const ReviewThread &thread : pull().threads)
            resolved << thread.resolved;
        QCOMPARE(resolved, (QList{true, false, true, true}));
        const PullDetail detail = *loadDetail(*m_demo, rebased);
        QVERIFY(!hasSecondRound(detail, u"maintainer-a"_s));
    }

    void everyDemoPatchFitsItsFile()
    {
        int checked = 0;
        for (const SummaryPtr &row : *loadSummaries(*m_demo, Which::Open)) {
            const PullDiff diff = loadDiff(*m_demo, *cachedPull(*m_demo, row->number), {}, {}).value_or({});
            for (const FileChange &file : diff.files) {
                const FileAt at{diff.head, file.path};
                const QStringList text = loadTexts(*m_demo, {at}, {}).value_or({})[at].text.split(u'\n');
                for (const DiffLine &line : parsePatch(file.patch)) {
                    if (line.newNumber > 0)
                        QCOMPARE(text.value(line.newNumber - 1, at.path), line.text);
                }
                ++checked;
            }
        }
        QVERIFY(checked > 90);
    }

    void yourTurnIsFetchedAhead()
    {
        const StandIn github({u"--world"_s, testPath(u"fixtures/review/rounds.mjs"_s)});
        const Sandbox sandbox;
        WindowDriver window(sandbox);
        QVERIFY(window.sync());
        const auto stored = [&] { return storedDiff(window.workspace(), *cachedPull(window.workspace(), 7), {}); };
        QTRY_VERIFY_WITH_TIMEOUT(stored(), patience);
        QCOMPARE(stored()->files.size(), 30);
    }
};

PRDESK_TEST(SecondRoundTest)

} // namespace prdesk

#include "tst_secondround.moc"
