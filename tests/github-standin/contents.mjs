// The files in each commit, for worlds whose commits have `writes`. git works out every diff and merge, so that
// the client's own are checked against another implementation.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

const LONGEST_BLOB_TEXT = 512_000;
const PATCH_CAPS = { fileBytes: 500_000, fileLines: 20_000, totalBytes: 1_000_000 };

function git(files, ...args) {
  const cwd = mkdtempSync(join(tmpdir(), 'standin-'));
  try {
    for (const [path, content] of files) {
      mkdirSync(dirname(join(cwd, path)), { recursive: true });
      writeFileSync(join(cwd, path), content);
    }
    const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1' };
    const { stdout, error } = spawnSync('git', args, { cwd, env, encoding: 'utf8', maxBuffer: 1 << 28 });
    if (error) throw error;
    return stdout;
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

function withWrites(tree, writes) {
  const next = new Map(tree);
  for (const [path, text] of Object.entries(writes)) text === null ? next.delete(path) : next.set(path, text);
  return next;
}

/** Path → text. A text with a NUL in it is a binary file. */
export function treeOf(world, commit) {
  const writers = world.history(commit).filter((step) => step.writes);
  return writers.reduceRight((tree, step) => withWrites(tree, step.writes), new Map(Object.entries(world.files)));
}

export function contentAt(world, commit, path) {
  const writer = world.history(commit).find((step) => step.writes && Object.hasOwn(step.writes, path));
  return (writer ? writer.writes[path] : world.files[path]) ?? undefined;
}

export const blobOid = (text) => createHash('sha1').update(`blob ${Buffer.byteLength(text)}\0${text}`).digest('hex');

/** GraphQL's Blob, or null. */
export function blobNode(world, ref, path) {
  const commit = world.resolveRef(ref);
  const content = commit && contentAt(world, commit, path);
  if (content === undefined) return null;
  const bytes = Buffer.from(content);
  const isBinary = bytes.includes(0);
  return {
    __typename: 'Blob',
    oid: blobOid(content),
    byteSize: bytes.length,
    isBinary,
    isTruncated: !isBinary && bytes.length > LONGEST_BLOB_TEXT,
    text: isBinary ? null : bytes.subarray(0, LONGEST_BLOB_TEXT).toString(),
  };
}

function isSimilar(one, other) {
  const [ones, others] = [one, other].map((text) => new Set(text.trimEnd().split('\n')));
  return 2 * [...ones].filter((line) => others.has(line)).length > Math.max(ones.size, others.size);
}

/** `{path, previous, status}` for each file that differs. */
function changedFiles(before, after) {
  const removed = [...before.keys()].filter((path) => !after.has(path));
  const files = [...after]
    .filter(([path, text]) => before.get(path) !== text)
    .map(([path, text]) => {
      if (before.has(path)) return { path, status: 'modified' };
      const index = removed.findIndex((old) => isSimilar(before.get(old), text));
      return index < 0 ? { path, status: 'added' } : { path, status: 'renamed', previous: removed.splice(index, 1)[0] };
    });
  return [...files, ...removed.map((path) => ({ path, status: 'removed' }))].sort((a, b) => (a.path < b.path ? -1 : 1));
}

/** The files that differ between two commits. As on GitHub, a patch past the caps is left out without a word. */
export function filesBetween(world, from, to) {
  const [before, after] = [from, to].map((commit) => treeOf(world, commit));
  const files = changedFiles(before, after);
  const texts = files.flatMap(({ path, previous }, index) => [
    [`a/${index}`, before.get(previous ?? path) ?? ''],
    [`b/${index}`, after.get(path) ?? ''],
  ]);
  const sections = files.length ? git(texts, 'diff', '--no-index', 'a', 'b').split(/(?:^|\n)diff --git a\/a\//) : [];
  const patches = new Map(sections.map((text) => [parseInt(text), text.match(/\n(@@ [^]*?)\n?$/)?.[1] ?? '']));
  let total = 0;
  return files.map((file, index) => {
    const patch = patches.get(index) ?? '';
    const rows = patch.split('\n');
    const count = (sign) => rows.filter((row) => row.startsWith(sign)).length;
    const fits = patch.length <= PATCH_CAPS.fileBytes && rows.length <= PATCH_CAPS.fileLines;
    const shown = fits && (total += patch.length) <= PATCH_CAPS.totalBytes;
    return { ...file, additions: count('+'), deletions: count('-'), patch: shown ? patch : '' };
  });
}

/** `ours` with what `theirs` did to `base`. Where they conflict, ours stands. */
export function mergeTrees(base, ours, theirs) {
  const merged = new Map(ours);
  for (const { path, previous = path } of changedFiles(base, theirs)) {
    const [old, own, other] = [base.get(previous), ours.get(previous), theirs.get(path)];
    const texts = Object.entries({ own, old, other });
    const mergeable = own !== old && texts.every(([, text]) => text !== undefined);
    const text = own === old ? other : mergeable ? git(texts, 'merge-file', '-p', '--ours', 'own', 'old', 'other') : own;
    merged.delete(previous);
    if (text !== undefined) merged.set(path, text);
  }
  return merged;
}

/** The `writes` that turn one tree into another. */
export const writesBetween = (before, after) =>
  Object.fromEntries(
    [...before.keys(), ...after.keys()]
      .filter((path) => before.get(path) !== after.get(path))
      .map((path) => [path, after.get(path) ?? null]),
  );

/** Where a line is in a later text; undefined if it was changed. */
export function lineAfter(before, after, line) {
  let shift = 0;
  const hunks = git(Object.entries({ before, after }), 'diff', '--no-index', '-U0', 'before', 'after');
  for (const [, start, removed = 1, added = 1] of hunks.matchAll(/^@@ -(\d+)(?:,(\d+))? \+\d+(?:,(\d+))? @@/gm)) {
    if (line >= start && line < Number(start) + Number(removed)) return undefined;
    if (line > start) shift += added - removed;
  }
  return line + shift;
}
