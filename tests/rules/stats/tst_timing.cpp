#include "rules/stats/timing.h"
#include "support/profiles.h"
#include "support/registry.h"

#include "domain/tr.h"

namespace prdesk {

class TimingTest : public QObject
{
    Q_OBJECT

    const QDateTime m_opened = QDateTime::fromSecsSinceEpoch(1'770'000'000).toUTC();

    /// From words such as "remark@3", in hours since it was opened.
    PullRequest pullOf(const QString &story) const
    {
        PullRequest pull{.author = u"author"_s, .createdAt = m_opened};
        for (const QString &word : story.split(u' ', Qt::SkipEmptyParts)) {
            const QString what = word.section(u'@', 0, 0);
            const QDateTime at = m_opened.addSecs(3600LL * word.section(u'@', 1).toInt());
            const Comment comment{.author = what == u"reply" ? pull.author : u"reviewer"_s,
                                  .byBot = what == u"bot",
                                  .at = at,
                                  .body = what == u"command" ? u"/re-run all-failed"_s : u"Why?"_s,
                                  .pending = what == u"pending"};
            if (what == u"ready") {
                pull.events.append({TimelineEvent::Kind::Ready, at});
            } else if (what == u"push") {
                pull.commits.append({.at = at});
            } else if (what == u"approve" || what == u"object") {
                pull.reviews.append({comment,
                                     what == u"approve" ? ReviewState::Approved : ReviewState::ChangesRequested,
                                     {},
                                     WriteAccess::Yes});
            } else if (what == u"checked" || what == u"unchecked") {
                pull.rollup = CiState::Passing;
                pull.checks.append({.completedAt = what == u"checked" ? at : QDateTime()});
            } else if (what == u"merge") {
                pull.state = PullState::Merged;
                pull.closedAt = at;
            } else {
                pull.comments.append(comment);
            }
        }
        return pull;
    }

    qint64 hourOf(const QDateTime &time) const { return time.isValid() ? m_opened.secsTo(time) / 3600 : -1; }

private slots:
    void firstReview_data()
    {
        QTest::addColumn<QString>("story");
        QTest::addColumn<int>("ready");
        QTest::addColumn<int>("reviewed");
        QTest::newRow("a comment") << "remark@3 approve@5" << 0 << 3;
        QTest::newRow("no person's") << "bot@1 reply@2 command@3 pending@4" << 0 << -1;
        QTest::newRow("in a draft") << "remark@1 ready@10 approve@12" << 10 << 12;
        QTest::newRow("a draft twice") << "ready@1 ready@10 remark@12 ready@20" << 10 << 12;
        QTest::newRow("after the merge") << "merge@2 remark@3" << 0 << -1;
    }

    void firstReview()
    {
        QFETCH(QString, story);
        const Timing timing = timingOf(pullOf(story), paddleProfile().review);
        QTEST(int(hourOf(timing.readyAt)), "ready");
        QTEST(int(hourOf(timing.reviewedAt)), "reviewed");
    }

    void division_data()
    {
        QTest::addColumn<QString>("story");
        QTest::addColumn<QList<int>>("hours"); // not known, author, reviewer, maintainer, CI
        const auto row = [](const char *story, const QList<int> &hours) { QTest::newRow(story) << story << hours; };
        row("push@1 remark@4 push@10 approve@11 checked@13 merge@20", {0, 6, 5, 7, 2});
        row("remark@1 reply@2 push@9 push@10 approve@12 merge@12", {0, 8, 4, 0, 0});
        row("remark@1 approve@5 reply@6 remark@7 merge@8", {0, 0, 5, 3, 0});
        row("approve@1 push@4 checked@6 checked@30 merge@7", {0, 3, 1, 1, 2});
        row("approve@1 object@2 remark@5 push@6 merge@9", {0, 4, 5, 0, 0});
        row("push@1 ready@5 approve@6 unchecked merge@9", {3, 0, 1, 0, 0});
    }

    void division()
    {
        QFETCH(QString, story);
        QList<int> hours;
        for (const int seconds : timingOf(pullOf(story), paddleProfile().review).spent)
            hours.append(seconds / 3600);
        QTEST(hours, "hours");
    }

    void someAreNotTimed()
    {
        QList<PullRequest> pulls(3, pullOf(u"remark@1"_s));
        pulls[0].draft = true;
        pulls[1].byBot = true;
        pulls[2].depth = PullRequest::Depth::Listed;
        for (const PullRequest &pull : std::as_const(pulls))
            QVERIFY(!timingOf(pull, paddleProfile().review).readyAt.isValid());
    }
};

PRDESK_TEST(TimingTest)

} // namespace prdesk

#include "tst_timing.moc"
