import { realpathSync } from 'node:fs';
import { expect } from '@jest/globals';
import { answerIn, culprit, huntIn } from '../support/answers.js';
import { onPath, testWith } from '../support/needs.js';
import { type Files, TestRepository } from '../support/repository.js';

const HEADER = '#ifdef __cplusplus\nextern "C"\n#endif\nint add(int a, int b);\n';
const library = (body: string) => ({
  'src/add.h': HEADER,
  'src/add.c': `#include "add.h"\nint add(int a, int b) {\n  ${body}\n}\n`,
});
const [RIGHT, WRONG] = [library('return a + b;'), library('return a - b;')];

/** A right commit, a wrong one, and the fix with its tests. */
function history(project: Files, tests: Files, wrong: Files = WRONG) {
  const repository = new TestRepository();
  repository.commit('Start', { ...project, ...RIGHT });
  const bug = repository.commit('Break', wrong);
  repository.commit('Fix', { ...RIGHT, ...tests });
  return { repository, bug };
}

const cmake = (more: string, languages = 'C') => `cmake_minimum_required(VERSION 3.5)
project(sample ${languages})
add_compile_options(-Wall -Werror)
add_library(add src/add.c)
target_include_directories(add PUBLIC src)
enable_testing()
${more}
`;

testWith('cmake')(
  'CMake and GoogleTest: a new file joins the old build, whose tests are off by default',
  async () => {
    const root = cmake(
      'option(SAMPLE_BUILD_TESTS "" OFF)\noption(SAMPLE_WITH_ABSENT "" ON)\nif(SAMPLE_WITH_ABSENT)\nfind_package(Absent REQUIRED)\nendif()\nif(SAMPLE_BUILD_TESTS)\nadd_subdirectory(test)\nendif()',
      'C CXX',
    );
    const listing = (files: string) =>
      `add_executable(tests ${files})\ntarget_link_libraries(tests add gtest gtest_main)\n`;
    const head = '#include <gtest/gtest.h>\n#include "add.h"\n';
    const { repository, bug } = history(
      {
        'CMakeLists.txt': root,
        'test/CMakeLists.txt': listing('old_test.cc'),
        'test/old_test.cc': `${head}TEST(Old, Runs) {}\n`,
      },
      {
        'test/CMakeLists.txt': listing('old_test.cc add_test.cc'),
        'test/add_test.cc': `${head}TEST(Add, Sums) {\n  int unused;\n  EXPECT_EQ(add(2, 3), 5);\n}\n`,
      },
    );
    expect(await answerIn(repository)).toMatchObject({
      ...culprit(bug),
      tests: [{ name: 'Add > Sums' }],
      failure: expect.stringContaining('Which is: -1'),
      checks: expect.arrayContaining([expect.objectContaining({ name: 'fix', result: 'held' })]),
    });
  },
);

testWith('meson')('Meson and doctest', async () => {
  const source = (body: string) =>
    `#define DOCTEST_CONFIG_IMPLEMENT_WITH_MAIN\n#include <doctest/doctest.h>\n#include "../src/add.h"\n${body}\n`;
  const build =
    "project('sample', 'c', 'cpp')\nadd = library('add', 'src/add.c')\ntest('unit', executable('unit', 'tests/unit.cpp', link_with: add))\n";
  const { repository, bug } = history(
    { 'meson.build': build, 'tests/unit.cpp': source('') },
    { 'tests/unit.cpp': source('TEST_CASE("sums, at last") { CHECK(add(2, 3) == 5); }') },
  );
  expect(await answerIn(repository)).toMatchObject({ ...culprit(bug), tests: [{ name: 'sums, at last' }] });
});

testWith('make', 'catch2')('Make and Catch2', async () => {
  const prefix = realpathSync(onPath('catch2')!);
  const makefile = `test: unit\n\t./unit\nunit: src/add.o tests/unit.o\n\t$(CXX) $^ -L${prefix}/lib -lCatch2Main -lCatch2 -o $@\nCPPFLAGS = -I${prefix}/include\n`;
  const source = (body: string) =>
    `#include <catch2/catch_test_macros.hpp>\n#include "../src/add.h"\nTEST_CASE("old") { CHECK(true); }\n${body}\n`;
  const { repository, bug } = history(
    { Makefile: makefile, 'tests/unit.cpp': source('') },
    { 'tests/unit.cpp': source('TEST_CASE("sums [2, 3]", "[add]") { REQUIRE(add(2, 3) == 5); }') },
  );
  expect(await answerIn(repository)).toMatchObject({
    ...culprit(bug),
    failure: expect.stringContaining('-1 == 5'),
  });
});

testWith('autoreconf')(
  'Autotools and a main of its own: a test of a newer function is cut out, and a crash is not the bug',
  async () => {
    const main = (tests: string, calls: string) =>
      `#include <stdio.h>\n#include "../src/add.h"\n${tests}\nint main(void) {\n  int failed = 0;\n${calls}\n  return failed;\n}\n`;
    const repository = new TestRepository();
    repository.commit('Start', {
      'configure.ac':
        'AC_INIT([sample], [1])\nAM_INIT_AUTOMAKE([foreign subdir-objects])\nAC_PROG_CC\nAC_CONFIG_FILES([Makefile])\nAC_OUTPUT\n',
      'Makefile.am': 'check_PROGRAMS = unit\nunit_SOURCES = tests/unit.c src/add.c\n',
      'tests/unit.c': main('', ''),
      ...library('return *(volatile int *)0;'),
    });
    const twice = '\nint twice(int a) { return 2 * a; }\n';
    const changed = repository.commit('Subtract', { 'src/add.c': WRONG['src/add.c'] + twice });
    repository.commit('Fix', {
      'src/add.c': RIGHT['src/add.c'] + twice,
      'tests/unit.c': main(
        'int twice(int);\nstatic int test_twice(void) { return twice(1) != 2; }\nstatic int\ntest_sum(void) {\n  if (add(2, 3) == 5) return 0;\n  printf("the sum is %d\\n", add(2, 3));\n  return 1;\n}',
        '  failed |= test_twice();\n  failed |= test_sum();',
      ),
    });
    const { findings, probes } = await huntIn(repository);
    expect(findings).toMatchObject([
      { verdict: 'at-least-since', commits: [changed], tests: [{ name: 'test_sum' }] },
    ]);
    expect(probes.find(({ purpose }) => purpose === 'search')?.tests).toMatchObject([
      { outcome: 'fail-differently', message: 'Segmentation fault in add < test_sum < main' },
    ]);
  },
);

testWith('make')('an input with its expected output, for a program that Make builds', async () => {
  const program =
    '#include <stdio.h>\n#include "add.h"\nint main(void) { int a, b; while (scanf("%d %d", &a, &b) == 2) printf("%d\\n", add(a, b)); return 0; }\n';
  const { repository, bug } = history(
    { Makefile: 'calc: src/main.o src/add.o\n\t$(CC) -o $@ $^\n', 'src/main.c': program },
    { 'tests/cases/small.in': '2 3\n', 'tests/cases/small.out': '5\n' },
  );
  expect(await answerIn(repository)).toMatchObject({
    ...culprit(bug),
    tests: [{ name: 'small.in > calc < FILE' }],
  });
});

testWith('cmake')('a script that CTest runs', async () => {
  const tests =
    'add_executable(calc src/main.c)\ntarget_link_libraries(calc add)\nfile(GLOB scripts tests/*.sh)\nforeach(script ${scripts})\nadd_test(NAME script COMMAND sh ${script} $<TARGET_FILE:calc>)\nendforeach()';
  const { repository, bug } = history(
    {
      'CMakeLists.txt': cmake(tests),
      'src/main.c':
        '#include <stdio.h>\n#include "add.h"\nint main(void) { printf("%d", add(2, 3)); return 0; }\n',
    },
    { 'tests/sums.sh': 'test "$("$1")" = 5\n' },
  );
  expect(await answerIn(repository)).toMatchObject({
    ...culprit(bug),
    tests: [{ name: 'sums.sh > ctest script' }],
  });
});

testWith('cc')('a test that passes at the base fails there under a sanitizer', async () => {
  const overflows = library(
    'int pair[2] = {a, b}, *past = pair + 2;\n  volatile int unused = *past;\n  return a + b;',
  );
  const test = '#include "../src/add.h"\nint main(void) { return add(2, 3) != 5; }\n';
  const { repository, bug } = history({}, { 'tests/sum.c': test }, overflows);
  expect(await answerIn(repository)).toMatchObject({
    ...culprit(bug),
    failure: expect.stringMatching(/^(?:AddressSanitizer|runtime error): .* in add < main$/),
  });
});

testWith('cc')('a script is linked with the library, and rule mutants of the fix are caught', async () => {
  const text = '#include <assert.h>\n#include <add.h>\nint main(void) { assert(add(2, 3) == 5); }\n';
  const { repository, bug } = history({ Makefile: 'libadd.a: src/add.o\n\tar rcs $@ $^\n' }, {});
  const options = { script: { path: 'repro.c', text }, fix: 'HEAD', config: { strength: true, mutants: 3 } };
  const { strength, ...finding } = await answerIn(repository, options);
  expect(finding).toMatchObject({ ...culprit(bug), failure: expect.stringContaining('add(2, 3) == 5') });
  expect(strength).toMatchObject({ killed: 2, survived: 0 });
});

testWith('cmake', 'ccache')('what an earlier commit left in the build folder blames no commit', async () => {
  // The build does not know that the header is made from a file, so it never makes it again.
  const build = cmake(
    'add_custom_command(OUTPUT bias.h COMMAND cp ${CMAKE_SOURCE_DIR}/src/bias.in bias.h)\ntarget_sources(add PRIVATE bias.h)\ntarget_include_directories(add PRIVATE ${CMAKE_BINARY_DIR})',
  );
  const adding = (body: string) => ({ 'src/add.c': `#include "bias.h"\n${library(body)['src/add.c']}` });
  const repository = new TestRepository();
  repository.commit('Start', { 'CMakeLists.txt': build, 'src/bias.in': '#define BIAS 0\n', ...RIGHT });
  repository.commit('Add the bias', adding('return a + b + BIAS;'));
  const bug = repository.commit('Raise the bias', { 'src/bias.in': '#define BIAS 1\n' });
  repository.commit('Fix', {
    ...adding('return a + b;'),
    'tests/sum.c': '#include "../src/add.h"\nint main(void) { return add(2, 3) != 5; }\n',
  });
  expect(await answerIn(repository)).toMatchObject(culprit(bug));
});
