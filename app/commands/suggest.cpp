#include "command.h"
#include "domain/profile/profile.h"
#include "domain/tr.h"
#include "rules/suggest/advice.h"
#include "rules/suggest/examples.h"
#include "rules/template/templatebook.h"
#include "store/files.h"
#include "store/profile/profiles.h"
#include "workflows/labeling/suggestions.h"
#include "workflows/pulls.h"

#include <QJsonArray>
#include <QJsonObject>

#include <algorithm>
#include <cmath>

namespace prdesk {

namespace {

QJsonArray guessesAsJson(const QList<Guess> &guesses)
{
    QJsonArray json;
    for (const Guess &guess : guesses) {
        json << QJsonObject{{u"name"_s, guess.name},
                            {u"confidence"_s, std::floor(guess.confidence * 1e4) / 1e4},
                            {u"sure"_s, guess.sure},
                            {u"evidence"_s, QJsonArray::fromStringList(guess.evidence)}};
    }
    return json;
}

bool lacksPaths(const Example &pull)
{
    return pull.files.isEmpty();
}

QString bestGuessText(const QList<Guess> &guesses)
{
    return guesses.isEmpty() ? QString()
                             : u"%1 (%2)"_s.arg(guesses.first().name, percentText(guesses.first().confidence));
}

Result<ExitCode> printSuggestions(Invocation &invocation, const Suggester &suggester, const QList<Example> &pulls)
{
    QJsonArray json;
    QList<QStringList> rows;
    for (const Example &pull : pulls) {
        PRDESK_TRY(invocation.task().proceed());
        const Suggestion suggestion = suggester.suggest(pull);
        QStringList evidence = suggestion.categories.value(0).evidence + suggestion.types.value(0).evidence;
        evidence.removeDuplicates();
        if (invocation.wantsJson()) {
            json << QJsonObject{{u"number"_s, pull.number},
                                {u"categories"_s, guessesAsJson(suggestion.categories)},
                                {u"types"_s, guessesAsJson(suggestion.types)},
                                {u"evidence"_s, QJsonArray::fromStringList(evidence)}};
        } else {
            rows << QStringList{QString::number(pull.number), pull.title, bestGuessText(suggestion.categories),
                                bestGuessText(suggestion.types), evidence.mid(0, 2).join(u", ")};
        }
    }
    if (invocation.wantsJson())
        invocation.printJson(json);
    else
        invocation.printTable({u"#"_s, Tr::tr("Title"), Tr::tr("Category?"), Tr::tr("Type?"), Tr::tr("Evidence")},
                              rows);
    const bool hasPaths = 2 * std::ranges::count_if(pulls, lacksPaths) <= pulls.size();
    for (const Facet facet : allFacets)
        invocation.warn(describeAccuracy(suggester.accuracy(facet, hasPaths), facet));
    return ExitCode::Success;
}

Result<QList<Example>> readExampleFile(const QString &path)
{
    constexpr qint64 maxExampleBytes = 256 << 20;
    const Result<QByteArray> bytes = readWholeFile(path, maxExampleBytes);
    PRDESK_TRY(bytes);
    Result<QList<Example>> examples = readExamples(*bytes);
    if (!examples)
        return Error{examples.error().kind, u"%1: %2"_s.arg(path, examples.error().message)};
    return examples;
}

/// The default profile's hints say nothing about another project's categories.
Result<Profile> profileForExamples(Invocation &invocation, const QList<Example> &examples)
{
    Result<Profile> usual = invocation.profile();
    const bool named = invocation.options().isSet(u"repo"_s) || invocation.options().isSet(u"profile"_s);
    if (!usual || named || coversMostOf(usual->taxonomy, examples))
        return usual;
    const Result<QList<Profile>> profiles = builtInProfiles();
    PRDESK_TRY(profiles);
    for (const Profile &profile : *profiles) {
        if (coversMostOf(profile.taxonomy, examples)) {
            invocation.warn(Tr::tr("Using the hints of the %1 profile, which has these categories.").arg(profile.name));
            return profile;
        }
    }
    return usual;
}

Result<ExitCode> suggestFromFiles(Invocation &invocation)
{
    const QCommandLineParser &options = invocation.options();
    if (!options.isSet(u"train"_s) || !options.isSet(u"input"_s) || !invocation.arguments().isEmpty())
        return Error{Error::Kind::BadInput, Tr::tr("Give both --train and --input, or else a query.")};
    const Result<QList<Example>> inputs = readExampleFile(options.value(u"input"_s));
    PRDESK_TRY(inputs);
    const Result<QList<Example>> examples = readExampleFile(options.value(u"train"_s));
    PRDESK_TRY(examples);
    const Result<Profile> profile = profileForExamples(invocation, *examples);
    PRDESK_TRY(profile);
    const auto paths =
        std::ranges::any_of(*inputs, lacksPaths) ? Suggester::Paths::Sometimes : Suggester::Paths::Always;
    const Result<Suggester> suggester = Suggester::train(*examples, classNamesFor(*examples, profile->taxonomy),
                                                         profile->labeling, paths, invocation.task());
    PRDESK_TRY(suggester);
    return printSuggestions(invocation, *suggester, *inputs);
}

Result<ExitCode> runSuggest(Invocation &invocation)
{
    if (invocation.options().isSet(u"train"_s) || invocation.options().isSet(u"input"_s))
        return suggestFromFiles(invocation);
    const Result<Workspace *> opened = invocation.workspace();
    PRDESK_TRY(opened);
    Workspace &workspace = **opened;
    const QString query = invocation.arguments().join(u' ');
    // A mistake in the query should not have to wait for the training.
    PRDESK_TRY(Query::parse(query, workspace.templates().taxonomy()));
    const Result<QList<SummaryPtr>> all = loadSummaries(workspace, Which::All, invocation.task());
    PRDESK_TRY(all);
    if (all->isEmpty())
        invocation.warn(nothingCachedText(workspace.repo()));
    const Result<KeptModel> model = currentModel(workspace, *all, invocation.task());
    PRDESK_TRY(model);
    PRDESK_TRY(tagSuggestions(workspace, model->suggester, *all, invocation.task()));

    const Result<QList<SummaryPtr>> pulls = findPulls(workspace, query);
    PRDESK_TRY(pulls);
    QList<Example> inputs;
    for (const SummaryPtr &pull : *pulls)
        inputs << exampleOf(*pull);
    return printSuggestions(invocation, model->suggester, inputs);
}

Command suggestCommand()
{
    return {.name = u"suggest"_s,
            .order = 60,
            .arguments = u"[QUERY]"_s,
            .summary = Tr::tr("Suggest categories and types, learned from history."),
            .options = {{u"train"_s, Tr::tr("Learn from this JSON Lines file, not from the cache."), u"FILE"_s},
                        {u"input"_s, Tr::tr("Suggest for the rows of this JSON Lines file."), u"FILE"_s}},
            .run = runSuggest};
}

const CommandRegistration suggestRegistration(suggestCommand);

} // namespace

} // namespace prdesk
