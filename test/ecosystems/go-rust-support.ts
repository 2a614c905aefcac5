import { expect } from '@jest/globals';
import type { HuntOptions } from '../../src/context/options.js';
import { hunt } from '../../src/hunt/hunt.js';
import type { TestRepository } from '../support/repository.js';

/** With these options a hunt ends after its runs at the fix and the base. */
export const CONTROLS_ONLY: HuntOptions = { sample: { size: 0, seed: 1 } };

/** Hunts the last commit's bug, which must have one finding. */
export async function huntOne(repository: TestRepository, options: HuntOptions = {}) {
  const { findings, probes } = await hunt({
    repo: repository.path,
    fix: 'HEAD',
    config: { jobs: 1 },
    ...options,
  });
  expect(findings).toHaveLength(1);
  const finding = findings[0]!;
  return {
    ...finding,
    probes,
    names: finding.tests.map(({ name }) => name),
    altered: finding.alterations.join('\n'),
  };
}
