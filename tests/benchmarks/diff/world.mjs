// For the benchmark of reading: one pull request of 3,000 files, whose diff has 204,000 lines and 150 threads.
import { PADDLE } from '../../github-standin/worlds/parts.mjs';
import { open, says } from '../../github-standin/worlds/telling.mjs';

const code = (file, line, type) =>
  [
    `  const ${type} count_${line} = static_cast<${type}>(x_${file}.numel());`,
    `  if (count_${line} == 0) return;  // 空 Tensor 直接返回`,
    `  PADDLE_ENFORCE_GE(static_cast<${type}>(axis_${line}), -rank, errors::InvalidArgument("The axis of input ${file} must be at least the negative rank."));`,
    `  Launch<${type}>(dev_ctx, x, out_${line});`,
  ][line % 4];

function hunk(file, start, addedAbove) {
  const lines = (sign, from, count, type) =>
    Array.from({ length: count }, (_, index) => sign + code(file, start + from + index, type));
  return [
    `@@ -${start},11 +${start + addedAbove},12 @@ void Kernel${file}(const Context& dev_ctx)`,
    ...lines(' ', 0, 3, 'int'),
    ...lines('-', 3, 5, 'int32_t'),
    ...lines('+', 3, 6, 'int64_t'),
    ...lines(' ', 9, 3, 'int'),
  ].join('\n');
}

const files = Array.from({ length: 3000 }, (_, file) => ({
  path: `paddle/phi/kernels/group${100 + Math.floor(file / 25)}/op${file}_kernel.cu`,
  additions: 24,
  deletions: 20,
  patch: [10, 50, 90, 130].map((start, index) => hunk(file, start, index)).join('\n'),
}));
const threads = files
  .filter((_, file) => file % 20 === 0)
  .map(({ path }) => ({ path, line: 14, comments: [says('maintainer-a', 20, 'Why is `int64_t` needed **here**?')] }));

export default {
  settings: PADDLE,
  pulls: [open(1, 'Index every kernel with 64 bits', ['Operator Mechanism', 'Improvements'], { files, threads })],
};
