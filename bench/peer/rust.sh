crate=$(dirname "$TEST_FILE")
until [ "$crate" = . ] || git cat-file -e "$FIX:$crate/Cargo.toml" 2>/dev/null; do crate=$(dirname "$crate"); done
[ -f "$crate/Cargo.toml" ] || exit 125

case ${TEST_FILE#"$crate"/} in
tests/*)
  copy_test
  name=${TEST_FILE#*tests/}
  name=${name%%/*}
  target="--test ${name%.rs}"
  ;;
*)
  # The whole file would bring the fix with it, so only its test module is copied.
  [ -f "$TEST_FILE" ] || exit 125
  module='/^#\[cfg(test)\]$/{N;/\nmod .*{$/'
  sed "${module}Q}" "$TEST_FILE" >"$STATE/grafted"
  git show "$FIX:$TEST_FILE" | sed -n "$module{:rest;p;n;brest}}" | cat "$STATE/grafted" - >"$TEST_FILE"
  target=--lib
  ;;
esac
# A developer would turn on the feature that the test asks for.
feature=$(grep -B 3 "fn ${TEST_NAME##*[: ]}(" "$TEST_FILE" | sed -n 's/^ *#\[cfg(feature = "\(.*\)")]$/\1/p')
target="$target${feature:+ --features=$feature}"
# Old commits pin toolchains that are not installed. The filter is the test's own name, without its modules.
rm -f rust-toolchain rust-toolchain.toml
# shellcheck disable=SC2086
RUSTFLAGS=--cap-lints=allow cargo test --manifest-path "$crate/Cargo.toml" $target --no-run >"$log" 2>&1 || exit 125
# shellcheck disable=SC2086
RUSTFLAGS=--cap-lints=allow timeout 60 cargo test --manifest-path "$crate/Cargo.toml" $target "${TEST_NAME##*[: ]}" >"$log" 2>&1
judge '^test .* FAILED$' '^test .* ok$'
