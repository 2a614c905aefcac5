export default {
  testMatch: ['<rootDir>/test/**/*.test.ts'],
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: { '\\.ts$': ['@swc/jest', { jsc: { target: 'es2022' } }] },
  globalSetup: '<rootDir>/test/support/whole-run.mjs',
  setupFilesAfterEnv: ['<rootDir>/test/support/each-file.ts'],
  // A worker that has grown large takes longer to start each process.
  workerIdleMemoryLimit: '300MB',
  // Tests wait on real git, real installs and real runners.
  testTimeout: 300_000,
  maxWorkers: '100%',
};
