#include "rules/suggest/calibration.h"
#include "rules/suggest/examples.h"
#include "rules/suggest/neighbours.h"
#include "support/paths.h"
#include "support/profiles.h"
#include "support/registry.h"

#include <QRandomGenerator>

namespace prdesk {

class SuggesterTest : public QObject
{
    Q_OBJECT

    static Suggester trainedOn(const QList<Example> &examples, const Profile &profile = paddleProfile())
    {
        return *Suggester::train(examples, classNamesFor(examples, profile.taxonomy), profile.labeling);
    }

    static QList<Example> repeated(int first, int count, const QString &title, const QString &category)
    {
        QList<Example> examples;
        for (int i = 0; i < count; ++i)
            examples.append({.number = first + 2 * i, .title = title, .categories = {category}});
        return examples;
    }

    /// Invented history. An area has its words and its folder, and one row in eight borrows another area's words.
    /// A verb tells the type, but "Update" leaves it to the author's habit.
    static QList<Example> history(int count)
    {
        const QStringList areas{u"planner"_s, u"storage"_s, u"network"_s, u"shell"_s};
        const QStringList nouns = u"join cost index rewrite page log flush segment socket retry header proxy prompt "
                                  "colour completion pager"_s.split(u' ');
        const QStringList verbs{u"Fix"_s, u"Add"_s, u"Tidy"_s, u"Update"_s};
        const QStringList types{u"repair"_s, u"addition"_s, u"upkeep"_s};
        QRandomGenerator random(7);
        QList<Example> examples;
        for (int number = 1; number <= count; ++number) {
            const int area = random.bounded(4);
            const int words = 4 * (random.bounded(8) == 0 ? random.bounded(4) : area);
            const int verb = random.bounded(4);
            const int author = random.bounded(9);
            const QStringList title{verbs[verb], nouns[words + random.bounded(4)], nouns[words + random.bounded(4)]};
            examples.append({.number = number,
                             .title = title.join(u' '),
                             .files = {u"src/m%1/f%2.cc"_s.arg(area).arg(random.bounded(20))},
                             .categories = {areas[area]},
                             .types = {types[verb < 3 ? verb : author % 3]},
                             .author = u"author-%1"_s.arg(author)});
        }
        return examples;
    }

private slots:
    void aWrongClassIsDoubtedEvenIfItWasTaught()
    {
        QList<Example> examples = history(240);
        for (Example &example : examples)
            example.unreviewed = example.number > 120;
        for (qsizetype i = 130; i < 240; i += 10)
            examples[i].categories = {examples[i].categories[0] == u"shell" ? u"planner"_s : u"shell"_s};
        const Suggester suggester = trainedOn(examples);
        std::array<int, 2> doubted{};
        for (qsizetype i = 130; i < 240; ++i)
            doubted.at(i % 10 == 0 ? 1 : 0) += suggester.suggest(examples[i]).doubted.contains(Facet::Category) ? 1 : 0;
        QVERIFY2(doubted[0] <= 2 && doubted[1] >= 8, qPrintable(u"%1 %2"_s.arg(doubted[0]).arg(doubted[1])));
    }

    void aClassThatTheTitleNamesCastsDoubtSooner()
    {
        const std::vector<double> scores{1.5, 0, 1, -3};
        QVERIFY(!isDoubtful(scores, 1, {1}, {}));
        QVERIFY(isDoubtful(scores, 1, {3}, {}));
        QVERIFY(isDoubtful(scores, 1, {1}, {0}));
        QVERIFY(!isDoubtful(scores, 1, {1}, {0, 1}));
        QVERIFY(!isDoubtful(scores, 1, {1, 2}, {0}));
    }

    void aTitleAloneHasItsOwnModel()
    {
        const QList<Example> examples = history(300);
        const Suggester suggester =
            *Suggester::train(examples, classNamesFor(examples, {}), {}, Suggester::Paths::Sometimes);
        QVERIFY(suggester.accuracy(Facet::Category, false).top1 < suggester.accuracy(Facet::Category).top1);
        const Suggester stored = Suggester::load(suggester.save(), {}).value_or(trainedOn({}));
        QCOMPARE(stored.suggest({.title = u"Fix socket retry"_s}).categories.value(0).name, u"network");
        QCOMPARE(float(stored.accuracy(Facet::Category, false).top1),
                 float(suggester.accuracy(Facet::Category, false).top1));
    }

    void similarPullsAreFound()
    {
        const Suggester suggester =
            trainedOn({{.number = 1, .title = u"Fuse two loops"_s, .categories = {u"CINN"_s}},
                       {.number = 2, .title = u"Serve models"_s, .categories = {u"Inference"_s}},
                       {.number = 3, .title = u"Fuse three loops"_s, .types = {u"Docs"_s}}});
        QCOMPARE(suggester.similarTo({.number = 3, .title = u"Fuse three loops"_s}, 3), QList{1});
    }

    void hintsServeUntilThereIsHistory()
    {
        const Suggester suggester = trainedOn({});
        const Suggestion tagged =
            suggester.suggest({.title = u"【Auto-Parallel】修复切分"_s, .files = {u"cmake/a.cmake"_s}});
        QCOMPARE(tagged.categories.size(), 2);
        QCOMPARE(tagged.categories[0].name, u"Auto Parallel");
        QCOMPARE(tagged.categories[1].evidence, QStringList{u"cmake/"_s});
        QCOMPARE(tagged.types.value(0).name, u"Bug fixes");
        QVERIFY(!tagged.categories[0].sure);
        QVERIFY(suggester.suggest({.title = u"Circles"_s}).categories.isEmpty());
    }

    void learnsChineseWithoutSpaces()
    {
        const Suggester suggester = trainedOn(repeated(0, 100, u"优化显存分配"_s, u"memory"_s)
                                              + repeated(1, 100, u"更新安装脚本"_s, u"setup"_s));
        const QList<Guess> guesses = suggester.suggest({.title = u"the 减少显存分配次数"_s}).categories;
        QCOMPARE(guesses.size(), 2);
        QCOMPARE(guesses[0].name, u"memory");
        QCOMPARE(guesses[0].evidence, QStringList{u"减少显存分配次数"_s});
        const auto doubted = [&suggester](const QStringList &declared) {
            return suggester.suggest({.title = u"优化显存分配"_s, .categories = declared})
                .doubted.contains(Facet::Category);
        };
        QVERIFY(doubted({u"setup"_s}));
        QVERIFY(!doubted({u"setup"_s, u"memory"_s}));
    }

    void fillerWordsAreNoEvidence()
    {
        const Suggester suggester =
            trainedOn(repeated(0, 60, u"Loops for"_s, u"one"_s) + repeated(1, 60, u"Serve"_s, u"two"_s));
        QCOMPARE(suggester.suggest({.title = u"For loops"_s}).categories[0].evidence, QStringList{u"loops"_s});
    }

    void recentHistoryOutweighsOlder()
    {
        const Suggester suggester =
            trainedOn(repeated(0, 300, u"Tune kernels"_s, u"old"_s) + repeated(1000, 600, u"Else"_s, u"other"_s)
                      + repeated(5000, 150, u"Tune kernels"_s, u"new"_s));
        QCOMPARE(suggester.suggest({.title = u"Tune kernels"_s}).categories[0].name, u"new");
    }

    void aTypeThatHasComeIntoUseIsSuggested()
    {
        QList<Example> examples = history(500);
        for (Example &example : examples) {
            if (example.number > 420 && example.types != QStringList{u"repair"_s})
                example.types = {u"internal"_s};
        }
        const Suggester suggester = trainedOn(examples);
        const auto guessFor = [&suggester](const QString &title) {
            return suggester.suggest({.title = title, .files = {u"src/m0/f1.cc"_s}}).types.value(0).name;
        };
        QCOMPARE(guessFor(u"Add a cost to joins"_s), u"internal");
        QCOMPARE(guessFor(u"Fix the cost of joins"_s), u"repair");
    }

    void aStoredModelGuessesAlikeAndDamageIsNoticed()
    {
        const Suggester suggester =
            trainedOn(repeated(0, 60, u"Fuse loops"_s, u"CINN"_s) + repeated(1, 60, u"Serve"_s, u"Inference"_s));
        QByteArray bytes = suggester.save();
        const Example pull{.title = u"Fuse more"_s};
        const Guess stored =
            Suggester::load(bytes, paddleProfile().labeling).value_or(trainedOn({})).suggest(pull).categories.value(0);
        QCOMPARE(stored.name, u"CINN");
        QCOMPARE(float(stored.confidence), float(suggester.suggest(pull).categories[0].confidence));
        bytes[bytes.size() / 2] = char(~bytes[bytes.size() / 2]);
        QVERIFY(!Suggester::load(bytes, paddleProfile().labeling));
    }

    void theThresholdNeedsMeasuredPrecision()
    {
        std::vector<Trial> trials;
        trials.reserve(200);
        for (int i = 0; i < 100; ++i)
            trials.push_back({{1, 0}, {i % 5 == 0 ? 1 : 0}});
        QVERIFY(qAbs(confidencesOf({1, 0}, fitTemperature(trials))[0] - 0.8) < 0.02);
        QVERIFY(!measureAccuracy(trials, 0.5).threshold);
        trials.insert(trials.begin(), 50, {{2, 0}, {0}});
        trials.insert(trials.end(), 50, {{2, 0}, {0}});
        const Accuracy accuracy = measureAccuracy(trials, 0.5);
        QCOMPARE(accuracy.top1, 0.9);
        QCOMPARE(accuracy.precision, 1.0);
        QCOMPARE(accuracy.coverage, 0.5);
    }

    void theThresholdMustHoldInBothHalves_data()
    {
        QTest::addColumn<QString>("outcomes");
        QTest::addColumn<bool>("offered");
        // Oldest first: sure and right, sure and wrong, or unsure.
        const auto times = [](int count, char16_t outcome) { return QString(count, outcome); };
        QTest::newRow("steady") << QString(times(3, u'w') + times(194, u'r') + times(3, u'w')) << true;
        QTest::newRow("one series") << QString(times(100, u'?') + times(100, u'r')) << false;
        QTest::newRow("lately wrong") << QString(times(189, u'r') + times(11, u'w')) << false;
        QTest::newRow("a sliver") << QString(times(30, u'r') + times(340, u'?') + times(30, u'r')) << false;
        QTest::newRow("a quarter") << QString(times(50, u'r') + times(300, u'?') + times(50, u'r')) << true;
        QTest::newRow("too few") << times(12, u'r') << false;
    }

    void theThresholdMustHoldInBothHalves()
    {
        QFETCH(QString, outcomes);
        QFETCH(bool, offered);
        std::vector<Trial> trials;
        trials.reserve(outcomes.size());
        for (const QChar outcome : outcomes)
            trials.push_back({{outcome == u'?' ? 0.0 : 2.0, 0}, {outcome == u'w' ? 1 : 0}});
        QCOMPARE(measureAccuracy(trials, 0.5).threshold.has_value(), offered);
    }

    void aClassIsAsNearAsItsTwoNearestExamples()
    {
        Neighbours neighbours;
        neighbours.add({{1, 3}, {2, 4}}, {0}, 1);
        neighbours.add({{1, 2}}, {0, 1}, 1);
        neighbours.add({{1, 7}}, {0}, 0.5);
        neighbours.add({}, {2}, 1);
        const std::vector<double> likeness = neighbours.likeness({{1, 5}}, 3);
        QCOMPARE(float(likeness[0]), 0.8F);
        QCOMPARE(float(likeness[1]), 0.5F);
        QCOMPARE(likeness[2], 0.0);
        QCOMPARE(neighbours.likeness({}, 3), std::vector<double>(3));
    }

    void aClassWithoutExamplesIsSuggestedByItsHint()
    {
        const Suggester suggester = trainedOn(repeated(0, 300, u"Fuse loops"_s, u"CINN"_s)
                                              + repeated(1, 300, u"Serve models"_s, u"Inference"_s));
        QCOMPARE(suggester.suggest({.title = u"[XPU] Bump"_s}).categories[0].name, u"Custom Device");
    }

    void builtInHintsNameClassesOfTheirProfile()
    {
        for (const QString &name : {u"paddle"_s, u"pytorch"_s}) {
            const Profile profile = builtInProfile(name);
            const ClassNames classes = classNamesOf(profile.taxonomy);
            QVERIFY(!profile.labeling.categoryHints.isEmpty());
            for (const ClassHint &hint : profile.labeling.categoryHints)
                QVERIFY2(classes.categories.contains(hint.name), qPrintable(hint.name));
            for (const ClassHint &hint : profile.labeling.typeHints)
                QVERIFY2(classes.types.contains(hint.name), qPrintable(hint.name));
        }
    }

    void spellingsOfAClassAreOneClass()
    {
        QByteArray lines;
        for (const QByteArray name : {"cinn.", "CINN", "ＣＩＮＮ", "CINN", "C", "C++"})
            lines += "{\"title\": \"a\", \"categories\": \"" + name + "\"}\n";
        QCOMPARE(classNamesFor(*readExamples(lines), {}).categories, QStringList({u"CINN"_s, u"C"_s, u"C++"_s}));
    }

    void aBadLineIsNamed()
    {
        QVERIFY(
            readExamples("\xEF\xBB\xBF{\"title\": \"a\"}\r\n\r\n{\"title\": ").error().message.startsWith(u"Line 3"_s));
    }

    void holdsItsAccuracy_data()
    {
        QTest::addColumn<QString>("project");
        QTest::addColumn<QList<double>>("floors");
        // Category top-1 and top-3, then type. Without the author, the invented types could reach only 83.
        QTest::newRow("invented") << u"general"_s << QList{95.0, 99.0, 92.0, 99.0};
        // The SVM baselines of docs/labeling.md, where the public data is at hand.
        if (!sharedPath(u"data"_s).isEmpty()) {
            QTest::newRow("Paddle") << u"paddle"_s << QList{71.2, 86.7, 23.3, 49.6};
            QTest::newRow("PyTorch") << u"pytorch"_s << QList{66.7, 83.3, 78.9, 89.1};
        }
    }

    void holdsItsAccuracy()
    {
        QFETCH(QString, project);
        QFETCH(QList<double>, floors);
        const QString file = u"data/%1-prs.jsonl"_s.arg(project);
        QList<Example> all = project == u"general" ? history(600) : *readExamples(readFile(sharedPath(file)));
        std::sort(all.begin(), all.end(), [](const Example &a, const Example &b) { return a.number < b.number; });
        const qsizetype older = all.size() * 3 / 4;
        const Suggester suggester = trainedOn(all.first(older), builtInProfile(project));
        for (const Facet facet : allFacets) {
            QList<qsizetype> ranks;
            for (const Example &pull : all.sliced(older)) {
                const QStringList &right = ofFacet(pull, facet);
                if (right.isEmpty())
                    continue;
                const Suggestion suggestion = suggester.suggest(pull);
                const QList<Guess> &guesses = ofFacet(suggestion, facet);
                ranks << std::find_if(guesses.begin(), guesses.end(), [&right](const Guess &g) {
                             return right.contains(g.name);
                         }) - guesses.begin();
            }
            for (const qsizetype hits : {ranks.count(0), ranks.size() - ranks.count(3)}) {
                const double percent = 100.0 * double(hits) / double(ranks.size());
                QVERIFY2(percent > floors.takeFirst(), QByteArray::number(percent));
            }
        }
    }
};

PRDESK_TEST(SuggesterTest)

} // namespace prdesk

#include "tst_suggester.moc"
