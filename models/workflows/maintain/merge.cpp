#include "workflows/maintain/merge.h"

#include "domain/profile/profile.h"
#include "domain/tr.h"
#include "domain/writes/posts.h"
#include "github/repositorystate.h"
#include "github/writes.h"
#include "rules/maintain/merging.h"
#include "workflows/maintain/steps.h"
#include "workflows/sync/sync.h"
#include "workflows/workspace.h"

#include <QUrl>

#include <algorithm>

namespace prdesk {

namespace {

using MergeOutcome = MergeResult::Outcome;

constexpr int mostMergeAttempts = 3;

Result<QJsonObject> askAboutMerge(Client &client, const QString &query, int number, const Task &task)
{
    const Result<QJsonObject> data = client.query(query, {{u"number"_s, number}}, task);
    PRDESK_TRY(data);
    return (*data)[u"repository"].toObject();
}

/// The base branch's rulesets may allow fewer methods than the repository.
void narrowMethods(QList<MergeMethod> &methods, const QJsonArray &rules)
{
    for (const QJsonValue rule : rules) {
        if (rule[u"type"] == u"required_linear_history"_s)
            methods.removeAll(MergeMethod::Merge);
        if (const QJsonValue allowed = rule[u"parameters"][u"allowed_merge_methods"]; allowed.isArray())
            methods.removeIf([&allowed](MergeMethod method) { return !allowed.toArray().contains(nameOf(method)); });
    }
}

Result<MergeRules> fetchMergeRules(Client &client, const PullRequest &pull, const Task &task)
{
    Result<QJsonObject> node = askAboutMerge(client, u"mergerules"_s, pull.number, task);
    const auto state = [&node] { return node->value(u"pullRequest")[u"mergeStateStatus"].toString(); };
    // GitHub works the state out only once it is asked.
    for (int looks = 1; looks < 3 && node && state() == u"UNKNOWN"; ++looks) {
        PRDESK_TRY(task.sleep(client.retryDelay() * 2 * looks));
        node = askAboutMerge(client, u"mergerules"_s, pull.number, task);
    }
    PRDESK_TRY(node);
    const QJsonObject &repository = *node;
    MergeRules rules{.mayPush = QStringList{u"WRITE"_s, u"MAINTAIN"_s, u"ADMIN"_s}.contains(
                         repository[u"viewerPermission"].toString()),
                     .autoMerge = repository[u"autoMergeAllowed"].toBool(),
                     .hasQueue = repository[u"pullRequest"][u"isMergeQueueEnabled"].toBool(),
                     .state = state()};
    const QString usual = repository[u"viewerDefaultMergeMethod"].toString().toLower();
    for (const auto &[method, field] : {std::pair(MergeMethod::Squash, u"squashMergeAllowed"_s),
                                        std::pair(MergeMethod::Merge, u"mergeCommitAllowed"_s),
                                        std::pair(MergeMethod::Rebase, u"rebaseMergeAllowed"_s)}) {
        if (repository[field].toBool())
            rules.methods.insert(nameOf(method) == usual ? 0 : rules.methods.size(), method);
    }

    // A server or a plan without rulesets or stacks refuses these two questions.
    const Result<QJsonArray> ofBranch =
        client.getAll(u"/rules/branches/"_s + QString::fromLatin1(QUrl::toPercentEncoding(pull.base, "/")), {}, task);
    if (!ofBranch && ofBranch.error().isTransient())
        return ofBranch.error();
    narrowMethods(rules.methods, ofBranch.value_or({}));
    const Result<QJsonObject> stack = askAboutMerge(client, u"mergestack"_s, pull.number, task);
    if (!stack && stack.error().isTransient())
        return stack.error();
    rules.stacked = stack && (*stack)[u"pullRequest"][u"stack"].isObject();
    return rules;
}

Result<WritePlan> planMerge(WriteApi &github, const MergeResult &wanted, const MergeChoice &choice,
                            const EarlierAttempt &earlier)
{
    const MergeOffer &offer = wanted.offer;
    const Result<PullRequest> pull = github.pull(offer.number);
    PRDESK_TRY(pull);
    if (pull->state == PullState::Merged)
        return WritePlan{};
    if (wanted.outcome == MergeOutcome::Asked) {
        // A comment names no commit, so this look is all that guards it.
        const Comment last = pull->comments.value(pull->comments.size() - 1);
        const bool unanswered = last.author == github.viewer() && isSamePostedText(last.body, offer.comment)
                                && !pull->commits.isEmpty() && last.at >= pull->commits.last().at;
        return unanswered ? WritePlan{}
                          : PostComment{.number = offer.number, .text = offer.comment, .commit = offer.head}.plan(
                              github, earlier);
    }

    QJsonObject input{{u"pullRequestId"_s, pull->nodeId}, {u"expectedHeadOid"_s, offer.head}};
    if (wanted.outcome == MergeOutcome::Queued) {
        const Result<QJsonObject> data = github.query(u"mergerules"_s, {{u"number"_s, offer.number}});
        PRDESK_TRY(data);
        const bool queued = (*data)[u"repository"][u"pullRequest"][u"isInMergeQueue"].toBool();
        return queued ? WritePlan{} : WritePlan{github.mutation(u"enqueue"_s, input)};
    }
    if (!offer.methods.isEmpty())
        input[u"mergeMethod"] = nameOf(choice.method.value_or(offer.methods.first())).toUpper();
    if (!choice.headline.isEmpty())
        input[u"commitHeadline"] = choice.headline;
    if (!choice.body.isEmpty())
        input[u"commitBody"] = choice.body;
    if (wanted.outcome == MergeOutcome::AutoMerge)
        return pull->autoMerge ? WritePlan{} : WritePlan{github.mutation(u"automerge"_s, input)};
    return WritePlan{github.mutation(u"merge"_s, input)};
}

/// After a reply that leaves it in doubt, looks before sending again.
Result<void> sendMerge(Workspace &workspace, const MergeResult &wanted, const MergeChoice &choice, const Task &task)
{
    const Result<RepositoryState> state = fetchRepository(workspace.github(), task);
    PRDESK_TRY(state);
    ClientWriteApi github(workspace.github(), task, state->repository.viewer);
    EarlierAttempt earlier;
    Result<void> last;
    for (int attempts = 0;; ++attempts) {
        github.forgetPull();
        const Result<WritePlan> plan = planMerge(github, wanted, choice, earlier);
        if (!plan && earlier && plan.error().isTransient())
            return Error{
                plan.error().kind,
                Tr::tr("%1 The merge may have gone through. Look before you try again.").arg(plan.error().message)};
        PRDESK_TRY(plan);
        if (!plan->send)
            return {};
        if (attempts == mostMergeAttempts)
            return last;
        const Result<QString> sent = plan->send();
        if (sent)
            return {};
        last = sent.error();
        const bool inDoubt = sent.error().isTransient() && sent.error().kind != Error::Kind::RateLimited;
        if (!inDoubt && !earlier && !sent.error().message.contains(u"Base branch was modified"))
            return last;
        earlier = earlier.value_or(plan->before);
        PRDESK_TRY(task.sleep(workspace.github().retryDelay() * (4 << attempts)));
    }
}

} // namespace

Result<MergeOffer> offerMerge(Workspace &workspace, int number, const QString &seenHead, const Task &task)
{
    const Result<PullDetail> detail = freshDetail(workspace, number, task);
    PRDESK_TRY(detail);
    const Result<MergeRules> rules =
        detail->pull.state == PullState::Open ? fetchMergeRules(workspace.github(), detail->pull, task) : MergeRules();
    PRDESK_TRY(rules);
    return offerOf(*detail, *rules, workspace.profile().maintainer.mergeComment, seenHead);
}

Result<MergeResult> mergePull(Workspace &workspace, const MergeOffer &seen, const MergeChoice &choice, const Task &task)
{
    const Result<MergeOffer> offer = offerMerge(workspace, seen.number, seen.head, task);
    PRDESK_TRY(offer);
    if (offer->merged)
        return MergeResult{*offer, MergeOutcome::Merged};
    const auto isNew = [&seen](const MergeBlocker &blocker) { return !seen.blockers.contains(blocker); };
    if (isBlocked(*offer, choice) || offer->base != seen.base || std::ranges::any_of(blockersOf(*offer, choice), isNew))
        return MergeResult{*offer};
    PRDESK_TRY(checkMergeChoice(*offer, choice));

    MergeResult wanted{*offer, outcomeOf(*offer, choice)};
    const Result<void> sent = sendMerge(workspace, wanted, choice, task);
    if (sent) {
        // The merge stands whether or not this works.
        (void)refreshPulls(workspace, {seen.number}, task);
        return wanted;
    }
    if (sent.error().kind == Error::Kind::Refused) {
        if (const Result<MergeOffer> after = offerMerge(workspace, seen.number, seen.head, task);
            after && isBlocked(*after, choice))
            return MergeResult{*after};
    }
    return sent.error();
}

} // namespace prdesk
