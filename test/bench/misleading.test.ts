import { expect } from '@jest/globals';
import { gradeOf, writeHistory } from '../../bench/misleading/history.mjs';
import { hunt } from '../../src/hunt/hunt.js';
import { testWith } from '../support/needs.js';
import { temporaryFolder } from '../support/repository.js';

const SAMPLES = [
  { language: 'javascript', program: 'node', seeds: [3, 21] },
  { language: 'python', program: 'python3', seeds: [40] },
  { language: 'java', program: 'mvn', seeds: [2] },
];

for (const { language, program, seeds } of SAMPLES)
  for (const seed of seeds)
    testWith(program)(`the bug of generated history ${seed} is found in ${language}`, async () => {
      const repo = temporaryFolder();
      const history = writeHistory(repo, seed, language);
      const { findings } = await hunt({ repo, fix: 'HEAD', config: { jobs: 1 } });
      expect(gradeOf(findings[0], history)).toBe('exact');
    });
