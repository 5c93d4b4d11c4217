#include "bodies.h"
#include "domain/utc.h"
#include "support/registry.h"
#include "support/standin.h"

namespace prdesk {

using namespace bodies;

class TemplateCheckingTest : public QObject
{
    Q_OBJECT

private slots:
    // The verdicts of Paddle's own checker on its last three generations: 0 passes and 7 fails.
    void predictsTheChecker_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("verdicts");
        QTest::addColumn<QString>("rule");
        const auto row = [](const char *name, const QString &body, const char *verdicts, const char *rule = "") {
            QTest::newRow(name) << body << QString::fromUtf8(verdicts) << QString::fromUtf8(rule);
        };
        const QString hinted =
            u"<!-- TemplateReference: https://example.org -->\n<!-- Demo: https://example.org -->\n"_s
            + filled(u"<!-- One of [ CINN | Inference ] -->\nCINN"_s);
        const auto changed = [](const QString &from, const QString &to) { return filled().replace(from, to); };
        row("LF", filled(), "000");
        row("CRLF", crlf(filled()), "000");
        row("top comments, CRLF", crlf(hinted), "000");
        row("top comments, LF", hinted, "777", "text-before-template");
        row("text first", u"Hello\r\n"_s + filled(), "777", "text-before-template");
        row("space first", u' ' + filled(), "777", "text-before-template");
        row("LF first", u'\n' + filled(), "777", "text-before-template");
        row("CRLF first", u"\r\n"_s + filled(), "000");
        row("case and spaces", typed(u"bug FIXES ,Docs"_s), "000");
        row("value on the heading's line", changed(u"Types\n"_s, u"Types "_s), "000");
        row("all on one line", filled().replace(u'\n', u' '), "000");
        row("full-width comma", typed(u"Docs，Devs"_s), "777", "value-format");
        row("trailing comma", typed(u"Docs,"_s), "777", "value-format");
        row("bullet", typed(u"- Docs"_s), "777", "value-format");
        row("singular", typed(u"Bug fix"_s), "777", "unknown-value");
        row("one a line", typed(u"Docs\nDevs"_s), "777", "value-format");
        row("one a line, CRLF", crlf(typed(u"Docs\nDevs"_s)), "777", "value-format");
        row("heading case", changed(u"Types"_s, u"types"_s), "777", "heading-spelling");
        row("two hashes", changed(u"### "_s, u"## "_s), "777", "heading-spelling");
        row("four hashes", changed(u"### "_s, u"#### "_s), "777", "heading-spelling");
        row("no hashes", changed(u"### "_s, {}), "777", "heading-spelling");
        row("colon", changed(u"Types"_s, u"Types:"_s), "777", "heading-spelling");
        row("extra section before", typed(u"Docs\n\n### Links\nNone"_s), "777", "section-order");
        row("extra section after", described(u"Text\n\n### Links\nNone"_s) + u"### More\nNone"_s, "000");
        row("swapped", u"### PR Types\nDocs\n"_s + filled().remove(u"### PR Types\nDocs\n"_s), "777", "section-order");
        row("category Others", filled(u"Others"_s), "077", "unknown-value");
        row("own comment by a value", typed(u"Docs <!-- not sure -->"_s), "700", "value-format");
        row("own comment as description", described(u"<!-- later -->"_s).section(u"### 是"_s, 0, 0), "07?",
            "empty-section");
        row("the same, with precision", described(u"<!-- later -->"_s), "??7", "empty-section");
        row("description blank", described({}).section(u"### 是"_s, 0, 0), "77?", "empty-section");
        row("the hint as description", described(u"<!-- Describe what you did -->"_s), "??7", "empty-section");
        row("precision missing", filled().section(u"### 是"_s, 0, 0), "007", "missing-section");
        row("precision blank", answered(u"<!-- one of the following [ 是 | 否 ]-->"_s), "007", "empty-section");
        row("precision No", answered(u"No"_s), "007", "unknown-value");
        row("precision yes", answered(u"是"_s), "000");
        row("precision in prose", answered(u"否，但是更快"_s), "000");
        row("unclosed fence", described(u"```\nlog"_s), "000");
        row("older template", older(), "777", "outdated-template");
        row("empty", {}, "777", "missing-section");
    }

    void predictsTheChecker()
    {
        QFETCH(QString, body);
        QFETCH(QString, verdicts);
        QFETCH(QString, rule);
        const QList<QDate> days{{2024, 6, 1}, {2025, 6, 1}, {2026, 6, 1}};
        for (qsizetype i = 0; i < days.size(); ++i) {
            if (verdicts[i] != u'?')
                QCOMPARE(rulesOf(paddleBook().checkOn(openPull(body), days[i])),
                         verdicts[i] == u'7' ? rule : QString());
        }
    }

    void aViolationNamesItsLineAndTheNearestValue()
    {
        const QList<Violation> violations = paddleBook().check(openPull(crlf(typed(u"Docs,\nImprovments"_s))));
        QCOMPARE(violations.size(), 1);
        QCOMPARE(violations[0].line, 6);
        QCOMPARE(violations[0].section, u"PR Types");
        QCOMPARE(violations[0].message, u"“Improvments” is not a value of “PR Types”. The nearest is “Improvements”.");
        QVERIFY(!violations[0].fix);
    }

    void warnsOfWhatTheCheckerLetsThrough()
    {
        const auto warnings = [](const QString &body) {
            return rulesOf(paddleBook().check(openPull(body)), Severity::Warning);
        };
        QCOMPARE(warnings(described(u"Pcard-10001"_s)), u"thin-description");
        QCOMPARE(warnings(described(u"fuse two reductions.\ncard-1"_s)), u"thin-description");
        QCOMPARE(warnings(described(u"Saves a launch. Pcard-10001"_s)), u"");
        QCOMPARE(warnings(answered(u"不是"_s)), u"value-format");
        QCOMPARE(warnings(answered(u"是"_s)), u"");
    }

    void theBaseBranchDecidesWhatIsNeeded()
    {
        const QString bare = filled().section(u"### 是"_s, 0, 0);
        const QString link = u"devPR:https://github.com/PaddlePaddle/Paddle/pull/12"_s;
        QCOMPARE(rulesOf(paddleBook().check(openPull(bare, u"incubate/a"_s))), u"");
        QCOMPARE(rulesOf(paddleBook().check(openPull(bare, u"release/3.0"_s))), u"missing-dev-pr");
        QCOMPARE(rulesOf(paddleBook().check(openPull(bare + link, u"release/3.0"_s))), u"");
        QCOMPARE(rulesOf(paddleBook().check(openPull(filled() + link, u"release/3.0"_s))), u"");
        for (const QString &ending : {u"xxxx"_s, u""_s, u"0"_s, u"12xx"_s, u"<number>"_s}) {
            PullRequest pull = openPull(bare + link.chopped(2) + ending, u"release/3.0"_s);
            QCOMPARE(rulesOf(paddleBook().check(pull)), u"missing-dev-pr");
            QCOMPARE(paddleBook().mend(pull, {}), pull.body);
            pull.head = u"cherry-pick/12/release/3.0"_s;
            QCOMPARE(paddleBook().mend(pull, {}), bare + link);
        }
    }

    void aClosedPullIsJudgedByItsOwnGeneration()
    {
        const auto errors = [](const QString &body, QDate opened) {
            PullRequest pull = openPull(body);
            pull.state = PullState::Merged;
            pull.createdAt = opened.startOfDay(utcZone);
            return rulesOf(paddleBook().check(pull));
        };
        QCOMPARE(errors(older(), {2022, 1, 1}), u"");
        QCOMPARE(errors(older(u"Improvements"_s), {2022, 1, 1}), u"unknown-value");
        QCOMPARE(errors(older(), {2025, 1, 1}), u"outdated-template");
        QCOMPARE(errors(filled(), {2022, 1, 1}), u"");
        QCOMPARE(errors(filled(u"Others"_s).section(u"### 是"_s, 0, 0), {2024, 6, 1}), u"");
        QCOMPARE(errors({}, {2022, 1, 1}), u"missing-section");
        QCOMPARE(errors({}, {2019, 1, 1}), u"");
    }

    void agreesWithTheStandIn()
    {
        const StandIn github;
        const QJsonObject expected = github.expected()[u"pulls"].toObject();
        for (int number = 101; number <= 113; ++number) {
            const QJsonObject told = github.pull(number);
            PullRequest pull = openPull(told[u"body"].toString(), told[u"base"].toString());
            pull.createdAt = QDateTime::fromString(told[u"created"].toString(), Qt::ISODate);
            pull.state = told[u"closed"].isString() ? PullState::Closed : PullState::Open;
            const Classes classes = paddleBook().declared(pull.body);
            const QJsonValue right = expected[QString::number(number)];
            QCOMPARE(classes.categories, right[u"categories"].toVariant().toStringList());
            QCOMPARE(classes.types, right[u"types"].toVariant().toStringList());
            QCOMPARE(rulesOf(paddleBook().check(pull)), right[u"errors"].toVariant().toStringList().join(u' '));
        }
    }

    void anExemptAuthorIsNotChecked()
    {
        Profile profile = paddleProfile();
        profile.templates.exempt = {u"Author-A"_s};
        QCOMPARE(TemplateBook(profile, {}).check(openPull({})).size(), 0);
    }
};

PRDESK_TEST(TemplateCheckingTest)

} // namespace prdesk

#include "tst_templatechecking.moc"
