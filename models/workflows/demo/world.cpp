#include "workflows/demo/world.h"

#include "domain/tr.h"

#include <QCryptographicHash>

namespace prdesk::demo {

namespace {

constexpr qint64 jobSeconds = 50LL * 60;

QString oidOf(const QString &seed)
{
    return QString::fromLatin1(QCryptographicHash::hash(seed.toUtf8(), QCryptographicHash::Sha1).toHex());
}

QString pickFrom(const QStringList &choices, const QString &seed)
{
    return choices.value(qsizetype(chanceOf(seed) * double(choices.size())));
}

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
    return u"https://%1/%2/%3"_s.arg(repo.host, repo.fullName(), path);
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

Comment World::newComment(const Pull &pull, const QString &author, const QDateTime &at, const QString &body)
{
    const QString id = u"C_%1"_s.arg(++m_lastId);
    return {.id = id,
            .author = author.section(u'[', 0, 0),
            .byBot = author.endsWith(u"[bot]"),
            .at = at,
            .body = body,
            .url = url(u"pull/%1#%2"_s.arg(QString::number(pull.number), id))};
}

ReviewThread &World::startThread(Pull &pull, const StagedFile &file, qsizetype index, const Comment &opening)
{
    const Stage stage = opening.at < pull.commits.last().at ? Stage::FirstCommit : Stage::Head;
    const QString commit = stage == Stage::Head ? pull.headOid : pull.commits.first().oid;
    const bool onOldSide = file.numberAt(index, stage) == 0;
    const int line = file.numberAt(index, onOldSide ? Stage::Base : Stage::Head);
    pull.reviews.append({newComment(pull, opening.author, opening.at, {}), ReviewState::Commented, commit});
    pull.threads.append({.id = u"T_%1"_s.arg(++m_lastId),
                         .path = file.path,
                         .line = line,
                         .originalLine = file.numberAt(index, onOldSide ? Stage::Base : stage),
                         .onOldSide = onOldSide,
                         .originalCommit = commit,
                         .hunk = file.hunkTo(index, stage),
                         .outdated = line == 0,
                         .comments = {opening}});
    return pull.threads.last();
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

QString World::form(const QString &classes, const QString &about) const
{
    return script.child(u"form")
        .text()
        .replace(u"{category}"_s, classes.section(u'/', 0, 0).trimmed())
        .replace(u"{type}"_s, classes.section(u'/', 1).trimmed())
        .replace(u"{answer}"_s, classes.isEmpty() ? QString() : script.child(u"answer").rest)
        .replace(u"{about}"_s, about);
}

QString World::withNumbers(QString text) const
{
    for (auto named = m_numbers.begin(); named != m_numbers.end() && text.contains(u'{'); ++named)
        text.replace(u'{' + named.key() + u'}', QString::number(named.value()));
    return text;
}

// Numbers follow from ages, so they rise with time and are the same on every run.
int World::numberFor(const QString &age)
{
    constexpr qint64 secondsPerNumber = 40LL * 60;
    int number = script.child(u"newest").rest.toInt() - int(secondsOf(age) / secondsPerNumber);
    while (pulls.contains(number))
        --number;
    pulls.insert(number, {});
    return number;
}

Pull World::newPull(int number, const QString &title, const QDateTime &opened, const Entry &story) const
{
    Pull pull;
    pull.number = number;
    pull.nodeId = u"PR_%1"_s.arg(number);
    pull.title = withNumbers(title);
    pull.author = story.has(u"by") ? story.child(u"by").rest : pickFrom(script.child(u"authors").words(), title);
    pull.byBot = pull.author.endsWith(u"[bot]");
    pull.author = pull.author.section(u'[', 0, 0);
    pull.createdAt = pull.updatedAt = opened;
    pull.base = story.has(u"base") ? story.child(u"base").rest : trunk;
    pull.head = u"patch-%1"_s.arg(number);
    pull.headOid = oidOf(pull.nodeId);
    pull.commits = {{.oid = pull.headOid, .at = opened, .headline = pull.title}};
    pull.draft = story.has(u"draft");
    pull.mergeable = story.has(u"conflict") ? Mergeable::Conflicting : Mergeable::Yes;
    for (const Entry *label : story.all(u"label"))
        pull.labels.append(label->rest);

    pull.body = story.has(u"body") ? story.child(u"body").text()
                                   : form(story.child(u"class").rest, story.child(u"about").text());
    for (const Entry *edit : story.all(u"edit"))
        pull.body.replace(edit->rest.section(u" => "_s, 0, 0), edit->rest.section(u" => "_s, 1));
    if (story.has(u"above"))
        pull.body.prepend(story.child(u"above").text() + u"\n\n"_s);
    pull.body = withNumbers(pull.body).replace(u'\n', u"\r\n"_s); // as the web form sends it
    return pull;
}

void World::addSeries(const Entry &series)
{
    constexpr double hour = 3600;
    const QStringList subjects = series.child(u"of").words();
    const auto oldest = double(secondsOf(series.word(0)));
    const double step = (oldest - double(secondsOf(series.word(1)))) / double(subjects.size());
    for (qsizetype index = 0; index < subjects.size(); ++index) {
        const auto filled = [&](QString text) { return text.replace(u"{}"_s, subjects[index]); };
        const QString title = filled(series.text(2));
        const double mergedAge = oldest - step * (double(index) + chanceOf(title));
        const double lifetime = 5 * hour + 200 * hour * std::pow(chanceOf(title + u"life"_s), 3);
        const QString age = u"%1m"_s.arg(qint64((mergedAge + lifetime) / 60));

        Pull pull = newPull(numberFor(age), title, ago(age), series);
        pull.body = filled(pull.body);
        pull.state = PullState::Merged;
        pull.closedAt = pull.updatedAt = pull.createdAt.addSecs(qint64(lifetime));
        for (const Entry *file : series.all(u"file"))
            pull.stagedFiles.append({.path = filled(file->rest)});
        const QDateTime reviewed = pull.createdAt.addSecs(qint64(lifetime * (0.2 + 0.7 * chanceOf(age))));
        const QString reviewer = pickFrom(script.child(u"reviewers").words(), title + age);
        pull.reviews.append({newComment(pull, reviewer, reviewed, u"LGTM"_s), ReviewState::Approved, pull.headOid});
        pulls.insert(pull.number, pull);
    }
}

void World::addStory(const Entry &story, int number)
{
    Pull pull = newPull(number, story.text(1), ago(story.word(0)), story);
    if (const Entry &push = story.child(u"push"); story.has(u"push")) {
        pull.headOid = oidOf(pull.headOid);
        pull.commits.append({.oid = pull.headOid, .at = ago(push.word(0)), .headline = push.text(1)});
    }
    addFiles(pull, story);
    addConversation(pull, story);
    for (const Entry *issue : story.all(u"closes"))
        pull.closes.append({issue->word(0).toInt(), issue->text(1), url(u"issues/"_s + issue->word(0))});

    const bool merged = story.has(u"merged");
    if (merged || story.has(u"closed")) {
        pull.state = merged ? PullState::Merged : PullState::Closed;
        pull.closedAt = ago(story.child(merged ? u"merged" : u"closed").rest);
        pull.events.append({merged ? TimelineEvent::Kind::Merged : TimelineEvent::Kind::Closed, pull.closedAt, viewer});
    } else if (!pull.draft) {
        addJobs(pull.headOid, pull.commits.last().at, story, true);
    }

    std::ranges::stable_sort(pull.reviews, {}, [](const Review &review) { return review.post.at; });
    std::ranges::stable_sort(pull.events, {}, &TimelineEvent::at);
    QList<QDateTime> times{pull.commits.last().at};
    for (const ReviewThread &thread : std::as_const(pull.threads))
        times.append(thread.comments.last().at);
    times += {pull.reviews.value(pull.reviews.size() - 1).post.at, pull.comments.value(pull.comments.size() - 1).at,
              pull.events.value(pull.events.size() - 1).at};
    pull.updatedAt = std::ranges::max(times);
    pulls.insert(number, pull);
}

void World::addFiles(Pull &pull, const Entry &story)
{
    for (const Entry *entry : story.all(u"file")) {
        const StagedFile file{entry->word(0), std::max(1, entry->word(1).toInt()), entry->lines};
        pull.stagedFiles.append(file);
        for (const Entry *told : entry->all(u"thread")) {
            QList<Comment> comments;
            for (const Entry &said : told->children)
                comments.append(newComment(pull, said.key, ago(said.word(0)), withNumbers(said.text(1))));
            ReviewThread &thread = startThread(pull, file, told->anchor - 1, comments.first());
            thread.comments = comments;
            thread.resolved = told->word(0) == u"resolved";
            thread.resolvedBy = told->word(1);
        }
    }
}

void World::addConversation(Pull &pull, const Entry &story)
{
    using Kind = TimelineEvent::Kind;
    static const QHash<QString, ReviewState> verdicts{{u"approve"_s, ReviewState::Approved},
                                                      {u"object"_s, ReviewState::ChangesRequested},
                                                      {u"remark"_s, ReviewState::Commented}};
    for (const Entry &entry : story.children) {
        const QString who = entry.word(0);
        const QDateTime at = ago(entry.word(1));
        if (entry.key == u"comment") {
            pull.comments.append(newComment(pull, who, at, withNumbers(entry.text(2))));
        } else if (entry.key == u"request") {
            pull.requests.append({who, who.contains(u'/')});
            pull.events.append({Kind::ReviewRequested, at, pull.author, who});
        } else if (entry.key == u"mention") {
            const int number = m_numbers.value(entry.word(2));
            pull.events.append(
                {Kind::Referenced, at, who, pulls.value(number).title, url(u"pull/%1"_s.arg(number)), number});
        } else if (verdicts.contains(entry.key)) {
            const Commit &head = pull.commits.last();
            Review review{newComment(pull, who, at, entry.text(2)), verdicts.value(entry.key),
                          at < head.at ? pull.commits.first().oid : head.oid};
            if (entry.has(u"dismissed")) {
                pull.events.append({.kind = Kind::ReviewDismissed,
                                    .at = head.at,
                                    .actor = pull.author,
                                    .subject = who,
                                    .dismissedState = std::exchange(review.state, ReviewState::Dismissed),
                                    .byPush = true});
            }
            pull.reviews.append(review);
        }
    }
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
        if (own.key.isEmpty() && !isRoutine)
            continue;
        Job job{.commit = commit, .kind = kind, .story = own.key.isEmpty() ? &story.child(u"check", u"all") : &own};
        job.workflow = kind->child(u"workflow").rest;
        if (!runs.contains(job.workflow))
            runs.insert(job.workflow, ++m_lastId);
        job.runId = runs.value(job.workflow);
        job.id = ++m_lastId;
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
