#include "bodies.h"
#include "rules/template/edits.h"
#include "support/registry.h"

#include <rapidcheck.h>

namespace prdesk {

using namespace bodies;

namespace {

QString anyOf(const QStringList &choices)
{
    return choices[*rc::gen::resize(100, rc::gen::inRange<qsizetype>(0, choices.size()))];
}

QString anyHeading(const QString &name)
{
    const QString shape =
        anyOf({u"### %1"_s, u"### %1"_s, u"### %1"_s, u"## %1"_s, u"#### %1"_s, u"**%1**"_s, u"%1:"_s});
    return shape.arg(anyOf({name, name, name.toLower()}))
           + anyOf({u"\n"_s, u" \n\n"_s, u"\n<!-- One of [ A | B ] -->\n"_s});
}

QString anyValues(const QStringList &values)
{
    QString list = anyOf(values);
    if (*rc::gen::arbitrary<bool>())
        list += anyOf({u", "_s, u"，"_s, u"\n"_s, u" | "_s, u" <!-- mine --> & "_s}) + anyOf(values);
    return anyOf({u"%1\n"_s, u"%1\n\n"_s, u"- %1\n"_s, u"`%1`\n"_s, u"%1,\n"_s}).arg(list);
}

/// Paddle's checker since its fourth generation, step by step, as a second opinion on what is an error.
bool passesChecker(QString body)
{
    static const QRegularExpression comment(u"<!--.*?-->"_s, QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression shape(uR"(### PR Category\s*\S.*### PR Types\s*\S.*### Description\s*\S)"_s,
                                          QRegularExpression::DotMatchesEverythingOption);
    if (!body.remove(comment).contains(shape))
        return false;
    body.remove(u"\r\n"_s);
    const auto areLegal = [](const QString &written, const QList<ClassValue> &classes) {
        return std::ranges::all_of(written.split(u','), [&classes](const QString &value) {
            return std::ranges::any_of(classes, [&value](const ClassValue &one) {
                return one.name.compare(value.trimmed(), Qt::CaseInsensitive) == 0;
            });
        });
    };
    const QString lists = body.section(u"### Description"_s, 0, 0);
    return areLegal(lists.section(u"### PR Types"_s, 0, 0).mid(15), paddleProfile().taxonomy.categories)
           && areLegal(lists.section(u"### PR Types"_s, 1), paddleProfile().taxonomy.types);
}

} // namespace

class TemplateMendingTest : public QObject
{
    Q_OBJECT

private slots:
    void makesCertainFixes_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *name, const QString &body, const QString &expected) {
            QTest::newRow(name) << body << expected;
            QTest::addRow("%s, CRLF", name) << crlf(body) << crlf(expected);
        };
        const auto untouched = [&row](const char *name, const QString &body) { row(name, body, body); };
        row("comma", typed(u"Docs，Devs"_s), typed(u"Docs, Devs"_s));
        row("Chinese", filled(u"算子机制"_s, u"bug修复"_s), filled(u"Operator Mechanism"_s, u"Bug fixes"_s));
        row("comment kept", typed(u"- Docs <!-- a -->\n- Devs"_s), typed(u"Docs, Devs <!-- a -->"_s));
        row("headings", filled().replace(u"### "_s, u"## "_s), filled());
        row("inline", filled().replace(u"### PR Types\n"_s, u"**PR types:** "_s), filled());
        row("old heading", filled().replace(u"Description"_s, u"Describe"_s), filled());
        row("translated answer", answered(u"No"_s), filled());
        row("text first", u"Ready.\n\n"_s + described(u"Text."_s), described(u"Text.\n\nReady."_s));
        row("stray", filled(u"CINN\n\n### Links\nNone"_s, u"Docs"_s, u"Text."_s),
            described(u"Text.\n\n### Links\nNone"_s));
        untouched("unknown", typed(u"Docs，Tidying"_s));
        untouched("no description", u"test=all\n"_s + described({}));
        untouched("no answer", answered({}));
        untouched("two answers", answered(u"Yes / No"_s));
        untouched("older", older());
        untouched("empty", {});
        QTest::newRow("hints above, LF") << u"<!-- Demo: x -->\n"_s + filled() << filled();
    }

    void makesCertainFixes()
    {
        QFETCH(QString, body);
        QFETCH(QString, expected);
        QCOMPARE(paddleBook().mend(openPull(body), {}), expected);
    }

    void linksTheOriginalOnlyWhenItIsKnown()
    {
        const auto mended = [](const QString &text) {
            return paddleBook().mend(openPull(described(text), u"release/3.0"_s), {});
        };
        const QString url = u"https://github.com/PaddlePaddle/Paddle/pull/12"_s;
        QCOMPARE(mended(u"DevPR： "_s + url), described(u"devPR:"_s + url));
        QCOMPARE(mended(u"Cherry-pick of #12"_s), described(u"Cherry-pick of #12\n\ndevPR:"_s + url));
        QCOMPARE(mended(u"See #12"_s), described(u"See #12"_s));
    }

    void writesAssignedClasses_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("expected");
        const QString head = u"### PR Category\nCINN\n\n### PR Types\nDocs\n"_s;
        QTest::newRow("replaces") << filled(u"Inference"_s, u"Tidying"_s) << filled();
        QTest::newRow("below the hint") << crlf(typed(u"<!-- a -->"_s)) << crlf(typed(u"<!-- a -->\nDocs"_s));
        QTest::newRow("keeps prose") << typed(u"Devs\nAsk me why."_s) << typed(u"Docs\nAsk me why."_s);
        QTest::newRow("empty") << QString() << head;
        QTest::newRow("no template") << u"Adds a page."_s << head + u"\n### Description\nAdds a page."_s;
        QTest::newRow("older") << older() << head + u"\n### Description\nTakes a tensor.\n\n### PR changes\nAPIs"_s;
    }

    void writesAssignedClasses()
    {
        QFETCH(QString, body);
        QFETCH(QString, expected);
        QCOMPARE(paddleBook().mend(openPull(body), Assignment{{u"CINN"_s}, {u"Docs"_s}}), expected);
    }

    void asksForWhatItCannotFix()
    {
        const QString comment = paddleBook().requestComment(openPull(filled(u"编译器"_s, u"Docs"_s, {}, {})));
        QVERIFY(comment.startsWith(u"@author-a 感谢"));
        QVERIFY(comment.contains(u"Please fill in `### Description`."));
        QVERIFY(comment.contains(u"`是`, `否`"));
        QVERIFY(!comment.contains(u"PR Category"));
        QCOMPARE(paddleBook().requestComment(openPull(typed(u"- Docs"_s))), u"");
    }

    void aFixedBodyPassesAndKeepsItsOtherText()
    {
        QVERIFY(rc::check([] {
            const QString prose = anyOf({u"Fuses them."_s, u"修复 🙂  \n\n\tindented\n#### Notes\n1. a"_s,
                                         u"```\n### PR Types\nDevs\n```"_s, u"a <!-- mine --> b"_s});
            QStringList blocks{anyHeading(u"PR Category"_s) + anyValues({u"CINN"_s, u"推理"_s, u"auto parallel"_s}),
                               anyHeading(u"PR Types"_s)
                                   + anyValues({u"Docs"_s, u"Bug fix"_s, u"Function optimization"_s}),
                               anyHeading(u"Description"_s) + prose + u'\n'};
            const qsizetype swapped = anyOf({u"0"_s, u"0"_s, u"0"_s, u"1"_s}).toInt();
            blocks.swapItemsAt(0, swapped);
            const QString top = anyOf({{}, {}, u"\n"_s, u"<!-- Demo: x -->\n"_s, u"Ready.\n"_s});
            const bool isCrlf = *rc::gen::arbitrary<bool>();
            const auto ended = [isCrlf](const QString &text) { return isCrlf ? crlf(text) : text; };
            const PullRequest pull = openPull(ended(top + blocks.join(QString())), u"incubate/a"_s);
            RC_LOG() << pull.body.toStdString();

            const QList<Violation> before = paddleBook().check(pull);
            RC_ASSERT(rulesOf(before).isEmpty() == passesChecker(pull.body));
            for (const Violation &violation : before) {
                RC_ASSERT(violation.fix.has_value());
                const QString fixed = applyEdit(pull.body, violation.fix.value_or(TextEdit()));
                RC_ASSERT(fixed.contains(ended(prose)));
                RC_ASSERT(
                    std::ranges::none_of(paddleBook().check(openPull(fixed, pull.base)), [&](const Violation &one) {
                        return one.rule == violation.rule && one.section == violation.section;
                    }));
            }

            const QString mended = paddleBook().mend(pull, {});
            RC_ASSERT(passesChecker(mended));
            RC_ASSERT(paddleBook().check(openPull(mended, pull.base)).isEmpty());
            RC_ASSERT(mended.contains(ended(prose)));
            RC_ASSERT(mended.count(u"<!-- mine -->") == pull.body.count(u"<!-- mine -->"));
            RC_ASSERT(mended.count(u"\r\n") == (isCrlf ? mended.count(u'\n') : 0));
            RC_ASSERT(paddleBook().declared(mended).types == paddleBook().declared(pull.body).types);
            if (swapped == 0 && top.isEmpty())
                RC_ASSERT(mended.endsWith(ended(prose + u'\n')));
        }));
    }
};

PRDESK_TEST(TemplateMendingTest)

} // namespace prdesk

#include "tst_templatemending.moc"
