import { quote } from 'shell-quote';
import { commandOfScript } from '../model/script.js';
import { customEcosystem } from './custom/custom.js';
import type { Ecosystem } from './ecosystem.js';
import { detectedEcosystem, LANGUAGES, languageOf } from './table.js';

/** Runs the reproduction script by its own language, or else in the environment of the project's. */
export const scriptEcosystem: Ecosystem = {
  isTestFile: (path, project) => path === project.script || detectedEcosystem.isTestFile(path, project),

  suites(files, project) {
    const { script = '', fix } = project;
    const host =
      languageOf(script) ??
      LANGUAGES.find(({ hostsScripts }) => fix.paths.some((path) => hostsScripts?.test(path)));
    const command = quote(commandOfScript({ path: `./${script}`, text: fix.read(script) ?? '' }));
    const atTop = { ...project, runner: { ...project.runner, cwd: undefined } };
    return host
      ? host.ecosystem.suites(files, project)
      : customEcosystem({ command, report: 'exit-code' }).suites(files, atTop);
  },
};
