install() {
  if [ -f pnpm-lock.yaml ]; then
    CI=true npx --yes --prefer-offline pnpm@9 install --no-frozen-lockfile --prefer-offline --ignore-scripts \
      --config.engine-strict=false --config.package-manager-strict=false
  elif [ -f yarn.lock ]; then
    npx --yes --prefer-offline yarn@1 install --prefer-offline --ignore-scripts --ignore-engines
  else
    npm install --prefer-offline --ignore-scripts --legacy-peer-deps --no-audit --no-fund --no-save --fetch-retries=0
  fi
}

when_changed install '*package.json' package-lock.json pnpm-lock.yaml yarn.lock
copy_test
PATH=$PWD/node_modules/.bin:$PATH
pattern=$(printf %s "$TEST_NAME" | sed 's/[][\\.*+?(){}|^$]/\\&/g')

case $TEST_FILE in
*.js | *.[cm]js | *.jsx | *.ts | *.tsx) file=$TEST_FILE ;;
*)
  # A data file is run by the test that names its folder.
  folder=$(basename "$(dirname "$TEST_FILE")")
  file=$(git grep -lE "[/'\"]${folder}[/'\"]" -- "${TEST_FILE%%/*}/*.js" | head -n 1)
  [ -n "$file" ] || exit 125
  ;;
esac
if grep -Eq "\.\./(dist|build)/|\.\./lib/.*\.(esm|umd|min)\." "$file"; then npm run build >"$log" 2>&1; fi

case $RUNNER in
tape)
  # tape has no filter, so the test's part of the output is cut out.
  node "$file" >"$log.all" 2>&1
  awk -v title="# $TEST_NAME" '/^# / { inside = ($0 == title || (inside && !seen)) } inside && /^(not )?ok/ { seen = 1 } inside' \
    "$log.all" >"$log"
  judge '^not ok|^\w*Error' '^ok'
  ;;
mocha)
  setup=$(grep '"test":' package.json | grep -Eo -e '--require [^ "]+')
  # shellcheck disable=SC2086
  timeout 60 mocha $setup --reporter tap --grep "$pattern" "$file" >"$log" 2>&1
  judge '^not ok' '^ok'
  ;;
jest)
  jest --ci --coverage=false --runTestsByPath "$file" -t "$pattern" >"$log" 2>&1
  judge '^Tests:.* [0-9]+ failed' '^Tests:.* [0-9]+ passed'
  ;;
vitest)
  # The projects of a workspace ignore the flag, and would check types or measure coverage.
  git ls-files '*vitest.config.*' | xargs -r perl -0pi -e 's/((?:typecheck|coverage): \{[^{}]*enabled: )true/$1false/g'
  NO_COLOR=1 vitest run "$file" -t "$pattern" --typecheck.enabled=false >"$log" 2>&1
  judge '^ *Tests .*[0-9]+ failed' '^ *Tests .*[0-9]+ passed'
  ;;
node:test)
  node --test-reporter=tap "$file" >"$log" 2>&1
  judge "^ *not ok .*$pattern" "^ *ok .*$pattern"
  ;;
*) exit 125 ;;
esac
