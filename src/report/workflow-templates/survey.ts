import { downloadStep, jobSettings, prepareSteps, uploadStep, type WorkflowOptions } from './steps.js';

export function survey(options: WorkflowOptions): string {
  return `# Measures how far the tests of recent bug fixes travel, and keeps the badge on its own branch.
name: firstfail survey

on:
  schedule:
    - cron: "17 3 * * 1"
  push:
    branches: [${JSON.stringify(options.defaultBranch)}]
    paths: [.github/workflows/firstfail-survey.yml]
  workflow_dispatch:

permissions: {}

jobs:
  replay:
${jobSettings({ minutes: 90, permissions: ['contents: read', 'pull-requests: read'] })}
    steps:
${prepareSteps(options, { 'fetch-depth': 0 })}
      - id: firstfail
        uses: ${options.actionRef}
        with:
          task: survey
          mode: replay
          time-limit: 1h
${uploadStep(options, 'firstfail-survey')}

  badge:
    needs: replay
${jobSettings({ minutes: 15, permissions: ['contents: write'] })}
    steps:
${downloadStep(options)}
      - uses: ${options.actionRef}
        with:
          task: survey
          mode: publish
`;
}
