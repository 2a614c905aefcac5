#!/bin/sh
# The script for `git bisect run`: exits 0 where the test passes, 1 where it fails and 125 where it cannot be built.
# It reads FIX, TEST_FILE, TEST_NAME, RUNNER, PROGRAM and ECOSYSTEM, and keeps what it has installed in STATE.
set -u
here=$(dirname "$0")
log=$STATE/log
git rev-parse HEAD >>"$STATE/probes"
trap 'git reset --quiet --hard; git clean --quiet -fd --exclude=node_modules --exclude=target' EXIT

copy_test() {
  git checkout --quiet "$FIX" --pathspec-from-file="$STATE/test-files"
}

# Usage: when_changed FUNCTION PATTERN...
when_changed() {
  install=$1
  shift
  manifests=$(git ls-files --stage -- "$@" | git hash-object --stdin)
  [ "$manifests" = "$(cat "$STATE/manifests" 2>/dev/null)" ] && return
  # What is installed already may do, so it is the test that tells whether a failure here matters.
  "$install" >"$log" 2>&1
  echo "$manifests" >"$STATE/manifests"
}

# Usage, right after the test: judge PATTERN_OF_FAILURE PATTERN_OF_PASS. A test that hangs has the bug.
judge() {
  [ $? = 124 ] && exit 1
  grep -Eq -e "$1" "$log" && exit 1
  grep -Eq -e "$2" "$log" && exit 0
  exit 125
}

. "$here/$ECOSYSTEM.sh"
