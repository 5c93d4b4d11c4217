// Merging, closing, allowing runs and choosing people: the fields, mutations and REST routes behind them.
import { isHeld, timestamp } from './world.mjs';

const METHODS = { MERGE: 'mergeCommitAllowed', SQUASH: 'squashMergeAllowed', REBASE: 'rebaseMergeAllowed' };
const methodsOf = (world) => world.mergeMethods ?? Object.keys(METHODS);
const isCollaborator = (name) => name.includes('/') || /^(reviewer|maintainer)/.test(name);
const isBehind = (world, pull) => pull.commits.at(-1).at < world.branches.get(pull.base)?.at;

export const mergeSettings = (world) => ({
  ...Object.fromEntries(Object.entries(METHODS).map(([method, field]) => [field, methodsOf(world).includes(method)])),
  viewerDefaultMergeMethod: methodsOf(world)[0],
  autoMergeAllowed: Boolean(world.autoMergeAllowed),
});

export const mergeFields = (world, pull) => ({
  autoMergeRequest: pull.autoMerge ? { enabledAt: pull.autoMerge.at, mergeMethod: pull.autoMerge.method } : null,
  isMergeQueueEnabled: Boolean(world.mergeQueue),
  isInMergeQueue: Boolean(pull.queued),
  stack: pull.stacked ? { baseRefName: world.trunk } : null,
  viewerCanUpdateBranch: () => world.permission !== 'READ' && pull.state === 'OPEN' && isBehind(world, pull),
});

export function maintainerMutations(nodes, ApiError) {
  const { world } = nodes;
  const refuseIf = (condition, message) => {
    if (condition) throw new ApiError('UNPROCESSABLE', message);
  };
  const event = (type, more) => ({ type, at: timestamp(), actor: world.viewer, ...more });
  /** `change` gives the fields to replace. */
  const onPull = (change) => (input) => {
    const pull = nodes.locate(input.pullRequestId, 'PR');
    refuseIf(
      input.expectedHeadOid && input.expectedHeadOid !== pull.commits.at(-1).oid,
      'Head branch was modified. Review and try the merge again.',
    );
    const fields = change(pull, input, nodes.pull(pull).mergeStateStatus());
    return { pullRequest: nodes.pull(world.patchPull(pull.number, fields)) };
  };
  const checkMergeable = (pull, method) => {
    refuseIf(pull.state !== 'OPEN' || pull.mergeable === 'CONFLICTING', 'Pull Request is not mergeable');
    refuseIf(pull.draft, 'Pull Request is still a draft');
    refuseIf(pull.stacked, 'This pull request is part of a stack');
    refuseIf(method && !methodsOf(world).includes(method), `Merge method ${method} is not allowed on this repository`);
  };
  return {
    // An administrator's merge passes the rules without a word.
    mergePullRequest: onPull((pull, { mergeMethod, commitHeadline, commitBody }, state) => {
      checkMergeable(pull, mergeMethod);
      refuseIf(world.mergeQueue, 'Changes must be made through the merge queue');
      refuseIf(state === 'BLOCKED' && world.permission !== 'ADMIN', 'Repository rule violations found');
      const method = mergeMethod.toLowerCase();
      return { merged: timestamp(), mergedBy: world.viewer, method, commitHeadline, squashBody: commitBody };
    }),
    enablePullRequestAutoMerge: onPull((pull, { mergeMethod }, state) => {
      checkMergeable(pull, mergeMethod);
      refuseIf(!world.autoMergeAllowed, 'Auto merge is not allowed for this repository');
      refuseIf(state !== 'BLOCKED', `Pull request is in ${state.toLowerCase()} status`);
      return { autoMerge: { at: timestamp(), method: mergeMethod } };
    }),
    enqueuePullRequest: onPull((pull, _, state) => {
      checkMergeable(pull);
      refuseIf(!world.mergeQueue || pull.queued || state === 'BLOCKED', 'Pull request cannot be queued');
      return { queued: true };
    }),
    closePullRequest: onPull((pull) => {
      refuseIf(pull.state !== 'OPEN', 'Could not close the pull request.');
      return { closed: timestamp() };
    }),
    reopenPullRequest: onPull((pull) => {
      refuseIf(pull.state !== 'CLOSED', 'Could not open the pull request.');
      const closed = event('closed', { at: pull.closed });
      return { closed: undefined, events: [...pull.events, closed, event('reopened')] };
    }),
    markPullRequestReadyForReview: onPull((pull) => ({ draft: false, events: [...pull.events, event('ready')] })),
    convertPullRequestToDraft: onPull(() => ({ draft: true })),
    updatePullRequestBranch: onPull((pull, { updateMethod }) => {
      refuseIf(pull.mergeable === 'CONFLICTING', 'merge conflict between base and head');
      refuseIf(!isBehind(world, pull), 'There are no new commits on the base branch.');
      const at = timestamp();
      const rebased = () => pull.commits.map(({ message }) => ({ at, message }));
      return { commits: updateMethod === 'REBASE' ? rebased() : [...pull.commits, { at, merge: true }] };
    }),
    requestReviewsByLogin: onPull((pull, { userLogins = [], teamSlugs = [], union }) => {
      const names = [...userLogins, ...teamSlugs];
      refuseIf(names.includes(pull.author), 'Review cannot be requested from pull request author.');
      refuseIf(!names.every(isCollaborator), 'Reviews may only be requested from collaborators.');
      return {
        requested: [...new Set([...(union ? pull.requested : []), ...names])],
        events: [...pull.events, ...names.map((reviewer) => event('review-requested', { reviewer }))],
      };
    }),
    deleteIssueComment: ({ id }) => {
      const pull = nodes.locate(id, 'IC');
      const comments = pull.comments.filter((comment) => nodes.comment(pull, comment).id !== id);
      if (comments.length === pull.comments.length) throw new ApiError('NOT_FOUND', `Could not resolve '${id}'`);
      world.patchPull(pull.number, { comments });
      return {};
    },
  };
}

export function maintainerRoutes(world, { failure, withItem }) {
  const assign = (status, change) =>
    withItem(world.pulls, ({ json }, pull) => {
      world.patchPull(pull.number, { assignees: change(pull.assignees, json.assignees) });
      return { status, body: { assignees: pull.assignees.map((login) => ({ login })) } };
    });
  const approve = (_, run) => {
    if (!isHeld(run)) return failure(403, 'This run is not waiting for approval');
    for (const job of run.jobs) Object.assign(job, { held: false, status: 'QUEUED', conclusion: undefined });
    return { status: 201, body: {} };
  };
  const removeReviewers = ({ json }, pull) => {
    if (!json?.reviewers) return failure(422, 'Invalid request. "reviewers" wasn\'t supplied.');
    const gone = [...json.reviewers, ...(json.team_reviewers ?? []).map((slug) => `${world.owner}/${slug}`)];
    world.patchPull(pull.number, { requested: pull.requested.filter((name) => !gone.includes(name)) });
    return { body: { number: pull.number } };
  };
  return [
    ['POST', '/actions/runs/(\\d+)/approve', withItem(world.runs, approve)],
    ['DELETE', '/pulls/(\\d+)/requested_reviewers', withItem(world.pulls, removeReviewers)],
    // Someone who cannot be assigned is passed over without an error.
    ['POST', '/issues/(\\d+)/assignees', assign(201, (old, more) => [...new Set([...old, ...more.filter(isCollaborator)])])],
    ['DELETE', '/issues/(\\d+)/assignees', assign(200, (old, gone) => old.filter((login) => !gone.includes(login)))],
  ];
}
