#include "workflows/labeling/suggestions.h"

#include "domain/profile/profile.h"
#include "domain/tr.h"
#include "rules/suggest/advice.h"
#include "rules/suggest/examples.h"
#include "rules/template/templatebook.h"
#include "store/files.h"
#include "store/records.h"
#include "workflows/pulls.h"
#include "workflows/workspace.h"

#include <QCryptographicHash>

#include <algorithm>

namespace prdesk {

void describe(ModelStamp &stamp, auto &&field)
{
    field("classes", stamp.classes);
    field("lessons", stamp.lessons);
    field("examples", stamp.examples);
    field("titlesAlone", stamp.titlesAlone);
}

namespace {

const auto modelRecords = u"suggestions"_s;
const auto stampKey = u"model"_s;
constexpr qint64 maxModelBytes = 256 << 20;
constexpr qsizetype shortHistory = 500;

QString modelPath(const Workspace &workspace)
{
    return workspace.folders().cacheOf(workspace.repo()) + u"/suggestions.model"_s;
}

QString digestOfTexts(const QStringList &texts)
{
    return QString::fromLatin1(QCryptographicHash::hash(texts.join(u'\n').toUtf8(), QCryptographicHash::Sha1).toHex());
}

QString digestOfClasses(const Workspace &workspace, const ClassNames &names)
{
    return digestOfTexts(QStringList{QString::fromLatin1(workspace.profile().digest.toHex())} + names.categories
                         + names.types);
}

QString digestOfLessons(const QList<SummaryPtr> &teaching)
{
    QStringList lessons;
    for (const SummaryPtr &pull : teaching) {
        if (const Example example = exampleOf(*pull); example.assigned || teaching.size() < shortHistory)
            lessons << QString::number(example.number) << QString::number(example.files.size()) << example.categories
                    << example.types;
    }
    return digestOfTexts(lessons);
}

/// What an open pull request declares may be wrong, so it teaches only while history is short.
QList<SummaryPtr> teachingRows(const QList<SummaryPtr> &pulls)
{
    QList<SummaryPtr> settled;
    QList<SummaryPtr> open;
    for (const SummaryPtr &pull : pulls) {
        const Example example = exampleOf(*pull);
        if (!example.categories.isEmpty() || !example.types.isEmpty())
            (example.unreviewed ? open : settled).append(pull);
    }
    return settled.size() < shortHistory ? settled + open : settled;
}

ModelStamp storedStamp(Workspace &workspace)
{
    return Records(workspace.cache()).get<ModelStamp>(modelRecords, stampKey).value_or({});
}

} // namespace

std::optional<KeptModel> storedModel(Workspace &workspace)
{
    const ModelStamp stamp = storedStamp(workspace);
    if (stamp.classes != digestOfClasses(workspace, classNamesOf(workspace.templates().taxonomy())))
        return std::nullopt;
    const std::optional<Suggester> stored =
        Suggester::load(readWholeFile(modelPath(workspace), maxModelBytes).value_or({}), workspace.profile().labeling);
    return stored ? std::optional(KeptModel{*stored, stamp}) : std::nullopt;
}

Result<KeptModel> currentModel(Workspace &workspace, const QList<SummaryPtr> &pulls, const Task &task,
                               const std::optional<KeptModel> &held)
{
    const ClassNames names = classNamesOf(workspace.templates().taxonomy());
    const QList<SummaryPtr> teaching = teachingRows(pulls);
    const bool titlesAlone = std::ranges::any_of(pulls, [](const SummaryPtr &pull) {
        return pull->files.isEmpty() && (pull->state == PullState::Open || pull->listedOnly);
    });
    const ModelStamp stamp{digestOfClasses(workspace, names), digestOfLessons(teaching),
                           static_cast<int>(teaching.size()), titlesAlone};
    const auto serves = [&stamp](const ModelStamp &old) {
        return old.classes == stamp.classes && old.lessons == stamp.lessons && (old.titlesAlone || !stamp.titlesAlone)
               && std::abs(old.examples - stamp.examples) <= old.examples / 50;
    };
    if (held && serves(held->stamp))
        return *held;
    if (serves(storedStamp(workspace))) {
        if (const std::optional<KeptModel> stored = storedModel(workspace))
            return *stored;
    }

    // Only now: this runs after every sync, and each thread's heap would keep the room of a whole history.
    QList<Example> examples;
    examples.reserve(teaching.size());
    for (const SummaryPtr &pull : teaching)
        examples << exampleOf(*pull);
    const Result<Suggester> trained =
        Suggester::train(examples, names, workspace.profile().labeling,
                         titlesAlone ? Suggester::Paths::Sometimes : Suggester::Paths::Always, task);
    PRDESK_TRY(trained);
    // A model that cannot be kept is still good for this run.
    if (replaceFile(modelPath(workspace), trained->save()))
        PRDESK_TRY(Records(workspace.cache()).put(modelRecords, stampKey, stamp));
    return KeptModel{*trained, stamp};
}

Result<void> tagSuggestions(Workspace &workspace, const Suggester &suggester, const QList<SummaryPtr> &pulls,
                            const Task &task)
{
    QList<int> suggested;
    QList<int> doubted;
    for (const SummaryPtr &pull : pulls) {
        if (pull->state != PullState::Open)
            continue;
        PRDESK_TRY(task.proceed());
        const Suggestion suggestion = suggester.suggest(exampleOf(*pull));
        const auto fillsGap = [&](Facet facet) {
            return ofFacet(pull->classes, facet).isEmpty() && !ofFacet(suggestion, facet).isEmpty();
        };
        const auto isDoubted = [&](Facet facet) { return doubtsPull(*pull, suggestion, facet); };
        if (std::any_of(allFacets.begin(), allFacets.end(), fillsGap))
            suggested << pull->number;
        if (std::any_of(allFacets.begin(), allFacets.end(), isDoubted))
            doubted << pull->number;
    }
    return setSuggestionTags(workspace, suggested, doubted);
}

} // namespace prdesk
