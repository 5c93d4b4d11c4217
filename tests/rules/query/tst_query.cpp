#include "domain/tr.h"
#include "domain/utc.h"
#include "rules/query/completion.h"
#include "rules/query/needle.h"
#include "rules/query/query.h"
#include "support/profiles.h"
#include "support/registry.h"

#include <rapidcheck.h>

namespace prdesk {

class QueryTest : public QObject
{
    Q_OBJECT

    static QDateTime june(int day, int hour = 12) { return {{2025, 6, day}, {hour, 0}, utcZone}; }

    static QList<SummaryPtr> rows()
    {
        const QList<PullSummary> pulls{
            {.number = 1,
             .title = u"Fix phi::Tensor in Conv2D"_s,
             .author = u"Author-A"_s,
             .base = u"develop"_s,
             .createdAt = june(1),
             .labels = {u"status: open review"_s},
             .files = {u"paddle/phi/kernels/gpu/conv_kernel.cu"_s},
             .reviewers = {u"me"_s},
             .assignees = {u"Owner"_s},
             .mentioned = {u"org/core"_s, u"expert"_s},
             .commenters = {u"me"_s, u"visitor"_s},
             .classes = {{u"Operator Mechanism"_s}, {u"Bug fixes"_s}},
             .warningRules = {u"thin-description"_s},
             .turn =
                 {.who = Turn::Who::Reviewer, .reason = Turn::Reason::Answered, .logins = {u"me"_s}, .since = june(2)},
             .myTurn = true,
             .unread = true,
             .openThreads = 2,
             .ci = CiState::Failing,
             .operators = {u"conv2d"_s},
             .newFailures = 1},
            {.number = 2,
             .title = u"修复反向精度 Été"_s,
             .author = u"me"_s,
             .draft = true,
             .base = u"release/3.0"_s,
             .createdAt = june(9, 23),
             .files = {u"README.md"_s},
             .requested = {u"org/core"_s},
             .assignees = {u"me"_s},
             .problem = u"Something went wrong"_s,
             .errorRules = {u"missing-section"_s},
             .turn = {.who = Turn::Who::Author, .reason = Turn::Reason::Draft, .since = june(10, 6)},
             .snoozed = true},
            {.number = 3,
             .title = u"Speed up conv"_s,
             .state = PullState::Merged,
             .createdAt = june(3),
             .closedAt = june(5),
             .classes = {{u"CINN"_s}, {u"Performance"_s}},
             .followUps = 1},
            {.number = 4,
             .title = u"Bump"_s,
             .author = u"helper"_s,
             .byBot = true,
             .state = PullState::Closed,
             .createdAt = june(3),
             .closedAt = june(5)},
        };
        QList<SummaryPtr> shared;
        for (const PullSummary &pull : pulls)
            shared.append(std::make_shared<const PullSummary>(pull));
        return shared;
    }

    static Result<Query> parsed(const QString &text) { return Query::parse(text, paddleProfile().taxonomy); }

    /// Completes at the bar, and gives the text after the first item is chosen.
    static QString completed(QString text)
    {
        const qsizetype cursor = text.indexOf(u'|');
        const Completions found = completeQuery(text.remove(cursor, 1), cursor, paddleProfile().taxonomy,
                                                {.labels = {u"status: open review"_s, u"open-source"_s}});
        return found.items.isEmpty() ? QString() : text.replace(found.start, found.length, found.items.first().text);
    }

private slots:
    void filters_data()
    {
        QTest::addColumn<QString>("expected");
        const QList<std::pair<const char *, const char *>> cases{
            {" ", "12"},
            {"is:pr", "1234"},
            {"is:closed", "34"},
            {"is:closed is:unmerged", "4"},
            {"-is:open", "34"},
            {"IS:Merged,draft", "23"},
            {"is:draft", "2"},
            {"-is:draft", "1"},
            {"is:unread", "1"},
            {"is:snoozed", "2"},
            {"author:@author-a", "1"},
            {"author:@me", "2"},
            {"is:pr author:helper[bot]", "4"},
            {"reviewer:@me", "1"},
            {"review-requested:@me", "2"},
            {"review-requested:org/core", "2"},
            {"label:\"Status: open review\"", "1"},
            {"label:status", ""},
            {"assignee:@me", "2"},
            {"assignee:owner", "1"},
            {"mentions:@me", "1"},
            {"mentions:@Expert", "1"},
            {"mentions:visitor", ""},
            {"is:pr involves:@me", "12"},
            {"involves:@me -author:@me", "1"},
            {"involves:visitor", "1"},
            {"involves:expert", "1"},
            {"involves:owner", "1"},
            {"has:problem", "2"},
            {"https://github.com/org/repo/pull/3", "3"},
            {"https://github.com/org/repo/pull/3/files#diff-1a", "3"},
            {"(github.com/org/repo/pull/1),https://github.com/org/repo/pull/4?w=1", "14"},
            {"-https://github.com/org/repo/pull/1", "2"},
            {"https://github.com/org/other/pull/3", ""},
            {"https://github.com/org/repo/pull/3x", ""},
            {"no:label", "2"},
            {"base:develop", "1"},
            {"base:release/*", "2"},
            {"category:算子机制", "1"},
            {"category：“operator mechanism”", "1"},
            {"is:pr type:bug-fixes，性能提升", "13"},
            {"no:category", "2"},
            {"-no:type", "1"},
            {"turn:@me", "1"},
            {"turn:author", "2"},
            {"turn:me", "1"},
            {"reason:answered", "1"},
            {"waiting:>3d", "1"},
            {"waiting:<=6h", "2"},
            {"waiting:<6h", ""},
            {"waiting:1h..1w", "2"},
            {"ci:failing", "1"},
            {"ci:none", "2"},
            {"op:conv*", "1"},
            {"op:conv", ""},
            {"has:violation", "12"},
            {"has:error", "2"},
            {"rule:thin-description", "1"},
            {"has:open-thread", "1"},
            {"is:pr has:follow-up", "3"},
            {"has:new-failure", "1"},
            {"has:suggestion", "2"},
            {"has:doubt", "1"},
            {"created:2025-06-09", "2"},
            {"created:>2025-06-01", "2"},
            {"created:<=2025-06-01", "1"},
            {"created:<2025-06-01", ""},
            {"created:2025-06", "12"},
            {"is:pr created:2025-06-02..2025-06-09", "234"},
            {"created:*..2025-06-08", "1"},
            {"created:>2025-06-10T06:00:00+08:00", "2"},
            {"created:>=@today-1d", "2"},
            {"merged:2025-06-05", "3"},
            {"closed:2025", "34"},
            {"path:paddle/phi", "1"},
            {"path:phi", ""},
            {"path:*.CU", "1"},
            {"path:conv_kernel.cu", "1"},
            {"path:paddle/*.cu", ""},
            {"path:paddle/**/c?nv_*", "1"},
            {"path:**/*.md", "2"},
            {"path:**/gpu", "1"},
            {"path:**/pu/*", ""},
            {"CONV", "1"},
            {"is:pr conv -fix", "3"},
            {"精度", "2"},
            {"éTÉ", "2"},
            {"\"in conv2d\"", "1"},
            {"\"fix conv2d\"", ""},
            {"phi::tensor", "1"},
            {"conv,精度", "12"},
            {"gradient", "2"},
            {"-gradient", "1"},
            {"1", "1"},
            {"#3", "3"},
            {"#1,#4", "14"},
        };
        for (const auto &[query, expected] : cases)
            QTest::newRow(query) << QString::fromUtf8(expected);
    }

    void filters()
    {
        QFETCH(QString, expected);
        const Result<Query> query = parsed(QString::fromUtf8(QTest::currentDataTag()));
        VERIFY_OK(query);
        const QueryContext context{u"Me"_s, {u"org/core"_s},        june(10),       {2},
                                   {1},     {{u"gradient"_s, {2}}}, {u"Org/Repo"_s}};
        QString numbers;
        for (const SummaryPtr &pull : query->filter(rows(), context))
            numbers += QString::number(pull->number);
        QCOMPARE(numbers, expected);
    }

    void mistakesNameTheWayForward_data()
    {
        QTest::addColumn<QString>("expected");
        QTest::newRow("lable:x") << u"“label:”"_s;
        QTest::newRow("cat:CINN") << u"“category:”"_s;
        QTest::newRow("is:opne") << u"is:open?"_s;
        QTest::newRow("category:perf") << u"category:\"Performance Optimization\"?"_s;
        QTest::newRow("type:文档改") << u"type:文档改动?"_s;
        QTest::newRow("author: me") << u"needs a value"_s;
        QTest::newRow("created:2025-02-30") << u"not a date"_s;
        QTest::newRow("created:>2025..2026") << u"not a date"_s;
        QTest::newRow("waiting:3") << u"not a length of time"_s;
    }

    void mistakesNameTheWayForward()
    {
        QFETCH(QString, expected);
        const Result<Query> query = parsed(QString::fromUtf8(QTest::currentDataTag()));
        QVERIFY(!query);
        QVERIFY2(query.error().message.contains(expected), qPrintable(query.error().message));
    }

    void knowsWhatItNeeds()
    {
        QCOMPARE(parsed(u"a -\"b c\" #4 label:d a"_s)->words(), (QStringList{u"a"_s, u"b c"_s}));
        for (const QString &text : {u"is:draft"_s, u"is:open #3"_s, u"-is:closed"_s})
            QVERIFY(parsed(text)->onlyOpen());
        for (const QString &text : {u"is:pr"_s, u"is:open,draft"_s, u"-is:merged"_s, u"merged:2025"_s})
            QVERIFY(!parsed(text)->onlyOpen());
        QVERIFY(parsed(u"is:open"_s)->namesState() && !parsed(u"is:draft"_s)->namesState());
        QVERIFY(parsed(u"#1,"_s.repeated(50000)));
        QVERIFY(!parsed(u"a "_s.repeated(501)));
    }

    void anyLabelSurvivesQuoting()
    {
        QVERIFY(rc::check([] {
            const auto letters = rc::gen::elementOf(std::u16string(u"a\"\\ ,，“”:/-*类"));
            const QString label =
                QString::fromStdU16String(*rc::gen::nonEmpty(rc::gen::container<std::u16string>(letters)));
            const Result<Query> query = parsed(queryTerm(u"label"_s, label) + u" is:open"_s);
            RC_ASSERT(query && query->matches({.labels = {label}}, {})
                      && !query->matches({.labels = {label + u'a'}}, {}));
        }));
    }

    void quickSearchesAgreeWithQt()
    {
        QVERIFY(rc::check([] {
            const auto textOf = [](const std::u16string &letters, int size) {
                return QString::fromStdU16String(
                    *rc::gen::resize(size, rc::gen::container<std::u16string>(rc::gen::elementOf(letters))));
            };
            const QString text = textOf(u"aAbB@`类É", 60);
            const QString word = textOf(u"aAbB@`类é", 3);
            RC_ASSERT(Needle(word).isIn(text) == (word.isEmpty() || text.contains(word, Qt::CaseInsensitive)));

            const QString path = textOf(u"aB/", 8);
            const QString glob = textOf(u"ab/*?", 6);
            QString pattern = glob;
            pattern.replace(u'?', u"[^/]"_s).replace(u"**"_s, u"#"_s).replace(u'*', u"[^/]*"_s);
            pattern.replace(u"#/"_s, u"(.*/)?"_s).replace(u'#', u".*"_s);
            const QRegularExpression same(QRegularExpression::anchoredPattern(pattern),
                                          QRegularExpression::CaseInsensitiveOption);
            RC_PRE(!glob.contains(QRegularExpression(uR"([^/]\*\*/)"_s))); // "**/" stands for whole folders
            RC_LOG() << glob.toStdString() << ' ' << path.toStdString();
            RC_ASSERT(Glob(glob).matches(path) == same.match(path).hasMatch());
        }));
    }

    void completes()
    {
        QCOMPARE(completed(u"is:open |"_s), u"is:open is:");
        QCOMPARE(completed(u"-cat| x"_s), u"-category: x");
        QCOMPARE(completed(u"la|bl:x"_s), u"label:x");
        QCOMPARE(completed(u"category:算|"_s), u"category:\"Operator Mechanism\"");
        QCOMPARE(completed(u"type:Docs,\"bug f|"_s), u"type:Docs,\"Bug fixes\"");
        QCOMPARE(completed(u"label:open|"_s), u"label:open-source");
        QCOMPARE(completed(u"turn:| ci:none"_s), u"turn:@me ci:none");
        QCOMPARE(completed(u"softmax|"_s), u"");
    }
};

PRDESK_TEST(QueryTest)

} // namespace prdesk

#include "tst_query.moc"
