# CMake keeps one build folder for all commits. With PROGRAM, the test file is an input for that program.
copy_test
built=$STATE/build
target=${PROGRAM:-$(basename "${TEST_FILE%.*}")}
CFLAGS='-w -ffunction-sections' CXXFLAGS=-w LDFLAGS=-Wl,--gc-sections \
  cmake -S . -B "$built" -G Ninja -DCMAKE_BUILD_TYPE=Debug >"$log" 2>&1 || exit 125

targets() {
  ninja -C "$built" -t targets all | sed -nE "s,^($1): .*$2_LINKER.*,\1,p"
}

build() {
  program=$(targets "(.*/)?$target" EXECUTABLE)
  [ -z "$program" ] || { ninja -C "$built" "$program"; return; }
  # The commit is older than the test program, which is then linked to the library by hand.
  program=$target
  library=$(targets '.*' LIBRARY | head -n 1)
  [ -n "$library" ] && ninja -C "$built" "$library" &&
    cc -w -ffunction-sections -I. -Iinclude -I"$built" "$TEST_FILE" "$built/$library" \
      -Wl,--gc-sections,-rpath,"$built" -o "$built/$program"
}

# Usage: build_part SED_SCRIPT. It keeps that part of the harness, and calls the one test.
build_part() {
  { git show "$FIX:$TEST_FILE" | sed -E "$1"; echo "int main(void) { return $TEST_NAME(); }"; } >"$TEST_FILE"
  build
}

if [ -z "$PROGRAM" ] && grep -q "[|=] *$TEST_NAME()" "$TEST_FILE"; then
  # A home-made harness calls each test and adds up the results. A test that needs its helpers gets the whole file.
  build_part "/^#include/b; /^(\w[^(]* )?$TEST_NAME\(/,/^\}/!d" || build_part 's/\bmain *\(/all_tests(/'
else
  build
fi >"$log" 2>&1 || exit 125
timeout 60 "$built/$program" ${PROGRAM:+"$TEST_FILE"} >"$log" 2>&1 || exit 1
