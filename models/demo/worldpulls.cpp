// The part of World that turns the script's stories and series into pull requests.

#include "demo/world.h"
#include "domain/tr.h"

#include <algorithm>
#include <cmath>

namespace prdesk::demo {

namespace {

QString pickFrom(const QStringList &choices, const QString &seed)
{
    return choices.value(qsizetype(chanceOf(seed) * double(choices.size())));
}

} // namespace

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
    const QString commit = stage == Stage::Head ? pull.headOid : pull.firstOid;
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
    pull.headOid = pull.firstOid = oidOf(pull.nodeId);
    pull.commits = {{.oid = pull.headOid, .at = opened, .headline = pull.title}};
    pull.draft = story.has(u"draft");
    pull.mergeable = story.has(u"conflict") ? Mergeable::Conflicting : Mergeable::Yes;
    for (const Entry *label : story.all(u"label"))
        pull.labels.append(label->rest);
    pull.assignees = story.child(u"assign").words();
    pull.unanswered = story.child(u"unanswered").rest;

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
        const Entry &slows = series.child(u"slows");
        const bool isSlow = series.has(u"slows") && mergedAge < double(secondsOf(slows.word(0)));
        const qint64 delay = isSlow ? secondsOf(slows.word(1)) : 0;
        const QString age = u"%1m"_s.arg((qint64(mergedAge + lifetime) + delay) / 60);

        Pull pull = newPull(numberFor(age), title, ago(age), series);
        pull.body = filled(pull.body);
        pull.state = PullState::Merged;
        pull.closedAt = pull.updatedAt = pull.createdAt.addSecs(qint64(lifetime) + delay);
        for (const Entry *file : series.all(u"file"))
            pull.stagedFiles.append({.path = filled(file->rest)});
        addPastReview(pull, pull.createdAt.addSecs(delay), series);
        pulls.insert(pull.number, pull);
    }
}

/// Between `start` and the merge: an approval, often after a round of changes, and sometimes a job run again.
void World::addPastReview(Pull &pull, const QDateTime &start, const Entry &series)
{
    const auto chance = [&pull](const QString &of) { return chanceOf(pull.title + of); };
    const auto after = [&](double share) { return start.addSecs(qint64(double(start.secsTo(pull.closedAt)) * share)); };
    const QString reviewer = pickFrom(script.child(u"reviewers").words(), pull.title + u"reviewer"_s);
    QDateTime approved = after(0.1 + 0.3 * chance(u"review"_s));
    if (chance(u"round"_s) < 0.6) {
        pull.reviews.append({newComment(pull, reviewer, approved, u"Please add a test."_s),
                             ReviewState::ChangesRequested, pull.headOid});
        pull.headOid = oidOf(pull.headOid);
        pull.commits.append({.oid = pull.headOid, .at = after(0.6), .headline = u"Add a test"_s});
        approved = after(0.75);
    }
    pull.reviews.append({newComment(pull, reviewer, approved, u"LGTM"_s), ReviewState::Approved, pull.headOid});
    addJobs(pull.headOid, pull.commits.last().at, series, true);
    if (chance(u"rerun"_s) < 0.5)
        runAgain(jobsOn(pull.headOid).first(), after(0.8));
}

void World::addStory(const Entry &story, int number)
{
    Pull pull = newPull(number, story.text(1), ago(story.word(0)), story);
    if (const Entry &push = story.child(u"push"); story.has(u"push")) {
        pull.headOid = oidOf(pull.headOid);
        pull.commits.append({.oid = pull.headOid, .at = ago(push.word(0)), .headline = push.text(1)});
        if (story.has(u"rebased")) {
            pull.commits.removeFirst();
            pull.events.append({TimelineEvent::Kind::ForcePushed, pull.commits.last().at, pull.author});
        }
    }
    addFiles(pull, story);
    addConversation(pull, story);
    for (const Entry *issue : story.all(u"closes"))
        pull.closes.append({issue->word(0).toInt(), issue->text(1), url(u"issues/"_s + issue->word(0))});

    const bool merged = story.has(u"merged");
    if (story.has(u"landed")) {
        pull.state = PullState::Closed;
        pull.closedAt = ago(story.child(u"landed").rest);
        pull.events.append({TimelineEvent::Kind::Closed, pull.closedAt, script.child(u"landing-bot").rest});
    } else if (merged || story.has(u"closed")) {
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
        for (const QString &subject : entry->has(u"of") ? entry->child(u"of").words() : QStringList{u"{}"_s}) {
            StagedFile &named = pull.stagedFiles.emplace_back(file);
            named.path.replace(u"{}"_s, subject);
            named.lines.replaceInStrings(u"{}"_s, subject);
        }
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
                          at < head.at ? pull.firstOid : head.oid};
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

} // namespace prdesk::demo
