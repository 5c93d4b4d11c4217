// Reviews with their drafts and comments, and the marks on viewed files.
import { patchOf, timestamp } from './world.mjs';

const REVIEW_STATES = { APPROVE: 'APPROVED', REQUEST_CHANGES: 'CHANGES_REQUESTED', COMMENT: 'COMMENTED' };

/** Only its author sees a pending review, and the comments in it. */
export const shownReviews = (world, pull) =>
  pull.reviews.filter((review) => review.state !== 'PENDING' || review.author === world.viewer);
export const shownComments = (world, thread) =>
  thread.comments.filter((comment) => !comment.pending || comment.author === world.viewer);

/** As `[thread, comment]`. A world may leave out the review of a pending comment, since its author has only one. */
export const commentsOfReview = (pull, review) =>
  pull.threads
    .flatMap((thread) => thread.comments.map((comment) => [thread, comment]))
    .filter(([, comment]) =>
      review.state === 'PENDING' ? comment.pending && comment.author === review.author : comment.review === review.id,
    );

export function viewedState(world, pull, file) {
  const seen = pull.viewed?.[world.viewer]?.[file.path];
  return seen === undefined ? 'UNVIEWED' : seen === patchOf(file) ? 'VIEWED' : 'DISMISSED';
}

/** The hunk that holds these lines, down to the last of them; undefined if none does. */
function hunkOf(pull, { path, line, startLine, side, startSide }) {
  const file = pull.files.find((one) => one.path === path);
  for (const hunk of file ? patchOf(file).split(/\n(?=@@)/) : []) {
    const [heading, ...rows] = hunk.split('\n');
    const [, left, right] = heading.match(/^@@ -(\d+)\S* \+(\d+)/) ?? [];
    const indexOf = (number, onSide) => {
      let next = Number(onSide === 'LEFT' ? left : right);
      return rows.findIndex((row) => [' ', onSide === 'LEFT' ? '-' : '+'].includes(row[0]) && next++ === number);
    };
    const last = indexOf(line, side);
    const first = startLine == null ? last : indexOf(startLine, startSide);
    if (first >= 0 && first <= last) return [heading, ...rows.slice(0, last + 1)].join('\n');
  }
  return undefined;
}

export function reviewMutations(nodes, ApiError) {
  const { world } = nodes;
  const refuse = (message) => {
    throw new ApiError('UNPROCESSABLE', message);
  };
  const missing = (id) => {
    throw new ApiError('NOT_FOUND', `Could not resolve to a node with the global id of '${id}'`);
  };
  const fresh = (fields) => ({ id: world.nextId(), author: world.viewer, at: timestamp(), ...fields });
  const draftOf = (pull) => shownReviews(world, pull).find((review) => review.state === 'PENDING');
  const findReview = (id) => {
    const pull = nodes.locate(id, 'PRR');
    return [pull, shownReviews(world, pull).find((review) => nodes.review(pull, review).id === id) ?? missing(id)];
  };
  const findDraft = (id) => {
    const [pull, review] = findReview(id);
    return review.state === 'PENDING' ? [pull, review] : refuse('The review is not pending');
  };
  const findComment = (id) => {
    const pull = nodes.locate(id, 'PRRC');
    const all = pull.threads.flatMap((thread) => thread.comments.map((comment) => [pull, thread, comment]));
    return all.find((found) => nodes.threadComment(...found).id === id) ?? missing(id);
  };
  const removeComment = (pull, thread, comment) => {
    thread.comments = thread.comments.filter((one) => one !== comment);
    pull.threads = pull.threads.filter((one) => one.comments.length);
  };
  // A line outside the diff gives no thread, and no error.
  const addThread = (pull, review, place) => {
    const { path, line, startLine, side, body } = place;
    const hunk = hunkOf(pull, place);
    if (!hunk) return null;
    const comments = [fresh({ body, pending: true })];
    pull.threads.push({ id: world.nextId(), path, line, startLine, side, hunk, commit: review.commit, comments });
    return nodes.thread(pull, pull.threads.at(-1));
  };
  const checkVerdict = (pull, event, saysSomething) => {
    if (event !== 'COMMENT' && pull.author === world.viewer) refuse('Can not approve your own pull request');
    if (event !== 'APPROVE' && !saysSomething) refuse('You need to leave a comment');
  };
  const publish = (pull, review, event) => {
    for (const [, comment] of commentsOfReview(pull, review))
      Object.assign(comment, { pending: false, review: review.id, at: timestamp() });
    Object.assign(review, { state: REVIEW_STATES[event], at: timestamp() });
    pull.requested = pull.requested.filter((login) => login !== world.viewer);
    world.touch(pull);
  };
  const setViewed = ({ pullRequestId, path }, viewed) => {
    const pull = nodes.locate(pullRequestId, 'PR');
    const file = pull.files.find((one) => one.path === path) ?? refuse('Filepath must be part of pull request');
    ((pull.viewed ??= {})[world.viewer] ??= {})[path] = viewed ? patchOf(file) : undefined;
    return { pullRequest: nodes.pull(pull) };
  };
  return {
    addPullRequestReview: ({ pullRequestId, commitOID, event, body, threads }) => {
      const pull = nodes.locate(pullRequestId, 'PR');
      if (draftOf(pull)) refuse('User can only have one pending review per pull request');
      if (event) checkVerdict(pull, event, body || threads?.length);
      const review = fresh({ state: 'PENDING', body, commit: commitOID ?? pull.commits.at(-1).oid });
      pull.reviews.push(review);
      for (const place of threads ?? []) addThread(pull, review, place);
      if (event) publish(pull, review, event);
      return { pullRequestReview: nodes.review(pull, review) };
    },
    addPullRequestReviewThread: (input) => ({ thread: addThread(...findDraft(input.pullRequestReviewId), input) }),
    addPullRequestReviewThreadReply: ({ pullRequestReviewThreadId, body }) => {
      const [pull, thread] = nodes.locate(pullRequestReviewThreadId, 'PRRT');
      thread.comments.push(fresh({ body, pending: Boolean(draftOf(pull)) }));
      world.touch(pull);
      return { comment: nodes.threadComment(pull, thread, thread.comments.at(-1)) };
    },
    submitPullRequestReview: ({ pullRequestReviewId, event, body }) => {
      const [pull, review] = findDraft(pullRequestReviewId);
      checkVerdict(pull, event, body || commentsOfReview(pull, review).length);
      publish(pull, Object.assign(review, { body: body ?? review.body }), event);
      return { pullRequestReview: nodes.review(pull, review) };
    },
    deletePullRequestReview: ({ pullRequestReviewId }) => {
      const [pull, review] = findDraft(pullRequestReviewId);
      for (const found of commentsOfReview(pull, review)) removeComment(pull, ...found);
      pull.reviews = pull.reviews.filter((one) => one !== review);
      return { pullRequestReview: nodes.review(pull, review) };
    },
    updatePullRequestReview: ({ pullRequestReviewId, body }) => {
      const [pull, review] = findReview(pullRequestReviewId);
      return { pullRequestReview: nodes.review(pull, Object.assign(review, { body, edited: timestamp() })) };
    },
    updatePullRequestReviewComment: ({ pullRequestReviewCommentId, body }) => {
      const [pull, thread, comment] = findComment(pullRequestReviewCommentId);
      Object.assign(comment, { body, edited: timestamp() });
      return { pullRequestReviewComment: nodes.threadComment(pull, thread, comment) };
    },
    deletePullRequestReviewComment: ({ id }) => removeComment(...findComment(id)),
    markFileAsViewed: (input) => setViewed(input, true),
    unmarkFileAsViewed: (input) => setViewed(input, false),
  };
}
