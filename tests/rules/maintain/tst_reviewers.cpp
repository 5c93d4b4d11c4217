#include "domain/tr.h"
#include "rules/reviewers/reviewers.h"
#include "support/registry.h"

namespace prdesk {

class ReviewersTest : public QObject
{
    Q_OBJECT

private slots:
    void codeOwnersAreReadAsGitHubDoes_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("owners");
        const QList<std::pair<const char *, const char *>> rows{
            {"main.c", "all"},           {"a/b/kernel.cu", "gpu org/cuda"}, {"a/kernel.CU", "all"},
            {"docs/index.md", "writer"}, {"docs/api/x.md", "all"},          {"src/build/x", "builder"},
            {"src/build", "all"},        {"tools/a/b.sh", "tooling"},       {"x/tools/b.sh", "all"},
            {"tools/free/b.sh", ""},     {"a/b/logs/c", "logger"},          {"my notes/a", "spaced"}};
        for (const auto &[path, owners] : rows)
            QTest::newRow(path) << QString::fromLatin1(path) << QString::fromLatin1(owners);
    }

    void codeOwnersAreReadAsGitHubDoes()
    {
        QFETCH(QString, path);
        QFETCH(QString, owners);
        const CodeOwners file(
            u"\ufeff* @all\r\n# a comment\n*.cu @gpu a@example.org @org/cuda # kernels\ndocs/* @writer\n"
            "build/ @builder\n/tools @tooling\n/tools/free\n**/logs @logger\n!main.c @nobody\n"
            "my\\ notes/ @spaced\n"_s);
        QCOMPARE(file.ownersOf(path).join(u' '), owners);
    }

    void theNewerApproverComesFirst()
    {
        const QDateTime now = QDateTime::currentDateTimeUtc();
        const auto change = [&now](int daysAgo, const QString &file, const QString &approver) {
            return ReviewedChange{.at = now.addDays(-daysAgo),
                                  .author = approver + u"-friend"_s,
                                  .files = {file},
                                  .approvers = {approver}};
        };
        const ReviewHistory history({change(100, u"ir/a"_s, u"old"_s), change(101, u"ir/b"_s, u"old"_s),
                                     change(1, u"ir/c"_s, u"new"_s), change(0, u"doc/a"_s, u"other"_s)});
        QCOMPARE(history.suggest({.files = {u"ir/d"_s}}, 1).first().login, u"new");
        QCOMPARE(history.suggest({.author = u"NEW"_s, .files = {u"ir/d"_s}}, 1).first().login, u"old");
        QVERIFY(ReviewHistory({}).suggest({}, 3).isEmpty());
    }

    void aGateComesFirstAndEachTellsTheirLoad()
    {
        PullDetail detail{
            .pull = {.number = 9, .author = u"author"_s, .files = {u"ir/a"_s}, .requests = {{u"Asked"_s}}}};
        detail.findings.checks = {{.awaitsApproval = true, .approvers = {{u"keeper"_s, u"asked"_s, u"author"_s}}}};
        const QList<SummaryPtr> rows{
            std::make_shared<PullSummary>(PullSummary{.number = 2, .requested = {u"keeper"_s}}),
            std::make_shared<PullSummary>(PullSummary{.number = 1,
                                                      .state = PullState::Merged,
                                                      .files = {u"ir/b"_s},
                                                      .requested = {u"usual"_s},
                                                      .approvers = {u"usual"_s}})};
        const QList<ReviewerSuggestion> found = suggestReviewers(detail, rows, CodeOwners());
        QCOMPARE(found.size(), 2);
        QCOMPARE(found[0].login, u"keeper");
        QVERIFY2(found[0].why.contains(u"gate, 1 review"), qPrintable(found[0].why));
        QVERIFY2(found[1].why.endsWith(u"under `ir`, no review waiting"), qPrintable(found[1].why));
    }
};

PRDESK_TEST(ReviewersTest)

} // namespace prdesk

#include "tst_reviewers.moc"
