#include "demo/world.h"

#include "domain/tr.h"

#include <algorithm>

namespace prdesk::demo {

namespace {

constexpr qint64 jobSeconds = 50LL * 60;

QString outcomeOf(const Entry &check)
{
    static const QHash<QString, QString> outcomes{{u"fails"_s, u"FAILURE"_s},
                                                  {u"runs"_s, u"IN_PROGRESS"_s},
                                                  {u"waits"_s, u"ACTION_REQUIRED"_s},
                                                  {u"cancelled"_s, u"CANCELLED"_s}};
    return outcomes.value(check.word(1), check.has(u"test") ? u"FAILURE"_s : u"SUCCESS"_s);
}

} // namespace

World::World(const QString &scriptText, const QDateTime &now)
    : script(parseScript(scriptText)),
      repo(RepoId::parse(script.child(u"repository").rest).value_or({})),
      viewer(script.child(u"viewer").rest),
      trunk(script.child(u"trunk").rest),
      pullTemplate(form({}, {})),
      m_now(now.addMSecs(-now.time().msec()))
{
    for (const Entry *label : script.all(u"label"))
        labels.append({label->text(1), label->word(0), label->child(u"about").rest});

    for (const Entry *job : script.all(u"job")) {
        if (job->has(u"protected"))
            requiredChecks.append(job->text(1));
    }

    // All are numbered first, since one may mention another.
    const QList<const Entry *> stories = script.all(u"pull");
    QList<int> numbers;
    for (const Entry *story : stories) {
        numbers.append(numberFor(story->word(0)));
        if (story->has(u"name"))
            m_numbers.insert(story->child(u"name").rest, numbers.last());
    }
    for (qsizetype index = 0; index < stories.size(); ++index)
        addStory(*stories[index], numbers[index]);
    for (const Entry *series : script.all(u"series"))
        addSeries(*series);

    addBranch(trunk, {});
    for (const Entry *branch : script.all(u"branch"))
        addBranch(branch->word(0), ago(branch->word(1)));
    for (const Entry *tag : script.all(u"tag")) {
        tags.append(tag->word(0));
        m_refs.insert(tag->word(0), tipAt(tag->word(2), ago(tag->word(1))));
    }
    for (Pull &pull : pulls)
        pull.baseOid = tipAt(pull.base, pull.commits.last().at);
    for (const Entry *period : script.all(u"trunk-runs")) {
        for (const BranchCommit &commit : history(trunk)) {
            if (commit.at >= ago(period->word(0)) && commit.at < ago(period->word(1)))
                addJobs(commit.oid, commit.at, *period, false);
        }
    }
}

QString World::url(const QString &path) const
{
    return repo.webUrl() + u'/' + path;
}

const BranchCommit *World::commit(const QString &name) const
{
    const auto found = m_commits.constFind(m_refs.value(name, name));
    return found == m_commits.cend() ? nullptr : &*found;
}

QList<BranchCommit> World::history(const QString &name) const
{
    QList<BranchCommit> commits;
    for (const BranchCommit *one = commit(name); one; one = commit(one->parent))
        commits.append(*one);
    return commits;
}

QList<Job> World::jobsWhere(qint64 Check::*field, qint64 value) const
{
    QList<Job> found;
    for (const QList<Job> &jobs : m_jobs)
        std::ranges::copy_if(jobs, std::back_inserter(found), [=](const Job &job) { return job.*field == value; });
    return found;
}

void World::runAgain(Job job, const QDateTime &at)
{
    static const Entry uneventful;
    if (job.story->has(u"recovers") || job.outcome != u"FAILURE") {
        job.story = &uneventful;
        job.outcome = u"SUCCESS"_s;
    }
    job.id = ++m_lastId;
    job.url = url(u"actions/runs/%1/job/%2"_s.arg(QString::number(job.runId), QString::number(job.id)));
    ++job.attempt;
    job.startedAt = at;
    job.completedAt = std::max(at, std::min(at.addSecs(jobSeconds), m_now));
    m_jobs[job.commit].append(job);
}

void World::addBranch(const QString &name, const QDateTime &forkedAt)
{
    QList<BranchCommit> commits;
    for (Pull &pull : pulls) {
        if (pull.state != PullState::Merged || pull.base != name)
            continue;
        pull.mergeOid = oidOf(pull.headOid + name);
        commits.append({.oid = pull.mergeOid,
                        .at = pull.closedAt,
                        .author = pull.author,
                        .message = u"%1 (#%2)"_s.arg(pull.title, QString::number(pull.number)),
                        .number = pull.number});
    }
    for (const Entry *push : script.all(u"commit")) {
        if (push->word(0) == name)
            commits.append({oidOf(push->rest), {}, ago(push->word(1)), push->word(2), push->text(3)});
    }
    std::ranges::stable_sort(commits, {}, &BranchCommit::at);

    QString tip = forkedAt.isValid() ? tipAt(trunk, forkedAt) : QString();
    for (BranchCommit &commit : commits) {
        commit.parent = std::exchange(tip, commit.oid);
        m_commits.insert(commit.oid, commit);
    }
    m_refs.insert(name, tip);
    branches.append(name);
}

QString World::tipAt(const QString &branch, const QDateTime &time) const
{
    const BranchCommit *tip = commit(branch);
    while (tip && tip->at > time && !tip->parent.isEmpty())
        tip = commit(tip->parent);
    return tip ? tip->oid : QString();
}

void World::addJobs(const QString &commit, const QDateTime &at, const Entry &story, bool isPull)
{
    QHash<QString, qint64> runs;
    for (const Entry *kind : script.all(u"job")) {
        const Entry &own = story.child(u"check", kind->word(0));
        const bool isRoutine = isPull && kind->has(u"routine");
        if ((own.key.isEmpty() && !isRoutine) || own.word(1) == u"missing")
            continue;
        Job job{.commit = commit, .kind = kind, .story = own.key.isEmpty() ? &story.child(u"check", u"all") : &own};
        job.workflow = kind->child(u"workflow").rest;
        if (!runs.contains(job.workflow))
            runs.insert(job.workflow, ++m_lastId);
        job.runId = runs.value(job.workflow);
        job.id = ++m_lastId;
        job.attempt = 1;
        job.name = kind->text(1);
        job.event = isPull ? u"pull_request"_s : u"push"_s;
        job.outcome = outcomeOf(*job.story);
        job.finished = job.outcome != u"IN_PROGRESS";
        job.required = !kind->has(u"optional");
        job.url = url(u"actions/runs/%1/job/%2"_s.arg(QString::number(job.runId), QString::number(job.id)));
        job.startedAt = at.addSecs(30);
        if (job.finished)
            job.completedAt = job.startedAt.addSecs(qint64(jobSeconds * (0.4 + 0.6 * chanceOf(job.url))));
        m_jobs[commit].append(job);
        if (job.story->has(u"rerun"))
            runAgain(job, ago(job.story->child(u"rerun").rest));
    }
}

} // namespace prdesk::demo
