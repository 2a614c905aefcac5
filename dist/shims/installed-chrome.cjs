// Playwright's own Chromium comes from a separate download, which no install of packages makes.
const { existsSync } = require('node:fs');
const { createRequire } = require('node:module');
const { delimiter, join } = require('node:path');

const PROGRAMS = ['google-chrome', 'chromium', 'chromium-browser'];

/** Where that Chromium is missing, makes the project's Playwright launch the Chrome on the PATH. */
exports.useInstalledChrome = (root) => {
  const folders = process.env.PATH.split(delimiter);
  const executablePath = PROGRAMS.flatMap((name) => folders.map((at) => join(at, name))).find(existsSync);
  let chromium;
  try {
    ({ chromium } = createRequire(join(root, 'package.json'))('playwright'));
  } catch {
    return;
  }
  if (!executablePath || existsSync(chromium.executablePath())) return;
  const launch = chromium.launch.bind(chromium);
  chromium.launch = (options) => launch({ executablePath, ...options });
};
