#include "domain/writes/kinds.h"
#include "rules/batch/batch.h"
#include "rules/batch/labelplan.h"
#include "rules/batch/linediff.h"
#include "support/paths.h"
#include "support/profiles.h"
#include "support/registry.h"

namespace prdesk {

class BatchPlansTest : public QObject
{
    Q_OBJECT

    static Result<BatchPlan> planFor(const LabelRequest &request)
    {
        const auto row = [](int number, const QStringList &labels, const QStringList &categories) {
            return std::make_shared<PullSummary>(
                PullSummary{.number = number, .labels = labels, .classes = {categories}});
        };
        const Repository repository{.labels = {{u"Stale"_s}, {u"area: CINN"_s}, {u"skip-ci: all"_s}}};
        return planLabels({row(1, {u"Stale"_s}, {u"CINN"_s, u"Inference"_s}), row(2, {}, {})}, request, repository,
                          paddleProfile().taxonomy, paddleProfile().labeling);
    }

private slots:
    void namesExpandForEachPull()
    {
        const Result<BatchPlan> plan =
            planFor({.add = {u"AREA: {category}"_s}, .remove = {u"stale"_s}, .create = true});
        VERIFY_OK(plan);
        QCOMPARE(plan->changes.size(), 1);
        QCOMPARE(plan->changes[0].labelsAfter(), QStringList({u"area: CINN"_s, u"AREA: Inference"_s}));
        QCOMPARE(plan->newLabels, QStringList{u"AREA: Inference"_s});
        QCOMPARE(plan->skipped[0].note, u"Has no category");
        QVERIFY(writesOf(*plan).first().as<CreateLabel>());
    }

    void aTitleTellsPlaceholdersInWords()
    {
        QCOMPARE(planFor({.add = {u"{category}"_s, u"stale"_s, u"{Type}"_s}, .create = true})->title,
                 u"Add stale, category and type labels");
        QCOMPARE(planFor({.add = {u"area: {category}"_s}, .remove = {u"{type}"_s}, .create = true})->title,
                 u"Add category labels like “area: …”, and remove type labels");
    }

    void whatIsAlreadySoIsSkippedAndTriggersAreMarked()
    {
        QCOMPARE(planFor({.add = {u"stale"_s}})->skipped[0].number, 1);
        QVERIFY(beyondUndo(*planFor({.add = {u"stale"_s}})).isEmpty());
        QVERIFY(beyondUndo(*planFor({.add = {u"skip-ci: all"_s}})).value(0).contains(u"skip-ci: all"_s));
    }

    void badRequestsAreRefused()
    {
        const auto refusal = [](const LabelRequest &request) {
            const Result<BatchPlan> plan = planFor(request);
            return plan ? QString() : plan.error().message;
        };
        QVERIFY(refusal({.add = {u"stael"_s}}).contains(u"nearest is “Stale”"_s));
        QVERIFY(refusal({.remove = {u"stael"_s}, .create = true}).contains(u"nearest is “Stale”"_s));
        QVERIFY(refusal({.add = {u"area: {category}"_s}}).contains(u"“area: Inference”"_s));
        QCOMPARE(refusal({.add = {u"{category}"_s}}), u"The repository has no label “CINN”.");
        QVERIFY(refusal({.add = {u"{categroy}"_s}, .create = true}).contains(u"placeholder"_s));
        QVERIFY(refusal({.add = {u"stale"_s}, .remove = {u"Stale"_s}}).contains(u"both"_s));
        QVERIFY(refusal({.add = {QString(51, u'长')}, .create = true}).contains(u"too long"_s));
    }

    void undoReversesOnlyWhatChanged()
    {
        using State = OutboxEntry::State;
        const auto entry = [](int number, State state, const QStringList &changed) {
            return OutboxEntry{.write = AddLabels{number, {u"a"_s, u"b"_s}}, .state = state, .before = changed};
        };
        Batch batch{
            .writes = {entry(3, State::Sent, {u"b"_s}), entry(2, State::Unneeded, {}), entry(1, State::Paused, {})}};
        QCOMPARE(planUndo(batch).changes.size(), 1);
        QCOMPARE(planUndo(batch).changes[0].removed, QStringList{u"b"_s});
        QCOMPARE(planUndo(batch).cancelledWrites, 1);
        batch.undoWrites = {OutboxEntry{.write = RemoveLabel{3, {u"a"_s, u"b"_s}}}};
        QVERIFY(planUndo(batch).changes.isEmpty());
        batch.undoWrites[0].state = State::Discarded;
        QCOMPARE(planUndo(batch).changes.size(), 1);
    }

    void aDiffShowsChangesInContext()
    {
        QString shown;
        for (const BodyLine &line : diffBodies(u"a\r\n1\r\n2\r\n3\r\n4\r\n5\r\n6\r\n7\r\n8"_s,
                                               u"b\r\n1\r\n2\r\n3\r\n4\r\n5\r\n新\r\n6\r\n7\r\n8"_s))
            shown += line.marked().remove(u' ') + u' ';
        QCOMPARE(shown, u"-a +b 1 2 … 4 5 +新 6 7 ");
    }
};

PRDESK_TEST(BatchPlansTest)

} // namespace prdesk

#include "tst_batchplans.moc"
