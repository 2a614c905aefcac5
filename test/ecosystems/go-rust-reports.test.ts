import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { onlyAddedCases } from '../../src/adaptations/added-cases.js';
import { readGoReport } from '../../src/ecosystems/go/report.js';
import { readExitCode } from '../../src/ecosystems/reports/exit-code.js';
import { readCustomReport } from '../../src/ecosystems/rust/custom-report.js';
import { readRustReport } from '../../src/ecosystems/rust/report.js';

const word = fc.stringMatching(/^[a-z]{1,8}$/);
const outcomes = fc.uniqueArray(fc.record({ name: word, said: word, fails: fc.boolean() }), {
  selector: ({ name }) => name,
  minLength: 1,
});
const expected = (tests: { name: string; said: string; fails: boolean }[]) =>
  tests.map(({ name, said, fails }) => ({
    path: [name],
    status: fails ? 'failed' : 'passed',
    failures: fails ? [{ message: said, frames: [{ path: 'a', line: 7 }] }] : [],
  }));

describe('go test', () => {
  const read = (events: object[], wanted?: string[][]) =>
    readGoReport(
      events.map((event) => JSON.stringify(event)).join('\n'),
      {
        pathOf: (printed) => (printed.endsWith('a_test.go') ? 'a' : undefined),
        lineAt: () => '',
      },
      wanted,
    );
  const output = (Test: string, Output: string) => ({ Action: 'output', Test, Output });

  test('each test gets its own outcome and message, and one cut short gets none', () => {
    fc.assert(
      fc.property(outcomes, (tests) => {
        const events = [
          ...tests.map(({ name }) => ({ Action: 'run', Test: name })),
          ...tests.map(({ name, said }) => output(name, `    a_test.go:7: ${said}\n`)),
          ...tests.map(({ name, fails }) => ({ Action: fails ? 'fail' : 'pass', Test: name })),
          { Action: 'run', Test: 'TestHangs' },
        ];
        expect(read(events).results).toMatchObject(expected(tests));
      }),
      { seed: 1 },
    );
  });

  test("a subtest's panic, printed under its parent, is the subtest's", () => {
    const trace =
      'goroutine 10 [running]:\nm.TestA.func1()\n\tm/a_test.go:4 +0xa\ncreated by testing.(*T).Run in goroutine 9\n';
    const { results } = read([
      { Action: 'fail', Test: 'TestA/b' },
      output('TestA', `panic: boom [recovered]\n\tpanic: boom\n\n${trace}`),
      { Action: 'fail', Test: 'TestA' },
    ]);
    expect(results).toMatchObject([
      { path: ['TestA', 'b'], failures: [{ kind: 'thrown', message: 'panic: boom', frames: [{ line: 4 }] }] },
      { path: ['TestA'], status: 'skipped' },
    ]);
  });

  test('a subtest that its parent never reached gets the error of the parent', () => {
    const events = [
      output('TestA', '    a_test.go:7: no lexer for zig\n'),
      { Action: 'fail', Test: 'TestA' },
    ];
    expect(read(events, [['TestA', 'yaml', 'a.txt']]).error?.message).toBe(
      'TestA failed before this subtest: no lexer for zig',
    );
    expect(read(events, [['TestA'], ['TestAB', 'c']]).error).toBeUndefined();
  });

  test('of the repeats that -count asks for, a failure counts', () => {
    const events = ['run', 'fail', 'run', 'pass'].map((Action) => ({ Action, Test: 'TestA' }));
    expect(read(events).results).toMatchObject([{ status: 'failed' }]);
  });

  test('a trace in a message is dropped, since its addresses change', () => {
    const lines = [
      'a_test.go:7: boom',
      '    goroutine 6 [running]:',
      '    m.f({0xc01, 0x2})',
      '    \tm/m.go:3 +0x5e',
    ];
    const { results } = read([
      output('TestA', `    ${lines.join('\n    ')}\n`),
      { Action: 'fail', Test: 'TestA' },
    ]);
    expect(results[0]?.failures).toMatchObject([{ message: 'boom' }]);
  });
});

describe('cargo test', () => {
  const line = (name: string, event: string, stdout = '') =>
    `{ "type": "test", "name": "${name}", "event": "${event}", "stdout": ${JSON.stringify(stdout)} }\n`;

  test("each of the module's tests gets its own outcome and message, whatever else is printed", () => {
    fc.assert(
      fc.property(outcomes, word, (tests, noise) => {
        const lines = tests.map(({ name, said, fails }) => {
          const panic = `${noise}\nthread '${name}' (12) panicked at a:7:5:\n${said}\nstack backtrace:\n   0: f\n`;
          return line(`m::${name}`, 'started') + noise + line(`m::${name}`, fails ? 'failed' : 'ok', panic);
        });
        const output = lines.join('') + line('other::x', 'ok') + line('m::never_ends', 'started');
        expect(readRustReport(output, ['m'], (path) => path).results).toMatchObject(expected(tests));
      }),
      { seed: 1 },
    );
  });

  test('a failure of insta holds the lines that differ', () => {
    const printed = `    1     1 │ same\n    2       │-old\n          2 │+new\nthread 'a' panicked at x:1:1:\nsnapshot assertion for 'a' failed\n`;
    expect(readRustReport(line('a', 'failed', printed), [], () => undefined).results).toMatchObject([
      { failures: [{ message: "snapshot assertion for 'a' failed\n-old\n+new" }] },
    ]);
  });

  test('a stack overflow fails the test that was running', () => {
    const output = `${line('a', 'ok')}${line('b', 'started')}fatal runtime error: stack overflow, aborting\n`;
    expect(readRustReport(output, [], () => undefined).results).toMatchObject([
      { status: 'passed' },
      { path: ['b'], failures: [{ kind: 'runtime', message: 'fatal runtime error: stack overflow' }] },
    ]);
  });
});

describe('a custom harness', () => {
  const summary = '\ntest result: FAILED. 1 passed; 1 failed; 1 ignored\n';
  const progress =
    'running 3 tests\ntest [toml] a/b.toml ... chatter\nok\ntest        c::d     ... FAILED\ntest e ... ignored\n';

  test('that imitates libtest gives each test its outcome', () => {
    const output = `${progress}\nfailures:\n\n---- c::d ----\ngot 2\n\n\nfailures:\n    c::d\n${summary}`;
    expect(readCustomReport(output, () => undefined)?.results).toMatchObject([
      { path: ['a/b.toml'], status: 'passed' },
      { path: ['c', 'd'], status: 'failed', failures: [{ message: 'got 2' }] },
      { path: ['e'], status: 'skipped' },
    ]);
  });

  test('that is cut short passes nothing', () => {
    expect(readCustomReport(progress, () => undefined)).toBeUndefined();
    expect(readExitCode(undefined).results).toEqual([]);
  });
});

describe('the cases added to a data file', () => {
  test('are whole, wherever they are put among cases that begin and end alike', () => {
    fc.assert(
      fc.property(fc.uniqueArray(word, { minLength: 2 }), fc.nat(), (words, place) => {
        const cases = words.map((text) => `# case\n${text}\n# end\n`);
        const index = place % cases.length;
        expect(onlyAddedCases('a.txt', cases.toSpliced(index, 1).join(''), cases.join(''))).toBe(
          cases[index],
        );
      }),
      { seed: 1 },
    );
  });

  test('keep a header, and stay valid JSON', () => {
    expect(onlyAddedCases('a.csv', 'n\n1\n', 'n\n1\n2\n')).toBe('n\n2\n');
    const json = onlyAddedCases('a.json', '{"v":1,"cases":[1]}', '{"v":1,"cases":[1,2]}');
    expect(JSON.parse(json ?? '')).toEqual({ v: 1, cases: [2] });
  });

  test('are none when the fix only removes some', () => {
    expect(onlyAddedCases('a.txt', '1\n2\n', '1\n')).toBeUndefined();
  });
});
