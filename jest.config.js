import { availableParallelism } from 'node:os';

export default {
  testMatch: ['<rootDir>/test/**/*.test.ts'],
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: {
    '\\.ts$': ['@swc/jest', { jsc: { target: 'es2022', experimental: { keepImportAttributes: true } } }],
  },
  globalSetup: '<rootDir>/test/support/whole-run.mjs',
  setupFilesAfterEnv: ['<rootDir>/test/support/each-file.ts'],
  // A worker that has grown large takes longer to start each process.
  workerIdleMemoryLimit: '300MB',
  // Tests wait on real git, real installs and real runners.
  testTimeout: 300_000,
  // The extra worker uses the time that the others spend waiting on downloads and timers.
  maxWorkers: availableParallelism() + 1,
  testSequencer: '<rootDir>/test/support/slow-first.mjs',
};
