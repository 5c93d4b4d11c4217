#include "bodies.h"
#include "store/profile/profiles.h"
#include "support/paths.h"
#include "support/registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace prdesk {

using namespace bodies;

class TemplateReadingTest : public QObject
{
    Q_OBJECT

private slots:
    void readsLeniently_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *name, const QString &body, const char *expected) {
            QTest::newRow(name) << body << QString::fromUtf8(expected);
        };
        row("CRLF and BOM", QChar(QChar::ByteOrderMark) + crlf(filled()), "CINN / Docs");
        row("bold", filled(u"**cinn**"_s, u"__Bug Fixes__"_s), "CINN / Bug fixes");
        row("bullets", typed(u"- Docs\n* Devs\n1. Security"_s), "CINN / Docs,Devs,Security");
        row("tasks", typed(u"- [ ] Docs\n- [x] Devs"_s), "CINN / Devs");
        row("struck", typed(u"~~Docs~~ Devs"_s), "CINN / Devs");
        row("full width", filled(u"ＣＩＮＮ"_s, u"Docs，Devs、Security。"_s), "CINN / Docs,Devs,Security");
        row("Chinese", filled(u"算子机制"_s, u"Bug 修复"_s), "Operator Mechanism / Bug fixes");
        row("gloss", typed(u"New features（新功能）"_s), "CINN / New features");
        row("singular", typed(u"bugfix & improvement"_s), "CINN / Bug fixes,Improvements");
        row("spaces only", typed(u"Not User Facing Docs"_s), "CINN / Not User Facing,Docs");
        row("a sentence", typed(u"This touches no docs"_s), "CINN / ");
        row("comment", typed(u"<!-- Docs -->"_s), "CINN / ");
        row("fenced value", typed(u"```\nDocs\n```"_s), "CINN / ");
        row("fenced template", u"~~~\n"_s + filled() + u"~~~"_s, " / ");
        row("quoted template", u"> ### PR Types\n> Docs"_s, " / ");
        row("example first", u"```md\n"_s + typed(u"Devs"_s) + u"```\n"_s + filled(), "CINN / Docs");
        row("colons", u"**PR Category:** CINN\n**PR Types**：Docs\nDescription: Devs"_s, "CINN / Docs");
        row("Chinese headings", u"## PR 类别\n推理\n## PR 类型\n其他"_s, "Inference / Others");
        row("one line", filled().replace(u'\n', u' '), "CINN / Docs");
        row("no description heading", u"### PR Types\nDocs\n\nOthers"_s, " / Docs");
        row("old name", older(u"Function optimization"_s), " / Improvements");
        row("letters", u"- PR type（PR 类型） is ( B, D ):\nA. New features"_s, " / Bug fixes,Performance");
    }

    void readsLeniently()
    {
        QFETCH(QString, body);
        QFETCH(QString, expected);
        const Classes classes = paddleBook().declared(body);
        QCOMPARE(classes.categories.join(u',') + u" / "_s + classes.types.join(u','), expected);
    }

    void readsBodiesAsAuthorsLeaveThem()
    {
        const QString path = sharedPath(u"data/paddle-bodies.jsonl"_s);
        QByteArrayList lines = readFile(testPath(u"fixtures/labeling/bodies.jsonl"_s)).trimmed().split('\n');
        QCOMPARE(lines.size(), 12);
        if (!path.isEmpty())
            lines << readFile(path).trimmed().split('\n');
        for (const QByteArray &line : lines) {
            const QJsonObject row = QJsonDocument::fromJson(line).object();
            // Their type can only be guessed from prose or from an overwritten heading.
            if (row[u"number"] == 57795 || row[u"number"] == 25636)
                continue;
            const Classes classes = paddleBook().declared(row[u"body"].toString());
            QVERIFY2(QJsonArray::fromStringList(classes.categories) == row[u"categories"].toArray(), line.constData());
            QVERIFY2(QJsonArray::fromStringList(classes.types) == row[u"types"].toArray(), line.constData());
        }
    }

    void eachHalfComesFromItsFirstSource()
    {
        Profile profile = paddleProfile();
        profile.taxonomy.types[0].labels = {u"Breaking"_s};
        const TemplateBook book(profile, {});
        const Classes original{{u"Inference"_s}, {u"Devs"_s}};
        PullRequest pull = openPull({});
        pull.labels = {u"breaking"_s};

        Classes classes = book.classify(pull, {}, original);
        QCOMPARE(classes.categories + classes.types, (QStringList{u"Inference"_s, u"BC Breaking"_s}));
        QCOMPARE(classes.categorySource, ClassSource::CherryPick);
        QCOMPARE(classes.typeSource, ClassSource::Labels);

        pull.body = filled();
        classes = book.classify(pull, Assignment{.types = {u"Security"_s}}, original);
        QCOMPARE(classes.categories + classes.types, (QStringList{u"CINN"_s, u"Security"_s}));
        QCOMPARE(classes.categorySource, ClassSource::Body);
        QCOMPARE(classes.typeSource, ClassSource::Assigned);
    }

    void pyTorchIsClassifiedByItsLabels()
    {
        const Result<Profile> profile = findProfile(*RepoId::parse(u"pytorch/pytorch"_s), {}, testPath(u"absent"_s));
        VERIFY_OK(profile);
        const TemplateBook book(*profile, u"Fixes #ISSUE_NUMBER\n"_s);
        PullRequest pull = openPull(u"Fixes #12"_s, u"main"_s);
        pull.labels = {u"ciflow/trunk"_s, u"release notes: distributed (c10d)"_s, u"topic: bug fixes"_s,
                       u"release notes: distributed (fsdp)"_s, u"release notes: nn"_s};
        const Classes classes = book.classify(pull, {}, {});
        QCOMPARE(classes.categories, (QStringList{u"distributed"_s, u"nn_frontend"_s}));
        QCOMPARE(classes.types, QStringList{u"Bug fixes"_s});
        QCOMPARE(classes.categorySource, ClassSource::Labels);
        QCOMPARE(book.check(pull).size(), 0);
    }

    void aLaterDeclarationContestsAnAssignment()
    {
        const Assignment given{.types = {u"Security"_s}, .declaredTypes = {u"Docs"_s}};
        const auto isContested = [&given](const QString &type) {
            return paddleBook().classify(openPull(typed(type)), given, {}).contested;
        };
        QVERIFY(isContested(u"Devs"_s));
        QVERIFY(!isContested(u"Docs"_s));
        QVERIFY(!isContested(u"Security"_s));
        QVERIFY(!isContested({}));
    }

    void findsTheOriginalOfACherryPick()
    {
        const auto originalOf = [](const QString &body) { return paddleBook().cherryPickOf(openPull(body)); };
        QCOMPARE(originalOf(u"Text.\r\n\r\nCherry-pick of #12 (authored by @author-b)"_s), 12);
        QCOMPARE(originalOf(u"devPR: https://github.com/PaddlePaddle/Paddle/pull/34"_s), 34);
        QCOMPARE(originalOf(u"Someone should cherry-pick #12 too."_s), 0);
        QCOMPARE(originalOf(u"<!-- Cherry-pick of #12 -->"_s), 0);
        QCOMPARE(paddleBook().cherryPickOf({.title = u"[Cherry-Pick] Fix argsort (#56)"_s}), 56);
        QCOMPARE(paddleBook().cherryPickOf({.head = u"cherry-pick/78/release/3.0"_s}), 78);
    }

    void theRepositorysTemplateIsTheCurrentOne()
    {
        const TemplateBook book(paddleProfile(), filled(u"<!-- One of [ CINN | Agents ] -->"_s, {}, {}, {})
                                                     + u"### Risk\n<!-- One of [ Low | High ] -->\n"_s);
        QCOMPARE(book.taxonomy().categories.last().name, u"Agents");
        QCOMPARE(book.declared(filled(u"agents"_s)).categories, QStringList{u"Agents"_s});
        QCOMPARE(rulesOf(book.check(openPull(filled(u"Agents"_s) + u"### Risk\nLow"_s))), u"");
        QCOMPARE(rulesOf(book.check(openPull(filled(u"Inference"_s)))), u"unknown-value missing-section");
    }

    void aRepositoryWithNoProfileGetsWarnings()
    {
        const QString file = u"<!-- Thanks! -->\n# Pull request\n## 📝 Summary\nSay what it does.\n## Type of change\n"
                             "- [ ] Bug fix (no API change)\n- [ ] CI/CD\n## Screenshots (optional)\n"_s;
        const TemplateBook book(generalProfile(), file);
        QCOMPARE(book.taxonomy().types.size(), 2);
        QCOMPARE(rulesOf(book.check(openPull(file)), Severity::Warning), u"empty-section");
        QCOMPARE(book.check(openPull(file)).size(), 2);
        QCOMPARE(rulesOf(book.check(openPull({}))), u"");

        const QString body = QString(file).replace(u"Say what it does"_s, u"Caches builds"_s);
        const QString ticked = QString(body).replace(u"[ ] CI"_s, u"[x] CI"_s);
        QCOMPARE(book.declared(ticked).types, QStringList{u"CI/CD"_s});
        QCOMPARE(book.check(openPull(ticked)).size(), 0);
        QCOMPARE(book.mend(openPull(body), Assignment{.types = {u"CI/CD"_s}}), ticked);
        QCOMPARE(TemplateBook(generalProfile(), {}).check(openPull({})).size(), 1);
        QCOMPARE(TemplateBook(generalProfile(), {}).check(openPull(u"Caches builds."_s)).size(), 0);
    }

    void hugeBodiesAreRead_data()
    {
        QTest::addColumn<QString>("filler");
        for (const char *filler :
             {"<!--", "<!-- a -->", "```\n", "# ", "### PR Types\n", " ### PR Types", "a,", "~~[", "\n"})
            QTest::newRow(QByteArray(filler).toPercentEncoding().constData()) << QString::fromUtf8(filler);
    }

    void hugeBodiesAreRead()
    {
        QFETCH(QString, filler);
        const PullRequest pull = openPull(typed(u"x "_s + filler.repeated(260000 / filler.size())));
        QCOMPARE(paddleBook().declared(pull.body).categories, QStringList{u"CINN"_s});
        QVERIFY(!paddleBook().check(pull).isEmpty());
    }
};

PRDESK_TEST(TemplateReadingTest)

} // namespace prdesk

#include "tst_templatereading.moc"
