import { TestRepository } from './repository.js';

export const SHELL = { test: 'sh "$FIRSTFAIL_TEST_FILE"' };

/** A history such as "PPF" and its fix, with a shell test that is quick to run. The test starts with `prelude`. */
export function shellHistory(states: string, prelude = '') {
  const repository = new TestRepository();
  const commits = [...states].map((state, index) =>
    repository.commit(`Change ${index}`, { state: `${state}\n`, revision: `${index}\n` }),
  );
  repository.commit('Fix', { state: 'P\n', 'test/state.sh': `${prelude}\ngrep -q P state\n` });
  return { repository, commits };
}
