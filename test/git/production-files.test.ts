import { expect, test } from '@jest/globals';
import { ProductionFiles } from '../../src/context/production-files.js';
import { withStore } from '../../src/context/with-store.js';
import { TestRepository } from '../support/repository.js';

test('a commit gives the same answers after all of its source has been read at once', async () => {
  const texts = {
    'a.js': 'const größe = size;\r\n',
    'b.js': 'sizes(a.size)',
    'c.js': 'sizes\n\n',
    'd.js': '',
  };
  const repository = new TestRepository();
  const commit = repository.commit('Start', { ...texts, 'notes.txt': 'size' });
  await withStore({ repo: repository.path }, async (store) => {
    const files = new ProductionFiles(store, (path) => path.endsWith('.js'));
    for (let round = 0; round < 6; round++) {
      expect(await files.holding(commit, 'size')).toEqual(['a.js', 'b.js']);
      for (const [path, text] of Object.entries({ ...texts, 'notes.txt': 'size', 'absent.js': undefined }))
        expect(await files.read(commit, path)).toBe(text);
    }
  });
});
