import type { Layout } from '../manifest/layout.js';
import type { Manifest } from '../manifest/manifest.js';
import { extrasOf, nameOf, type Requirement } from '../manifest/requirements.js';

// Packages whose module is not named after them.
const MODULES: Record<string, string> = {
  attrs: 'attr',
  beautifulsoup4: 'bs4',
  djangorestframework: 'rest-framework',
  'factory-boy': 'factory',
  'opencv-python': 'cv2',
  pillow: 'pil',
  protobuf: 'google',
  'scikit-image': 'skimage',
  'scikit-learn': 'sklearn',
  setuptools: 'pkg-resources',
};
const CHANGES_ONLY_THE_RUN =
  /^pytest-(?:cov|xdist|randomly|random-order|rerunfailures|sugar|pretty|html|runner|flake8|mypy\S*|black|ruff|pylint|isort|pep8|checkdocs|enabler|testmon|watch\w*|github\S*)$/;
const NOT_FOR_TESTS =
  /sphinx|mkdocs|^(?:furo|myst-\S+|pre-commit|tox\S*|nox|pip|wheel|uv|poetry|pdm|hatch|flit|twine|build|ruff|black|isort|flake8\S*|pylint|mypy|pyright|types-\S+|ipython|jupyter\S*|coveralls|codecov)$/;
const FOR_DEVELOPERS = /test|dev|doc|lint|typ|check|cover|^ci$/i;

/** The project's runtime requirements, plus the optional ones that the tests use. */
export function runtimeRequirements(layout: Layout, used: readonly Requirement[]): Requirement[] {
  const names = used.map(nameOf);
  const optional = layout.members
    .flatMap(({ extras }) => Object.entries(extras))
    .flatMap(([extra, requirements]) => (FOR_DEVELOPERS.test(extra) ? [] : requirements))
    .filter((requirement) => names.includes(nameOf(requirement)));
  return withoutSiblings(layout, [...layout.members.flatMap(({ runtime }) => runtime), ...optional]).sort();
}

/** The declared development requirements. No package is ever installed on a guess from a module's name. */
export function developmentRequirements(layout: Layout, projects: readonly Manifest[]): Requirement[] {
  const declared = projects.flatMap(({ development, extras }) => [
    ...development,
    ...Object.values(extras).flat(),
  ]);
  return firstOfEach(withoutSiblings(layout, declared).sort());
}

/** Lists for different purposes may pin one package differently. The first that names it decides. */
export function firstOfEach(requirements: readonly Requirement[]): Requirement[] {
  const keys = new Map<string, Requirement>();
  for (const requirement of requirements.toReversed()) {
    keys.set(nameOf(requirement) + (/;.*/.exec(requirement)?.[0] ?? ''), requirement);
  }
  return [...keys.values()].sort();
}

export function affectsResults(requirement: Requirement): boolean {
  return !CHANGES_ONLY_THE_RUN.test(nameOf(requirement)) && !/^(?:coverage|setuptools)/.test(requirement);
}

/** The requirements that provide one of `modules`. With pytest, the plugins that tests may rely on count too. */
export function neededBy(modules: readonly string[], declared: readonly Requirement[]): Requirement[] {
  const wanted = modules.map((module) => nameOf(module));
  return declared.filter((requirement) => {
    const name = nameOf(requirement);
    if (name.startsWith('pytest-')) return wanted.includes('pytest') && !CHANGES_ONLY_THE_RUN.test(name);
    const spellings = [
      name,
      MODULES[name],
      name.replace(/^py(?:thon)?-?|-?py(?:thon)?$/, ''),
      name.split('-')[0],
      // A Django app is mostly named without that word, as in `crispy_forms`.
      name.replace(/^django-/, ''),
    ];
    return spellings.some((spelling) => spelling && wanted.includes(spelling));
  });
}

export function plausiblyForTests(declared: readonly Requirement[]): Requirement[] {
  const reorders = (name: string): boolean => /^pytest-random/.test(name);
  return declared.filter((one) => !NOT_FOR_TESTS.test(nameOf(one)) && !reorders(nameOf(one)));
}

/** A project of this repository must never come from an index: its release may hold the fix. */
export function withoutSiblings(
  { members, siblingNames }: Layout,
  requirements: readonly Requirement[],
): Requirement[] {
  const all = new Set(requirements);
  for (const requirement of all) {
    const member = members.find(({ name }) => nameOf(name ?? '') === nameOf(requirement));
    for (const extra of extrasOf(requirement))
      for (const added of member?.extras[extra] ?? []) all.add(added);
  }
  return [...all].filter((requirement) => !siblingNames.includes(nameOf(requirement)));
}
