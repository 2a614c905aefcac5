import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { hunt } from '../../src/hunt/hunt.js';
import { dependencies, pom } from '../support/java.js';
import { testWith } from '../support/needs.js';
import { pythonTest, unittestFile } from '../support/python.js';
import { type Files, TestRepository } from '../support/repository.js';

/** A project whose `adult(age)` gives `answer`, and whose test holds it to each age's result. */
type Project = (answer: string, cases: [age: number, isAdult: boolean][]) => Files;

const STRONG: [number, boolean][] = [
  [30, true],
  [18, true],
  [17, false],
];

async function weakAndStrong(project: Project, save = (_repository: TestRepository) => {}) {
  const repository = new TestRepository();
  const commit = (message: string, files: Files) => {
    repository.write(files);
    save(repository);
    return repository.commit(message);
  };
  const base = commit('Start', project('age >= 81', []));
  const strengths = [];
  for (const cases of [STRONG.slice(0, 1), STRONG]) {
    const fix = commit('Fix', project('age >= 18', cases));
    const { findings } = await hunt({
      repo: repository.path,
      fix,
      base,
      config: { strength: true, mutants: 5, jobs: 1 },
    });
    expect(findings).toMatchObject([{ verdict: 'since-first-commit', commits: [base] }]);
    strengths.push(findings[0]!.strength!);
  }
  const [weak, strong] = strengths;
  const survivors = weak!.mutants.filter(({ status }) => status === 'survived');
  expect(survivors.map(({ operator }) => operator)).toEqual(expect.arrayContaining(['boundary', 'constant']));
  expect(survivors.find(({ operator }) => operator === 'boundary')?.diff).toMatch(
    /^- .*age >= 18.*\n\+ .*age > 18/,
  );
  expect(weak!.mutants.find(({ generator }) => generator === 'revert')?.status).toBe('killed');
  expect(strong).toMatchObject({ killed: weak!.killed + weak!.survived, survived: 0 });
}

const each = (cases: [number, boolean][], line: (age: number, isAdult: boolean) => string) =>
  cases.map(([age, isAdult]) => line(age, isAdult)).join('\n');

test('JavaScript: a strong test kills what a weak one lets through', () =>
  weakAndStrong((answer, cases) => ({
    'package.json': '{ "scripts": { "test": "node --test" } }',
    'age.js': `\uFEFFexports.adult = (age) => {\r\n  return ${answer};\r\n};\r\n`,
    'test/age.test.js': `const assert = require('node:assert');\nconst { adult } = require('../age.js');
require('node:test')('adult', () => {\n${each(cases, (age, is) => `assert.strictEqual(adult(${age}), ${is});`)}\n});\n`,
  })));

pythonTest('Python: a strong test kills what a weak one lets through', () =>
  weakAndStrong((answer, cases) => ({
    'age.py': `def adult(age):\n    return ${answer}\n`,
    'tests/test_age.py': unittestFile(
      'from age import adult',
      'pass',
      ...cases.map(([age, is]) => `self.assertIs(adult(${age}), ${is ? 'True' : 'False'})`),
    ),
  })),
);

testWith('javac', 'mvn')('Java: a strong test kills what a weak one lets through, in Latin-1 too', () => {
  let source = '';
  return weakAndStrong(
    (answer, cases) => {
      source = `public class Age {\n  static char accent = 'é';\n  static boolean adult(int age) {\n    return ${answer};\n  }\n}\n`;
      return {
        'pom.xml': pom('age', dependencies('junit:junit:4.13.2:test')),
        'src/main/java/Age.java': source,
        'src/test/java/AgeTest.java': `import static org.junit.Assert.*;
public class AgeTest {\n@org.junit.Test public void adult() {\nassertEquals(233, Age.accent);
${each(cases, (age, is) => `assertEquals(${is}, Age.adult(${age}));`)}\n}\n}\n`,
      };
    },
    ({ path }) => writeFileSync(join(path, 'src/main/java/Age.java'), source, 'latin1'),
  );
});

testWith('go')('Go: a strong test kills what a weak one lets through', () =>
  weakAndStrong((answer, cases) => ({
    'go.mod': 'module example.com/age\n\ngo 1.21\n',
    'age.go': `package age\n\nfunc Adult(age int) bool {\n\treturn ${answer}\n}\n`,
    'age_test.go': `package age\nimport "testing"\nfunc TestAdult(t *testing.T) {
${each(cases, (age, is) => `if Adult(${age}) != ${is} { t.Error("wrong for ${age}") }`)}\n}\n`,
  })),
);

testWith('cargo')('Rust: a strong inline test kills what a weak one lets through', () =>
  weakAndStrong((answer, cases) => ({
    'Cargo.toml': '[package]\nname = "age"\nversion = "0.1.0"\nedition = "2021"\n',
    'src/lib.rs': `pub fn adult(age: u32) -> bool {\n    ${answer}\n}\n
#[cfg(test)]\nmod tests {\n#[test]\nfn adult() {\n${each(cases, (age, is) => `assert_eq!(super::adult(${age}), ${is});`)}\n}\n}\n`,
  })),
);
