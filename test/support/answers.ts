import { expect } from '@jest/globals';
import type { HuntOptions } from '../../src/context/options.js';
import { hunt } from '../../src/hunt/hunt.js';
import { resultSchema } from '../../src/model/result.js';
import type { TestRepository } from './repository.js';

// Real toolchains are slow to build ahead, and the tests under test/hunt cover that.
const FEW_BUILDS = /ecosystems/.test(expect.getState().testPath ?? '') ? { jobs: 1 } : {};

/** Hunts a repository's last commit, and holds the result to its schema. */
export async function huntIn(repository: TestRepository, options: HuntOptions = {}) {
  const result = await hunt({
    repo: repository.path,
    ...options,
    config: { ...FEW_BUILDS, ...options.config },
  });
  expect(resultSchema.parse(result)).toEqual(result);
  return result;
}

/** The one finding of a hunt. */
export async function answerIn(repository: TestRepository, options: HuntOptions = {}) {
  const { findings } = await huntIn(repository, options);
  expect(findings).toHaveLength(1);
  return findings[0]!;
}

export function culprit(...commits: (string | undefined)[]) {
  return { verdict: 'culprit', commits, complete: true };
}
