copy_test
name=$(basename "$TEST_FILE" .java)
package=$(sed -n 's/^package *\([a-zA-Z0-9_.]*\).*/\1/p' "$TEST_FILE")
class=${package:+$package.}$name
tests=${TEST_FILE%/"$(echo "$class" | tr . /)".java}
module=$tests
until [ "$module" = . ] || [ -f "$module/pom.xml" ]; do module=$(dirname "$module"); done

# Usage: judge_report FOLDER
judge_report() {
  cat "$1"/TEST-*"$name".xml 2>/dev/null | tr -d '\n' | sed 's/<testcase/\n&/g' |
    grep -E "^<testcase[^>]* name=\"$TEST_NAME(\(\))?\"" >"$log"
  judge '<(failure|error)' '^<testcase'
}

maven() {
  timeout 180 mvn -B -q -f "$module/pom.xml" test "-Dtest=$1" \
    -Dcheckstyle.skip -Drat.skip -Danimal.sniffer.skip -Djacoco.skip -Denforcer.skip >"$log.maven" 2>&1
}

if [ -f "$module/pom.xml" ] && { [ ! -f build.xml ] || [ -d "$module/src/main" ] || [ -f project.xml ]; }; then
  rm -rf "$module/target/surefire-reports"
  [ -f "$STATE/whole-class" ] || maven "$name#$TEST_NAME"
  # Old versions of Surefire cannot pick a method.
  grep -q 'No tests were executed' "$log.maven" && touch "$STATE/whole-class"
  [ -f "$STATE/whole-class" ] && maven "$name"
  judge_report "$module/target/surefire-reports"
elif [ -f build.xml ]; then
  ant compile >"$log" 2>&1 || exit 125
  rm -rf "$STATE/classes"
  mkdir "$STATE/classes"
  path=$STATE/classes:$(find . -name classes -type d -o -name '*.jar' | sort | tr '\n' :)
  javac -nowarn -proc:none -d "$STATE/classes" -cp "$path" -sourcepath "$tests" "$TEST_FILE" >"$log" 2>&1 || exit 125
  if grep -q @Test "$TEST_FILE"; then
    timeout 60 java -cp "$path" org.junit.runner.JUnitCore "$class" >"$log" 2>&1
    judge "^[0-9]+\) $TEST_NAME\(" '^OK|^Tests run'
  fi
  timeout 60 java -cp "$path" junit.textui.TestRunner -m "$class.$TEST_NAME" >"$log" 2>&1
  judge '^FAILURES' '^OK'
else
  rm -rf build/test-results
  timeout 180 gradle test --tests "$class.$TEST_NAME" >"$log" 2>&1
  judge_report build/test-results/test
fi
