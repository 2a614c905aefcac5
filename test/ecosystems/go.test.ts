import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@jest/globals';
import { testWith } from '../support/needs.js';
import { TestRepository, temporaryFolder } from '../support/repository.js';
import { CONTROLS_ONLY, huntOne } from './go-rust-support.js';

const test = testWith('go');
const MODULE = 'module example.com/calc\n\ngo 1.21\n';
const calc = (body: string, rest = '', name = 'calc') =>
  `package ${name}\n\n// Half rounds towards zero. It is one of several helpers for whole numbers.\nfunc Half(n int) int {\n\t${body}\n}\n${rest}`;
const GOOD = 'return n / 2';
const BAD = 'return n >> 1';

test('follows a subtest to a package that had another place, name and no go.mod', async () => {
  const repository = new TestRepository();
  repository.commit('Start', {
    'num/half.go': calc(GOOD, '', 'num'),
    'num/old_test.go': 'package num\n\nfunc broken() { gone() }\n',
  });
  const culprit = repository.commit('Shift', { 'num/half.go': calc(BAD, '', 'num') });
  const younger = 'func Twice(n int) int { return 2 * n }\n';
  repository.commit('Become a nested module', {
    num: null,
    'go.mod': 'module example.com/outer\n',
    'lib/go.mod': 'module example.com/outer/lib/v2\n\ngo 1.21\n',
    'lib/calc/half.go': calc(BAD, younger),
  });
  repository.commit('Fix', {
    'lib/calc/half.go': calc(GOOD, younger),
    'lib/testutil/equal.go': `package testutil
import ("testing"; "example.com/outer/lib/v2/calc")
func Equal[T comparable](t *testing.T, got, want T) {
	t.Helper()
	if got != want { t.Errorf("got %v, want %v", got, want) }
}
func Four() int { return calc.Twice(2) }
`,
    'lib/calc/testdata/input.txt': '-3',
    'lib/calc/half_test.go': `package calc_test
import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"
	"example.com/outer/lib/v2/calc"
	"example.com/outer/lib/v2/testutil"
)
func TestTwice(t *testing.T) { testutil.Equal(t, calc.Twice(len(strings.TrimSpace("ab"))), testutil.Four()) }
func TestHalf(t *testing.T) {
	_ = fmt.Sprintf("%d", "go vet objects to this")
	t.Run("an even number", func(t *testing.T) { testutil.Equal(t, calc.Half(4), 2) })
	t.Run("an odd (negative) number", func(t *testing.T) {
		t.Log("starting")
		data, _ := os.ReadFile("testdata/input.txt")
		strings := struct{ input string }{string(data)}
		n, _ := strconv.Atoi(strings.input)
		testutil.Equal(t, calc.Half(n), -1)
	})
}
`,
  });

  const found = await huntOne(repository);
  expect(found).toMatchObject({
    verdict: 'culprit',
    commits: [culprit],
    names: ['TestHalf > an_odd_(negative)_number'],
    failure: 'got -2, want -1',
  });
  expect(found.altered).toMatch(/Moved the tests to num.*Wrote a go\.mod/s);
});

test('leaves out older rows and assertions that mask a panic, and a new test of new API', async () => {
  const testFile = (row: string, check: string, rest = '') => `package calc
import "testing"
func TestHalf(t *testing.T) {
	zero := Half(0)
	if zero != 0 { t.Fatal("zero") }
	for _, row := range []struct{ n, want int }{
		{0, 0},${row}
	} {
		if got := Half(row.n); got != row.want { t.Fatalf("Half(%d) = %d", row.n, got) }
	}
	${check}
}
${rest}`;
  const crashes = 'return []int{0, 0, 1}[n]';
  const repository = new TestRepository();
  repository.commit('Start', { 'go.mod': MODULE, 'half.go': calc('if n == 0 { return 9 }; return n / 2') });
  const culprit = repository.commit('Use a table', {
    'half.go': calc(crashes),
    'half_test.go': testFile('', ''),
  });
  repository.commit('Fix', {
    'half.go': calc(GOOD, 'func Twice(n int) int { return 2 * n }\n'),
    'half_test.go': testFile(
      '\n\t\t{8, 4},',
      'if Half(6) != 3 { t.Error("six") }',
      'func TestTwice(t *testing.T) { Twice(1) }\n',
    ),
  });

  const found = await huntOne(repository);
  expect(found).toMatchObject({
    verdict: 'culprit',
    commits: [culprit],
    names: ['TestHalf'],
    failure: 'panic: runtime error: index out of range [8] with length 3',
  });
  expect(found.altered).toContain('Left out the assertions and table rows');
});

test('carries only the case that the fix adds to a data file', async () => {
  const repository = new TestRepository();
  repository.commit('Start', { 'go.mod': MODULE, 'half.go': calc('if n == 0 { return 9 }; return n / 2') });
  const culprit = repository.commit('Shift', {
    'half.go': calc(BAD),
    'testdata/cases.txt': '0 0\n4 2\n',
    'half_test.go': `package calc
import ("fmt"; "os"; "testing")
func TestCases(t *testing.T) {
	file, _ := os.Open("testdata/cases.txt")
	for row, n, want := 1, 0, 0; ; row++ {
		if _, err := fmt.Fscan(file, &n, &want); err != nil { return }
		if got := Half(n); got != want { t.Fatalf("row %d: Half(%d) = %d", row, n, got) }
	}
}
`,
  });
  repository.commit('Fix', { 'half.go': calc(GOOD), 'testdata/cases.txt': '0 0\n-3 -1\n4 2\n' });

  const found = await huntOne(repository);
  expect(found).toMatchObject({ verdict: 'culprit', commits: [culprit], failure: 'row 2: Half(-3) = -2' });
  expect(found.altered).toContain('Kept only the cases that the fix adds to testdata/cases.txt.');
});

test('a test of a function that the change adds shows no bug', async () => {
  const repository = new TestRepository();
  repository.commit('Start', { 'go.mod': MODULE, 'half.go': calc(GOOD) });
  repository.commit('Add Twice', {
    'half.go': calc(GOOD, 'func Twice(n int) int { return 2 * n }\n'),
    'half_test.go': 'package calc\nimport "testing"\nfunc TestTwice(t *testing.T) { Twice(1) }\n',
  });

  expect(await huntOne(repository)).toMatchObject({
    verdict: 'not-reproduced',
    reason: expect.stringContaining('undefined: Twice'),
  });
});

test('keeps the linker flags of GOFLAGS', async () => {
  const repository = new TestRepository();
  const source = (body: string) => ({ 'half.go': calc(body, 'var Build string\n') });
  repository.commit('Start', { 'go.mod': MODULE, ...source(BAD) });
  repository.commit('Fix', {
    ...source(GOOD),
    'half_test.go': `package calc
import "testing"
func TestHalf(t *testing.T) {
	if Build != "ci" || Half(-3) != -1 { t.Error("wrong") }
}
`,
  });
  const before = process.env.GOFLAGS ?? '';
  process.env.GOFLAGS = `${before} -ldflags=-X=example.com/calc.Build=ci`;
  const finding = await huntOne(repository).finally(() => {
    process.env.GOFLAGS = before;
  });
  expect(finding).toMatchObject({ verdict: 'since-first-commit', fixVerified: true });
});

test("uses the Makefile's tags and variables, and gives each configured flag to the right command", async () => {
  const repository = new TestRepository();
  const tagged = (body: string) => ({ 'calc/fast.go': `//go:build fast\n\n${calc(body)}` });
  repository.commit('Start', {
    'go.mod': MODULE,
    Makefile: 'test:\n\tCALC_SIGNED=1 go test -tags fast ./...\n',
    'calc/half.go': `//go:build !fast\n\n${calc(GOOD)}`,
    'calc/build.go': 'package calc\nvar Build string\n',
    ...tagged(BAD),
  });
  repository.commit('Fix', {
    ...tagged(GOOD),
    'calc/half_test.go': `package calc
import ("os"; "testing")
func TestHalf(t *testing.T) {
	if !testing.Short() || Build != "ci" { t.Fatal("not configured") }
	if os.Getenv("CALC_SIGNED") != "" && Half(-3) != -1 { t.Error("wrong") }
}
`,
  });

  const config = {
    'runner-args': '-short -ldflags -X=example.com/calc/calc.Build=ci',
    'working-directory': '.',
  };
  const found = await huntOne(repository, { ...CONTROLS_ONLY, config });
  expect(found).toMatchObject({ fixVerified: true, failure: 'wrong' });
  expect(found.altered).toContain('Ran the tests with CALC_SIGNED=1, -tags=fast, as Makefile does.');
});

test('builds a commit from before modules in a GOPATH, where its vendored library counts', async () => {
  const library = 'vendor/lost.invalid/maths/maths.go';
  const source = `package calc\nimport "lost.invalid/maths"\nfunc Half(n int) int { return maths.Half(n) }\n`;
  const repository = new TestRepository();
  repository.commit('Start', { 'half.go': source, [library]: calc(GOOD, '', 'maths') });
  const culprit = repository.commit('Do it here', { vendor: null, 'go.mod': MODULE, 'half.go': calc(BAD) });
  repository.commit('Fix', {
    'half.go': calc(GOOD),
    'half_test.go':
      'package calc\nimport "testing"\nfunc TestHalf(t *testing.T) { if Half(-3) != -1 { t.Error("wrong") } }\n',
  });

  const found = await huntOne(repository, { config: { env: ['GOPROXY=off'] } });
  expect(found).toMatchObject({ verdict: 'culprit', commits: [culprit] });
  expect(found.altered).toContain('Built the commit in a GOPATH');
});

test("runs another file's test when the fix adds only a row to its table, in a module that go.work leaves out", async () => {
  const cases = (rows: string) => ({ 'cases_test.go': `package calc\nvar cases = map[int]int{${rows}}\n` });
  const repository = new TestRepository();
  repository.commit('Start', {
    'go.mod': MODULE,
    'go.work': 'go 1.21\nuse ./other\n',
    'other/go.mod': 'module example.com/other\n',
    'half.go': calc(BAD),
    ...cases('4: 2'),
    'half_test.go': `package calc
import (_ "embed"; "testing")
//go:embed go.mod
var unused string
func check(t *testing.T) { for n, want := range cases { if Half(n) != want { t.Error(n) } } }
func TestHalf(t *testing.T) { check(t) }
func TestOther(t *testing.T) {}
`,
  });
  repository.commit('Fix', { 'half.go': calc(GOOD), ...cases('4: 2, -3: -1') });

  const found = await huntOne(repository, CONTROLS_ONLY);
  expect(found).toMatchObject({ fixVerified: true, names: ['TestHalf'], failure: '-3' });
  expect(found.altered).toContain('Kept only TestHalf');
});

test('lends old commits an internal package that only tests use', async () => {
  const repository = new TestRepository();
  repository.commit('Start', { 'go.mod': MODULE, 'half.go': calc(GOOD) });
  const culprit = repository.commit('Shift', { 'half.go': calc(BAD) });
  repository.commit('Copy a library in', {
    'internal/same/same.go': 'package same\n\nfunc Ints(a, b int) bool { return a == b }\n',
    'internal/check/check.go':
      'package check\n\nimport "example.com/calc/internal/same"\n\nfunc Equal(a, b int) bool { return same.Ints(a, b) }\n',
  });
  repository.commit('Fix', {
    'half.go': calc(GOOD),
    'half_test.go': `package calc
import ("testing"; "example.com/calc/internal/check")
func TestHalf(t *testing.T) { if !check.Equal(Half(-3), -1) { t.Error("rounds down") } }
`,
  });
  const finding = await huntOne(repository);
  expect(finding).toMatchObject({ verdict: 'culprit', commits: [culprit] });
  expect(finding.alterations).toContain('Added internal/check, internal/same, which only tests use.');
});

test('thousands of subtests that pass at the base show no bug', async () => {
  const repository = new TestRepository();
  repository.commit('Start', { 'go.mod': MODULE, 'half.go': calc(BAD) });
  repository.commit('Fix', {
    'half.go': calc(GOOD),
    'half_test.go': `package calc
import ("fmt"; "testing")
func TestHalf(t *testing.T) {
	for n := 0; n < 2000; n++ { t.Run(fmt.Sprintf("%080d", n), func(t *testing.T) { Half(n) }) }
}
`,
  });
  expect((await huntOne(repository)).verdict).toBe('not-reproduced');
});

test('blames the commit that added an optional argument, if the bug shows without it too', async () => {
  const repository = new TestRepository();
  const optional = (body: string) => calc(body).replace('n int', 'n int, notes ...string');
  repository.commit('Start', { 'go.mod': MODULE, 'half.go': calc(GOOD) });
  const culprit = repository.commit('Take notes', { 'half.go': optional(BAD) });
  repository.commit('Fix', {
    'half.go': optional(GOOD),
    'half_test.go':
      'package calc\nimport "testing"\nfunc TestHalf(t *testing.T) { if Half(-3, "odd") != -1 { t.Error("rounds down") } }\n',
  });
  expect(await huntOne(repository)).toMatchObject({ verdict: 'culprit', commits: [culprit] });
});

test('a dependency that no longer compiles is upgraded', async () => {
  const [proxy, cache] = [temporaryFolder(), temporaryFolder()];
  const folder = join(proxy, 'example.com/numbers/@v');
  const library = new TestRepository();
  mkdirSync(folder, { recursive: true });
  for (const [version, value] of Object.entries({ 'v1.0.0': '"2"', 'v1.0.1': '2' })) {
    const manifest = 'module example.com/numbers\n';
    library.commit(version, { 'go.mod': manifest, 'two.go': `package numbers\nconst Two int = ${value}\n` });
    library.git(
      'archive',
      `--prefix=example.com/numbers@${version}/`,
      `--output=${folder}/${version}.zip`,
      'HEAD',
    );
    writeFileSync(`${folder}/${version}.mod`, manifest);
    writeFileSync(`${folder}/${version}.info`, JSON.stringify({ Version: version }));
    appendFileSync(`${folder}/list`, `${version}\n`);
  }
  const repository = new TestRepository();
  const half = (body: string) => ({
    'half.go': `package calc\nimport "example.com/numbers"\nfunc Half(n int) int { return ${body} }\n`,
  });
  repository.commit('Start', {
    'go.mod': `${MODULE}require example.com/numbers v1.0.0\n`,
    ...half('n / numbers.Two'),
  });
  const culprit = repository.commit('Shift', half('n >> (numbers.Two - 1)'));
  repository.commit('Fix', {
    ...half('n / numbers.Two'),
    'half_test.go':
      'package calc\nimport "testing"\nfunc TestHalf(t *testing.T) { if Half(-3) != -1 { t.Fail() } }\n',
  });
  const usual = { ...process.env };
  Object.assign(process.env, {
    GOPROXY: `file://${proxy}`,
    GOSUMDB: 'off',
    GOMODCACHE: join(cache, 'pkg/mod'),
    GOFLAGS: '-modcacherw',
  });
  const found = await huntOne(repository).finally(() => {
    process.env = usual;
  });
  expect(found).toMatchObject({ verdict: 'culprit', commits: [culprit] });
  expect(found.altered).toContain('Upgraded the dependencies');
});

test("a test finds Go's own files", async () => {
  const repository = new TestRepository();
  repository.commit('Start', { 'go.mod': MODULE, 'half.go': calc(BAD) });
  repository.commit('Fix', {
    'half.go': calc(GOOD),
    'half_test.go': `package calc
import ("runtime"; "testing")
func TestHalf(t *testing.T) { if runtime.GOROOT() == "" || Half(-3) != -1 { t.Fail() } }
`,
  });
  const { probes } = await huntOne(repository, CONTROLS_ONLY);
  expect(probes[0]).toMatchObject({ outcome: 'pass' });
});
