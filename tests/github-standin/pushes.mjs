// What authors do to branches while the stand-in runs: POST /_control/push.
import { contentAt, lineAfter, mergeTrees, treeOf, writesBetween } from './contents.mjs';
import { timestamp } from './world.mjs';

/** Reviews and threads stay with the commit that they were made on, and a thread's line follows the new head. */
function followPush(world, pull, earlier) {
  const commitAt = (time) => (earlier.findLast((commit) => commit.at <= time) ?? earlier[0]).oid;
  for (const review of pull.reviews) review.commit ??= commitAt(review.at);
  for (const thread of pull.threads.filter(({ line, side }) => line && side !== 'LEFT')) {
    thread.commit ??= commitAt(thread.comments[0].at);
    thread.originalLine ??= thread.line;
    const commits = [world.commits.get(thread.commit), pull.commits.at(-1)];
    const line = lineAfter(...commits.map((commit) => contentAt(world, commit, thread.path) ?? ''), thread.originalLine);
    Object.assign(thread, { line: line ?? thread.originalLine, outdated: !line });
  }
}

function pushToPull(world, pull, { how, message, writes = {}, forget }) {
  const earlier = pull.commits;
  const [head, tip] = [earlier.at(-1), world.branches.get(pull.base)];
  const commit = { at: timestamp(), oid: world.newOid(), message, writes };
  if (how) {
    const trees = [world.mergeBase(tip, head), head, tip].map((step) => treeOf(world, step));
    commit.writes = { ...writesBetween(trees[how === 'merge' ? 1 : 2], mergeTrees(...trees)), ...writes };
    Object.assign(commit, how === 'merge' ? { brought: world.history(tip).reverse() } : { onto: tip.oid });
  }
  world.patchPull(pull.number, { commits: how === 'rebase' ? [commit] : [...earlier, commit] });
  followPush(world, pull, earlier);
  if (forget) for (const { oid } of earlier) world.forgotten.add(oid);
  return commit;
}

/** Gives the new commit. */
export function push(world, { pull, branch, ...change }) {
  if (pull) return pushToPull(world, world.pulls.get(pull), change);
  return world.land({ at: timestamp(), oid: world.newOid(), message: 'Change', branch, ...change });
}
