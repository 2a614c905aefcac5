copy_test
[ -f go.mod ] || git checkout --quiet "$FIX" -- go.mod
case $TEST_FILE in
*.go) package=./$(dirname "$TEST_FILE") ;;
*) package=. ;;
esac
go test -v -vet=off -count=1 -timeout 60s -run "^$TEST_NAME\$" "$package" >"$log" 2>&1
judge '^--- FAIL|^panic:' '^--- PASS'
