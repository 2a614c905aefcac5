// Writes a story's program, and its test, in each language.

const OFFSETS = { right: 'n', wrong: 'n + 1', rewritten: 'n * 1', 'made up for': 'n + 1' };

/** The functions of a program, by module. A statement is `[kind, ...parts]`, and `@module.name` is a call. */
function modulesOf({ core, copy, offset, hasWrapper, hasSamples, edition }) {
  const modules = {
    lib: [],
    util: [],
    base: [{ name: 'normal', parameters: ['n'], body: [['return', OFFSETS[offset]]] }],
  };
  for (const home of ['lib', 'util'])
    modules[home].push({ name: `${home}Edition`, parameters: [], body: [['return', `${edition}`]] });
  for (const one of [core, copy].filter(Boolean)) {
    const { name, local, home, factor, option } = one;
    const product = (value) => `${value} * ${factor}`;
    const scaled = one.isExtracted ? `@${home}.multiply(${local})` : product(local);
    const result = one.hasBias ? `${scaled} + bias` : scaled;
    const body = [
      ...(one.hasGuard ? [['throwIf', 'value < 0']] : []),
      ...(one.hasSpecialCase ? [['returnIf', 'value == 2', '4']] : []),
      ['let', local, `@base.normal(value)${offset === 'made up for' ? ' - 1' : ''}`],
      ...(option
        ? [
            ['returnIf', `#${option}`, result],
            ['return', `${local} + ${local}`],
          ]
        : [['return', result]]),
    ];
    modules[home].push({ name, parameters: ['value', ...(one.hasBias ? ['bias'] : [])], option, body });
    if (one.isExtracted)
      modules[home].push({ name: 'multiply', parameters: ['count'], body: [['return', product('count')]] });
  }
  if (hasWrapper)
    modules.lib.push({ name: 'measure', parameters: ['size'], body: [['return', callOf(core, 'size')]] });
  if (hasSamples) modules.lib.push({ name: 'samples', isList: true });
  return modules;
}

function callOf({ home, name, hasBias, option }, argument) {
  return `@${home}.${name}(${argument}${hasBias ? ', 0' : ''}${option ? `, %${option}` : ''})`;
}

const javascript = {
  manifest: {
    'package.json': '{"name":"app","version":"1.0.0","type":"module","scripts":{"test":"node --test"}}\n',
  },
  pathOf: (module) => `src/${module}.js`,
  expression: (text, module) =>
    text
      .replaceAll(`@${module}.`, '')
      .replaceAll('@', '')
      .replace(/#(\w+)/g, 'options.$1')
      .replace(/%(\w+)/g, '{ $1: true }'),
  statements: {
    throwIf: (condition) => `  if (${condition}) throw new RangeError('negative');`,
    returnIf: (condition, value) => `  if (${condition}) return ${value};`,
    let: (name, value) => `  const ${name} = ${value};`,
    return: (value) => `  return ${value};`,
  },
  list: 'export const samples = [2];',
  function: ({ name, parameters, option }, body) =>
    `export function ${name}(${[...parameters, ...(option ? ['options = {}'] : [])].join(', ')}) {\n${body}\n}`,
  module: (_name, imports, text) =>
    `${imports.map((other) => `import * as ${other} from './${other}.js';\n`).join('')}${text}\n`,
  test: (style, call) => ({
    'test/scale.test.js': `import assert from 'node:assert';
import test from 'node:test';
import * as lib from '../src/lib.js';
import * as util from '../src/util.js';
test('regression', () => {
  ${{ throws: `assert.throws(() => ${call('-1')});`, equal: `assert.strictEqual(${call('2')}, 4);`, true: `assert.ok(${call('2')} === 4);`, loop: `for (const sample of lib.samples ?? []) {\n    assert.strictEqual(${call('sample')}, 4);\n  }` }[style]}
});
`,
  }),
};

const python = {
  manifest: { 'pyproject.toml': '[project]\nname = "app"\nversion = "1.0"\n', 'app/__init__.py': '' },
  pathOf: (module) => `app/${module}.py`,
  expression: (text, module) =>
    text
      .replaceAll(`@${module}.`, '')
      .replaceAll('@', '')
      .replace(/#(\w+)/g, 'options.get("$1")')
      .replace(/%(\w+)/g, '$1=True'),
  statements: {
    throwIf: (condition) => `    if ${condition}:\n        raise ValueError("negative")`,
    returnIf: (condition, value) => `    if ${condition}:\n        return ${value}`,
    let: (name, value) => `    ${name} = ${value}`,
    return: (value) => `    return ${value}`,
  },
  list: 'samples = [2]',
  function: ({ name, parameters, option }, body) =>
    `def ${name}(${[...parameters, ...(option ? ['**options'] : [])].join(', ')}):\n${body}`,
  module: (_name, imports, text) => `${imports.map((other) => `from . import ${other}\n`).join('')}${text}\n`,
  test: (style, call) => ({
    'tests/test_scale.py': `import unittest
from app import lib, util

class ScaleTest(unittest.TestCase):
    def test_regression(self):
        ${{ throws: `with self.assertRaises(Exception):\n            ${call('-1')}`, equal: `self.assertEqual(${call('2')}, 4)`, true: `self.assertTrue(${call('2')} == 4)`, loop: `for sample in getattr(lib, "samples", []):\n            self.assertEqual(${call('sample')}, 4)` }[style]}
`,
  }),
};

const classOf = (module) => module[0].toUpperCase() + module.slice(1);

const java = {
  manifest: {
    'pom.xml': `<project><modelVersion>4.0.0</modelVersion><groupId>example</groupId><artifactId>app</artifactId><version>1.0</version>
<dependencies><dependency><groupId>junit</groupId><artifactId>junit</artifactId><version>4.13.2</version><scope>test</scope></dependency></dependencies></project>\n`,
  },
  pathOf: (module) => `src/main/java/app/${classOf(module)}.java`,
  expression: (text, module) =>
    text
      .replaceAll(`@${module}.`, '')
      .replace(/@(\w+)/g, (_, other) => classOf(other))
      .replaceAll('#', '')
      .replace(/%\w+/g, 'true'),
  statements: {
    throwIf: (condition) => `  if (${condition}) throw new IllegalArgumentException("negative");`,
    returnIf: (condition, value) => `  if (${condition}) return ${value};`,
    let: (name, value) => `  int ${name} = ${value};`,
    return: (value) => `  return ${value};`,
  },
  list: 'public static final int[] samples = {2};',
  function: ({ name, parameters, option }, body) =>
    `public static int ${name}(${[...parameters.map((one) => `int ${one}`), ...(option ? [`boolean ${option}`] : [])].join(', ')}) {\n${body}\n}`,
  module: (name, _imports, text) => `package app;\npublic class ${classOf(name)} {\n${text}\n}\n`,
  test: (style, call) => ({
    'src/test/java/app/ScaleTest.java': `package app;
import static org.junit.Assert.*;
public class ScaleTest {
  @org.junit.Test public void regression() {
    ${{ throws: `try {\n      ${call('-1')};\n      fail();\n    } catch (RuntimeException expected) {}`, equal: `assertEquals(4, ${call('2')});`, true: `assertTrue(${call('2')} == 4);`, loop: `for (int sample : Lib.samples) {\n      assertEquals(4, ${call('sample')});\n    }` }[style]}
  }
}
`,
  }),
};

export const LANGUAGES = { javascript, python, java };

/** All the files of one commit of a story. */
export function filesOf({ program, test }, language) {
  const files = { ...language.manifest };
  for (const [module, members] of Object.entries(modulesOf(program))) {
    const statementOf = ([kind, ...parts]) =>
      language.statements[kind](...parts.map((part) => language.expression(part, module)));
    const texts = members.map((member) =>
      member.isList
        ? language.list
        : language.function(member, member.body.map(statementOf).join(program.isSpaced ? '\n\n' : '\n')),
    );
    const imports = ['base', 'util'].filter(
      (other) => other !== module && JSON.stringify(members).includes(`@${other}.`),
    );
    const slip = program.isBroken && module === 'base' ? '\n)(' : '';
    files[language.pathOf(module)] = language.module(module, imports, texts.join('\n\n') + slip);
  }
  const call = (argument) =>
    language.expression(
      test.usesWrapper ? `@lib.measure(${argument})` : callOf(program.core, argument),
      'test',
    );
  return { ...files, ...(test && language.test(test.style, call)) };
}
