import type { Ecosystem } from './ecosystem.js';
import { go } from './go/go.js';
import { java } from './java/java.js';
import { javascript } from './javascript/javascript.js';
import { python } from './python/python.js';
import { rust } from './rust/rust.js';

const ECOSYSTEMS: readonly Ecosystem[] = [javascript, go, python, java, rust];

/** Gives each test file to the ecosystem that claims it. One that none claims gets a suite with no harness. */
export const detectedEcosystem: Ecosystem = {
  isTestFile: (path, project) => ECOSYSTEMS.some((ecosystem) => ecosystem.isTestFile(path, project)),
  hasInlineTests: (path, fix) => ECOSYSTEMS.some((ecosystem) => ecosystem.hasInlineTests?.(path, fix)),

  async suites(files, project) {
    const ownerOf = (path: string): Ecosystem | undefined =>
      ECOSYSTEMS.find(
        (ecosystem) => ecosystem.isTestFile(path, project) || ecosystem.hasInlineTests?.(path, project.fix),
      );
    const suites = [...new Set(files.map(ownerOf))].map((owner) => {
      const owned = files.filter((path) => ownerOf(path) === owner);
      return owner?.suites(owned, project) ?? [{ files: owned, imported: [], harnesses: [] }];
    });
    return (await Promise.all(suites)).flat();
  },
};
