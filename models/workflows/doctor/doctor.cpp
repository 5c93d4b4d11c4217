#include "workflows/doctor/doctor.h"

#include "domain/profile/profile.h"
#include "domain/tr.h"
#include "github/client.h"
#include "github/hosts.h"
#include "github/pullfetcher.h"
#include "github/querytrials.h"
#include "github/repositorystate.h"
#include "rules/template/templatebook.h"
#include "workflows/doctor/connection.h"
#include "workflows/workspace.h"

#include <QTemporaryDir>

namespace prdesk {

namespace {

constexpr qsizetype pullsToLookAt = 5;
constexpr qsizetype logsToTry = 3;
constexpr qsizetype checksToName = 6;
constexpr qint64 enoughOfALog = 256 * 1024;

QString describePermission(const Repository &repository)
{
    if (repository.permission == Permission::Write)
        return Tr::tr("%1 may write to %2.").arg(repository.viewer, repository.fullName);
    if (repository.permission == Permission::Triage)
        return Tr::
            tr("%1 may label and comment in %2. To re-run checks or give an approval that counts, ask for write access.")
                .arg(repository.viewer, repository.fullName);
    return Tr::tr("%1 may read and comment in %2. To label or re-run checks, ask for triage or write access.")
        .arg(repository.viewer, repository.fullName);
}

QString describeTemplate(const Profile &profile, const Repository &repository)
{
    const TemplateBook templates(profile, repository.pullTemplate);
    const Taxonomy &classes = templates.taxonomy();
    const QString source = repository.pullTemplate.isEmpty() ? Tr::tr("The repository has none of its own.")
                                                             : Tr::tr("The repository's own was read.");
    if (classes.categories.isEmpty() && classes.types.isEmpty())
        return source + u' ' + Tr::tr("No categories or types are known; name them in a profile to label with them.");
    return source + u' '
           + Tr::tr("Categories: %1. Types: %2.").arg(classes.categories.size()).arg(classes.types.size());
}

/// A few pull requests in full: the newest open ones, or with none open, those changed last.
Result<QList<PullRequest>> fetchSamples(Client &client, const Task &task)
{
    PullFetcher fetcher(client, task);
    const Result<PullBatch> open = fetcher.listOpen({});
    PRDESK_TRY(open);
    QList<int> numbers;
    for (const FetchedPull &listed : open->pulls.mid(0, pullsToLookAt))
        numbers << listed.pull.number;
    if (numbers.isEmpty()) {
        const Result<StampPage> page = fetcher.listStamps(PullFetcher::Order::NewestUpdated, {});
        PRDESK_TRY(page);
        for (const PullStamp &stamp : page->stamps.mid(0, pullsToLookAt))
            numbers << stamp.number;
    }
    if (numbers.isEmpty())
        return Error{Error::Kind::NotFound,
                     Tr::tr("Not tried, since the repository has no pull request. Check again once it has one.")};

    const Result<PullBatch> batch = fetcher.fetch(numbers);
    PRDESK_TRY(batch);
    QList<PullRequest> pulls;
    for (const FetchedPull &fetched : batch->pulls)
        pulls << fetched.pull;
    if (pulls.isEmpty())
        return batch->failed.isEmpty()
                   ? Error{Error::Kind::NotFound, Tr::tr("The pull requests vanished meanwhile. Check again.")}
                   : batch->failed.first();
    return pulls;
}

Result<QString> tryQueries(Client &client, const Repository &repository, const PullRequest &pull, const Task &task)
{
    const QList<QueryTrial> trials = queryTrials(client, repository, pull, task);
    QStringList refusals;
    QStringList partial;
    for (qsizetype done = 0; done < trials.size(); ++done) {
        task.report(Tr::tr("Trying each query"), done, trials.size());
        const Result<bool> whole = trials[done].run();
        PRDESK_TRY(task.proceed());
        if (!whole)
            refusals << Tr::tr("%1: %2").arg(trials[done].name, whole.error().message);
        else if (!*whole)
            partial << trials[done].name;
    }
    if (!refusals.isEmpty())
        return Error{Error::Kind::Refused,
                     refusals.join(u' ') + u' '
                         + Tr::tr("If that lasts, report it with the log of “prdesk doctor --verbose”.")};
    const QString accepted = Tr::tr("GitHub answered all %1.").arg(trials.size());
    if (partial.isEmpty())
        return accepted;
    return accepted + u' '
           + Tr::tr(
                 "The token may not see all that these ask for: %1. A classic token with repo and read:org sees more.")
                 .arg(partial.join(u", "));
}

QString describeRequiredChecks(const QList<PullRequest> &pulls)
{
    QStringList names;
    for (const PullRequest &pull : pulls) {
        for (const Check &check : pull.checks) {
            if (check.required && !names.contains(check.name))
                names << check.name;
        }
    }
    if (names.isEmpty())
        return Tr::tr(
            "GitHub requires none of the newest pull requests' checks, so the profile says which count, or else all do.");
    const QString named = names.mid(0, checksToName).join(u", ") + (names.size() > checksToName ? u", …"_s : QString());
    return Tr::tr("GitHub requires %Ln checks: %1", nullptr, int(names.size())).arg(named);
}

Result<QString> tryLog(Client &client, const Check &job, const Task &task)
{
    const Result<QUrl> link = client.locate(u"/actions/jobs/%1/logs"_s.arg(job.id), task);
    PRDESK_TRY(link);
    const QTemporaryDir folder;
    if (!folder.isValid())
        return Error{Error::Kind::Storage, folder.errorString()};
    // A refusal for its size shows that the file was on its way.
    if (const Result<void> fetched = client.transport().download(*link, folder.filePath(u"log"_s), enoughOfALog, task);
        !fetched && !(fetched.error().kind == Error::Kind::Refused && isPrivateLine(*link)))
        return fetched.error();
    return Tr::tr("The log of “%1” downloads from %2.").arg(job.name, link->host());
}

Result<QString> tryLogs(Client &client, const QList<PullRequest> &pulls, const Task &task)
{
    QList<Check> jobs;
    for (const PullRequest &pull : pulls)
        jobs << pull.checks;
    jobs.removeIf([](const Check &check) {
        return check.source != Check::Source::Actions || check.id == 0
               || (check.outcome != u"SUCCESS" && check.outcome != u"FAILURE");
    });
    Result<QString> outcome =
        Tr::tr("The newest pull requests have no finished job of GitHub Actions, so there is no log to fetch.");
    for (const Check &job : jobs.mid(0, logsToTry)) {
        outcome = tryLog(client, job, task);
        // One log may have expired, or never been kept.
        if (outcome || (outcome.error().kind != Error::Kind::Gone && outcome.error().kind != Error::Kind::NotFound))
            break;
    }
    return outcome;
}

} // namespace

Result<QList<Diagnosis>> diagnose(Workspace &workspace, const Task &task)
{
    Client &client = workspace.github();
    task.report(Tr::tr("Checking"));
    QList<Diagnosis> found{
        diagnosisOf(u"profile"_s, Tr::tr("Profile"), Tr::tr("“%1” applies.").arg(workspace.profile().name))};
    found << diagnoseConnection(client, task);

    const Error untried{Error::Kind::Refused, Tr::tr("Not tried. Mend the checks above first.")};
    const Result<RepositoryState> state =
        std::ranges::all_of(found, &Diagnosis::ok) ? fetchRepository(client, task) : untried;
    found << diagnosisOf(u"permissions"_s, Tr::tr("Permissions"),
                         state ? Result<QString>(describePermission(state->repository)) : state.error());
    found << diagnosisOf(u"template"_s, Tr::tr("Template"),
                         state ? Result<QString>(describeTemplate(workspace.profile(), state->repository)) : untried);

    const Result<QList<PullRequest>> pulls = state ? fetchSamples(client, task) : untried;
    found << diagnosisOf(u"queries"_s, Tr::tr("Queries"),
                         pulls ? tryQueries(client, state->repository, pulls->first(), task) : pulls.error());
    found << diagnosisOf(u"required-checks"_s, Tr::tr("Required checks"),
                         pulls ? Result<QString>(describeRequiredChecks(*pulls)) : untried);
    found << diagnosisOf(u"logs"_s, Tr::tr("CI logs"), pulls ? tryLogs(client, *pulls, task) : untried);
    PRDESK_TRY(task.proceed());
    return found;
}

Diagnosis unreadableProfile(const Error &error)
{
    return diagnosisOf(u"profile"_s, Tr::tr("Profile"), error);
}

} // namespace prdesk
