// For the benchmark of a push: forty tests fail in three jobs of 150 pull requests, and pass on the trunk.
import { PADDLE, testJob } from '../../github-standin/worlds/parts.mjs';
import { CPU, CUDA, daysAgo, open, XPU } from '../../github-standin/worlds/telling.mjs';

const results = (broken) =>
  Object.fromEntries(Array.from({ length: 200 }, (_, index) => [`test_kernel${index}_op`, index >= broken]));
const jobs = (broken) => [CPU, CUDA, XPU].map((name) => testJob(name, results(broken), { workflow: name }));

export default {
  settings: PADDLE,
  pushes: [{ at: daysAgo(3), message: 'All is well', checks: jobs(0) }],
  pulls: Array.from({ length: 150 }, (_, index) =>
    open(index + 1, `Change ${index + 1}`, ['Operator Mechanism', 'Bug fixes'], {
      author: `author-${index % 50}`,
      checks: jobs(40),
    }),
  ),
};
