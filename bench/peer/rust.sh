case $TEST_FILE in
tests/* | */tests/*) copy_test ;;
*)
  # The whole file would bring the fix with it, so only its test module is copied.
  [ -f "$TEST_FILE" ] || exit 125
  sed '/^#\[cfg(test)\]/,$d' "$TEST_FILE" >"$STATE/grafted"
  git show "$FIX:$TEST_FILE" | sed -n '/^#\[cfg(test)\]/,$p' | cat "$STATE/grafted" - >"$TEST_FILE"
  ;;
esac
RUSTFLAGS=--cap-lints=allow timeout 120 cargo test --tests "$TEST_NAME" >"$log" 2>&1
judge '^test .* FAILED$' '^test .* ok$'
