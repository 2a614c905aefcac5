import { posix } from 'node:path';
import type { Tree } from '../../../model/tree.js';
import type { Closure } from '../imports/closure.js';
import { nameOf, type Requirement } from '../manifest/requirements.js';
import type { Strategy } from '../strategy.js';
import type { DjangoSetup } from './django.js';
import { findPytestConfig } from './pytest-config.js';

export const RUNNERS = ['pytest', 'unittest', 'django'] as const;

interface Clues {
  tree: Tree;
  files: readonly string[];
  closure: Closure;
  declared: readonly Requirement[];
  django: DjangoSetup | undefined;
}

const ONLY_PYTEST_FINDS = /^(?:async )?def test|^class Test\w*(?:\((?:object)?\))?:/m;
const SETS_DJANGO_UP = /\bsettings\.configure\(|\bdjango\.setup\(|DJANGO_SETTINGS_MODULE/;

/** The runner, and Django's settings where that runner must be told them. `configured` is the user's choice. */
export function chooseRunner(
  clues: Clues,
  configured: string | undefined,
): Pick<Strategy, 'runner' | 'django'> {
  const { tree, files, closure, declared, django } = clues;
  const texts = [...closure.testSide, findPytestConfig(tree, files[0] ?? '') ?? ''].map((path) =>
    tree.read(path),
  );
  const unset = texts.some((text) => SETS_DJANGO_UP.test(text ?? '')) ? undefined : django;
  const hasPlugin = declared.some((one) => nameOf(one) === 'pytest-django');
  const needsDjango =
    unset && closure.external.some((name) => name === 'django' || name === 'rest_framework');
  // Tests that plain unittest can run need nothing installed.
  const plain = closure.external.includes('unittest') ? 'unittest' : 'pytest';
  const detected = needsPytest(clues) || (unset && hasPlugin) ? 'pytest' : needsDjango ? 'django' : plain;
  const runner = RUNNERS.find((name) => name === configured) ?? detected;
  return {
    runner,
    django: runner === 'django' ? django : runner === 'pytest' && hasPlugin ? unset : undefined,
  };
}

function needsPytest({ tree, files, closure: { testSide, external } }: Clues): boolean {
  return (
    external.includes('pytest') ||
    testSide.some((path) => posix.basename(path) === 'conftest.py') ||
    files.some((file) => findPytestConfig(tree, file) || ONLY_PYTEST_FINDS.test(tree.read(file) ?? ''))
  );
}
