#include "bodies.h"
#include "rules/template/lenientforms.h"
#include "rules/template/profiledraft.h"
#include "support/paths.h"
#include "support/registry.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace prdesk {

using namespace bodies;

class AnyTemplateTest : public QObject
{
    Q_OBJECT

    static PullRequest titled(const QString &title, const QString &body, PullState state = PullState::Open)
    {
        return {.number = 1, .title = title, .body = body, .author = u"author-a"_s, .state = state};
    }

    static QString classesOf(const TemplateBook &book, const PullRequest &pull)
    {
        const Classes classes = book.classify(pull, {}, {});
        return classes.categories.join(u',') + u'|' + classes.types.join(u',');
    }

    static QString complaints(const TemplateBook &book, const QString &body, const QString &title = u"Keep it"_s)
    {
        QStringList said;
        for (const Violation &violation : book.check(titled(title, body)))
            said << violation.rule + u' ' + violation.section;
        return said.join(u", ");
    }

    static TemplateBook taught(const QString &file, const QList<PullRequest> &pulls)
    {
        return {generalProfile(), file, {}, TemplateBook(generalProfile(), file).lenientForms()->habitsOf(pulls)};
    }

private slots:
    void readsEachStyle_data()
    {
        QTest::addColumn<QStringList>("files");
        QTest::addColumn<QString>("title");
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("classes");
        for (const QFileInfo &file : QDir(testPath(u"fixtures/templates"_s)).entryInfoList({u"*.json"_s})) {
            const QJsonDocument world = QJsonDocument::fromJson(readFile(file.filePath()));
            QStringList files;
            for (const QVariant &text : world[u"settings"][u"files"].toObject().toVariantMap())
                files << text.toString();
            const QJsonValue pull = world[u"pulls"][0];
            const auto expected = [&pull](QStringView key) {
                return pull[u"expect"][key].toVariant().toStringList().join(u',');
            };
            QTest::newRow(qPrintable(file.baseName()))
                << (files.size() > 1 ? QStringList{QString()} + files : files) << pull[u"title"].toString()
                << pull[u"body"].toString() << QString(expected(u"categories") + u'|' + expected(u"types"));
        }
        const QString styles = QString::fromUtf8(readFile(testPath(u"fixtures/templates/styles.txt"_s)));
        for (const QString &style : styles.split(u"\n@@@ "_s).mid(1)) {
            const QStringList head = style.section(u'\n', 0, 0).split(u'|');
            const QStringList texts = style.section(u'\n', 1).split(u"@@ filled\n"_s);
            QTest::newRow(qPrintable(head[0].trimmed())) << QStringList{texts[0]} << head[1].trimmed() << crlf(texts[1])
                                                         << QString(head[2].trimmed() + u'|' + head[3].trimmed());
        }
    }

    void readsEachStyle()
    {
        QFETCH(QStringList, files);
        QFETCH(QString, title);
        QFETCH(QString, body);
        QFETCH(QString, classes);
        const TemplateBook book(generalProfile(), files.first(), files.mid(1));
        QCOMPARE(classesOf(book, titled(title, body)), classes);
        QCOMPARE(complaints(book, body, title), u"");
        for (const QString &unwritten : {crlf(files.last()), files.last(), QString(), u" \r\n<!-- -->"_s}) {
            QCOMPARE(classesOf(book, titled(u"update"_s, unwritten)), u"|");
            QVERIFY(!complaints(book, unwritten).isEmpty());
            QVERIFY(!book.requestComment(titled(title, unwritten)).isEmpty());
        }

        // Every other type can be written in, and takes nothing from the author.
        const QStringList declared = book.declared(body).types;
        for (const ClassValue &type : declared.isEmpty() ? QList<ClassValue>() : book.taxonomy().types) {
            const QString mended = book.mend(titled(title, body), Assignment{.types = {type.name}});
            QVERIFY2(book.declared(mended).types == QStringList{type.name}, qPrintable(mended));
            QCOMPARE(book.declared(mended).categories, book.declared(body).categories);
            QCOMPARE(complaints(book, mended, title), u"");
            const QString free = book.mend(titled(title, u"Keeps the last block."_s), Assignment{.types = {type.name}});
            QVERIFY2(book.declared(free).types == QStringList{type.name} && free.startsWith(u"Keeps the last block."),
                     qPrintable(free));
        }
    }

    void whatIsPlainlyAskedForIsOwed()
    {
        const QString file =
            u"## Why\n## Type of change\n- [ ] Bug fix\n- [ ] Feature\n## Risk\n<!-- One of [ Low | High ] -->\n"
            "## Rollback (required)\n## Notes\n"_s;
        const TemplateBook book(generalProfile(), file);
        QCOMPARE(complaints(book, u"It leaks."_s),
                 u"missing-section Type of change, missing-section Risk, missing-section Rollback");
        const QString good =
            u"## Why\nIt leaks.\n## Type of change\n- [x] Feature\n## Risk\nLow\n## Rollback\nRevert it."_s;
        QCOMPARE(complaints(book, good), u"");
        QCOMPARE(complaints(book, QString(good).replace(u"Low"_s, u"Lw"_s)), u"unknown-value Risk");
        QCOMPARE(complaints(book, QString(good).replace(u"[x] Feature"_s, u"[ ] Feature\n- [ ] Bug fix"_s)),
                 u"empty-section Type of change");
        QCOMPARE(complaints(TemplateBook(generalProfile(), u"## Why\n"_s), u"## Why\nFixes #12"_s),
                 u"thin-description Why");
        QCOMPARE(book.check({.body = u"Bumps zlib."_s, .byBot = true}).size(), 0);
    }

    void entriesOfAChangelogDeclareTheirKind()
    {
        const QString file = u"## Why\n## Log\n### Added\n-\n### Changed\n- …\n### Fixed\n- Say what\n## Notes\n"_s;
        const auto read = [](const QString &form, const QString &body) {
            return classesOf(TemplateBook(generalProfile(), form), titled({}, crlf(body)));
        };
        QCOMPARE(read(file, file + u"It leaks."_s), u"|");
        QCOMPARE(read(file, u"It leaks.\n### Fixed\n"_s), u"|Fixed");
        QCOMPARE(read(file, QString(file).replace(u"…"_s, u"None"_s).replace(u"Say what"_s, u"cache: a leak"_s)),
                 u"|Fixed");
        const QList<PullRequest> fixes(20, titled({}, u"### Fixed\nIt leaked."_s, PullState::Merged));
        QCOMPARE(complaints(taught(file, fixes), u"### Added\nA size limit."_s), u"");
        QCOMPARE(read(u"## Changes\n## Feature flags\n## Breaking changes\n"_s, u"## Changes\nFrees it."_s), u"|");
        QCOMPARE(read(u"add: a thing\ndel: a thing\nfix: a thing\n"_s, u"add: a thing\nfix: the leak"_s), u"|fix");
        QCOMPARE(read(u"## Bug\n## Fix\n## Docs\n"_s, u"## Bug\nIt leaks.\n## Fix\nFree it."_s), u"|");
    }

    void smallEditsAreNoDescription()
    {
        const QString file = u"## Why\nThis was made because [REASON]\n## Breaking?\n- [ ] Bug fix\n- [ ] Feature\n"
                             "- [ ] Other, please say:\n\nSigned-off-by: Name\n"_s;
        const TemplateBook book(generalProfile(), file);
        const auto about = [&book](const QString &added) {
            return complaints(book, u"## Why\n%1\n## Breaking?\n- [x] Feature"_s.arg(added));
        };
        for (const QString &nothing :
             {u"No."_s, u"cc @one, @two"_s, u"This was made because"_s, u"Signed-off-by: Author A <a@example.org>"_s})
            QCOMPARE(about(nothing), u"empty-section Why");
        QCOMPARE(about(u"Closes https://github.com/example/engine/issues/12"_s), u"thin-description Why");
        QCOMPARE(about(u"This was made because it leaks."_s), u"");
        QCOMPARE(about(u"No more leaks."_s), u"");
        QCOMPARE(complaints(book, u"## Breaking?\n- [x] Other, please say: moves our builds to new runners"_s), u"");
    }

    void historyTellsWhatIsRequired()
    {
        const QString file = u"## Why\n## Type\n- [ ] Bug fix\n- [ ] Feature\n## Testing\nSay how.\n## Screenshots\n"_s;
        const QString usual = u"## Why\nIt leaks.\n## Testing\nRan the suite.\n## Screenshots\n"_s;
        QList<PullRequest> history(18, titled(u"One"_s, usual, PullState::Merged));
        history << titled(u"Two"_s, usual + u"A picture."_s, PullState::Merged)
                << titled(u"Three"_s, {}, PullState::Merged);
        const QString untested = u"## Why\nIt leaks.\n## Testing\nSay how.\n"_s;
        QCOMPARE(complaints(taught(file, history), untested), u"empty-section Testing");
        QCOMPARE(complaints(taught(file, history), usual), u"");
        QCOMPARE(complaints(taught(file, history.first(3)), untested), u"missing-section Type");
        QCOMPARE(complaints(taught(file, QList<PullRequest>(20, titled(u"One"_s, usual, PullState::Closed))), untested),
                 u"missing-section Type");

        Profile profile = generalProfile();
        profile.templates.requiredSections = QStringList{u"Screenshots"_s};
        QCOMPARE(complaints(TemplateBook(profile, file), untested), u"missing-section Screenshots");
    }

    void historyTellsOfTitlesAndCommands()
    {
        const PullRequest fix = titled(u"Fix(parser): a leak"_s, u"It leaks."_s);
        const PullRequest plain = titled(u"Note: it leaks"_s, u"It leaks.\n/area storage"_s);
        const TemplateBook book = taught({}, {fix, fix, fix, plain});
        QCOMPARE(classesOf(book, fix), u"parser|fix");
        QCOMPARE(book.classify(fix, {}, {}).typeSource, ClassSource::Title);
        QCOMPARE(classesOf(book, plain), u"storage|");
        QCOMPARE(classesOf(taught({}, QList<PullRequest>(9, plain) << fix), fix), u"|");
        QCOMPARE(classesOf(paddleBook(), titled(u"[CINN][Docs] Fuse"_s, {})), u"|");
    }

    void labelsThatWereSentAreReadBack()
    {
        const auto read = [](const TemplateBook &book, const QStringList &labels) {
            return classesOf(book, {.labels = labels});
        };
        QCOMPARE(read(paddleBook(), {u"cinn"_s, u"Bug fixes"_s, u"contributor"_s}), u"CINN|Bug fixes");
        QCOMPARE(read(paddleBook(), {u"area: Auto Parallel"_s, u"type/docs"_s}), u"Auto Parallel|Docs");
        QCOMPARE(read(paddleBook(), {u"Performance Optimization"_s}), u"Performance Optimization|");
        QCOMPARE(read(paddleBook(), {u"skip-ci: inference"_s, u"type/question"_s, u"team CINN"_s}), u"|");
        Profile profile = paddleProfile();
        profile.labeling.classLabels = {u"team {category}"_s, u"{category} ({type})"_s};
        QCOMPARE(read(TemplateBook(profile, {}), {u"team CINN"_s, u"Inference (Docs)"_s}), u"CINN,Inference|Docs");
        QCOMPARE(read(TemplateBook(builtInProfile(u"pytorch"_s), {}), {u"module: dynamo"_s, u"ciflow/inductor"_s}),
                 u"|");
    }

    void aDraftFindsLabelsAndBots()
    {
        const Repository repository{
            .labels =
                {{u"bug"_s}, {u"enhancement"_s}, {u"area/api"_s}, {u"area/api-docs"_s}, {u"stale"_s}, {u"needs fix"_s}},
            .pullTemplate = u"## Why\n## Type\n- [ ] Bug fix\n- [ ] Feature\n## Notes\n"_s};
        QList<PullRequest> pulls;
        for (int number = 1; number <= 6; ++number) {
            pulls.append(
                {.number = number,
                 .comments = {
                     {.author = u"greeter"_s,
                      .body = u"@p%1 Welcome! A maintainer will look at this pull request soon."_s.arg(number)},
                     {.author = u"reviewer-a"_s, .body = u"LGTM"_s},
                     {.author = u"merge-robot"_s},
                     {.author = u"actions"_s, .byBot = true}}});
        }
        const ProfileDraft draft = draftProfile({}, repository, generalProfile(), pulls);
        QCOMPARE(draft.taxonomy.types.size(), 2);
        QCOMPARE(draft.taxonomy.types[0].labels, QStringList{u"bug"_s});
        QCOMPARE(draft.taxonomy.categories.size(), 2);
        QCOMPARE(draft.taxonomy.categories[1].name, u"api-docs");
        QCOMPARE(draft.requiredSections(), QStringList({u"Why"_s, u"Type"_s}));
        QCOMPARE(draft.bots, QStringList({u"greeter"_s, u"merge-robot"_s}));
        QCOMPARE(draft.markedBots, QStringList{u"actions"_s});
    }

    void aProfileCorrectsTheTemplatesClasses()
    {
        Profile profile = generalProfile();
        profile.taxonomy = {{{.name = u"Docs"_s}}, {{.name = u"Repair"_s, .aliases = {u"Bug fix"_s}}}};
        profile.templates.ignoredClasses = {u"Other"_s};
        const QString file = u"## Type\n- [ ] Bug fix\n- [ ] Feature\n- [ ] Docs\n- [ ] Other\n"_s;
        const TemplateBook book(profile, file);
        QCOMPARE(classesOf(book, titled({}, QString(file).replace(u"[ ]"_s, u"[x]"_s))), u"Docs|Repair,Feature");
    }

    void hugeTextsAreRead()
    {
        for (const char *filler : {"- [x] a\n", "| a ", "a: ", "**", "[a](", "/kind a\n", "a, ", "~", " "}) {
            const QString huge = u"## Type\n- [ ] Fix\n- [x] Feature\n## Title\n"_s
                                 + QString::fromUtf8(filler).repeated(60000 / qsizetype(qstrlen(filler)));
            QVERIFY(!complaints(TemplateBook(generalProfile(), huge), huge).isEmpty());
        }
    }
};

PRDESK_TEST(AnyTemplateTest)

} // namespace prdesk

#include "tst_anytemplate.moc"
