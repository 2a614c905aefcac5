import Sequencer from '@jest/test-sequencer';

// These run real toolchains, or dozens of hunts.
const SLOW = /test[\\/](?:ecosystems|mutation|hunt)[\\/]/;

/** Starts the slow files first, so that none runs alone at the end. In a fresh clone Jest goes by file size. */
export default class SlowFirst extends Sequencer {
  sort(tests) {
    return super.sort(tests).sort((a, b) => Number(SLOW.test(b.path)) - Number(SLOW.test(a.path)));
  }
}
