name: firstfail
description: Runs a bug fix's regression test in ancestor commits and names the commit that introduced the bug.
branding:
  icon: git-commit
  color: red

inputs:
  github-token:
    description: Token for the API and for fetching history. It is not passed to the replayed code.
    default: ${{ github.token }}
  task:
    description: "`find` investigates one fix; `survey` measures recent fixes for the badge; `doctor` checks that the tests can be run. By default `survey` on `schedule` and `push`, otherwise `find`."
  mode:
    description: "`replay` runs code and writes nothing to GitHub; `publish` runs no code and posts the results in `result-folder`, joining shards; `both` does the two in one step. By default `publish` on `workflow_run`, `replay` with `shard`, otherwise `both`."
  path:
    description: Where the repository is checked out, relative to the workspace.
    default: .
  pull-request:
    description: On `workflow_dispatch`, the number of the pull request to investigate, open or merged.
  fix:
    description: On `workflow_dispatch`, the commit, branch or tag of the fix. With neither this nor `pull-request`, the commit that the workflow runs on.
  base:
    description: The commit before the fix. By default the merge base with the target branch, or the fix's first parent.
  tests:
    description: Tests to follow, one `FILE` or `FILE::NAME` a line. By default those that the change adds or edits.
  shard:
    description: Replay only this part of the work, such as `2/4`.
  result-folder:
    description: Where the result JSON is written, and read by `publish`. By default `firstfail` in the runner's temporary folder.
  comment:
    description: Whether to comment on the pull request.
    default: "true"
  comment-author:
    description: The login that the token comments as. Needed only for a GitHub App's token, such as `my-app[bot]`.
  badge-branch:
    description: The branch that holds the badge files.
    default: firstfail-badge
  survey-fixes:
    description: How many recent bug fixes a survey replays.
    default: "5"
  labels:
    description: Labels that mark a pull request as a bug fix, one a line or separated by commas, in any letter case. By default `bug`, `bugfix`, `bug-fix`, `fix`, `regression` and `defect`, also with a prefix as in `kind/bug` or `C-bug`.
  fix-titles:
    description: "`true` also takes a pull request whose title starts with `fix:` for a bug fix."
  fixup:
    description: Path of a script to run in each snapshot, before the install.
  install:
    description: Shell command that installs dependencies.
  build:
    description: Shell command that builds the source.
  test-build:
    description: Shell command that builds the test.
  test:
    description: Shell command that runs the test file named in `$FIRSTFAIL_TEST_FILE`.
  report:
    description: "What `test` reports its results in: `junit`, `tap` or `exit-code`."
  report-path:
    description: File or glob that `test` writes its report to.
  test-files:
    description: Globs of more files that belong to the tests, one a line.
  production-files:
    description: Globs of files that must never be carried into old commits, one a line.
  runner:
    description: Name of the test runner, in place of the detected one.
  runner-args:
    description: More arguments for the test runner, such as `-race`.
  working-directory:
    description: Folder in which the tests run, from the top of the repository.
  env:
    description: More variables for the replayed code, one a line. `NAME` passes one on, and `NAME=value` sets one. Names alone may also be separated by commas.
  toolchains:
    description: More folders that hold a Go, a JDK, a Node or a Python, or several of them, one a line.
  download-toolchains:
    description: "`false` forbids downloading a Go, a JDK, a Node or a Python that a commit needs."
  jobs:
    description: Snapshots to build and run at once. By default the number of cores, or 1 for C and C++.
  time-limit:
    description: When to stop and give the best answer so far, such as `45m`. Keep it below the job's `timeout-minutes`.
  stage-time-limit:
    description: The longest that one fixup, install, build or run may take.
  exhaustive:
    description: "`true` replays every ancestor and reports transplantability."
  cache:
    description: "`false` keeps no results or installs for the pull request's next push."
  test-branches:
    description: "`true` runs the test at the release branches that seem to need a backport."
  strength:
    description: "`true` mutates the fixed lines, and reports how many mutants the test catches."
  mutants:
    description: The most mutants to build and run.
  strength-time-limit:
    description: When to stop starting mutants.
  seed:
    description: Chooses among the mutants, and the examples in the model's prompt.
  model-url:
    description: An OpenAI-compatible endpoint to ask for mutants. The fixed functions are sent there. Its key goes in the step's `env`, as `FIRSTFAIL_MODEL_KEY`.
  model:
    description: The name of the model to ask for mutants.
  model-prompt:
    description: The text of a template to use in place of the model's usual prompt, or `paper` for that of Wang et al.
  model-sees-test:
    description: "`true` puts the regression test in the prompt."
  model-tokens:
    description: The most tokens to use, prompts and replies together.
  model-time-limit:
    description: The longest to wait for all replies of the model.

outputs:
  verdict:
    description: The verdict of the first finding. Empty when nothing was investigated.
  culprit:
    description: The full id of the first commit named as a culprit. Empty when no finding has the verdict `culprit`.
  commits:
    description: The commits of the first finding, separated by spaces, likeliest first. At most 1,000.
  complete:
    description: "`false` when the time limit or a cancellation ended a search."
  result-file:
    description: Path of the result JSON, or of the survey's or the diagnosis's.
  mutation-report:
    description: With `strength`, the path of the mutants' JSON for Stryker's viewer.
  comment-url:
    description: Address of the comment, when one was written.
  badge-markdown:
    description: Markdown that shows the badge, when it was published.
  skipped:
    description: Why nothing was done. Empty otherwise.

runs:
  using: node24
  main: dist/action.js
