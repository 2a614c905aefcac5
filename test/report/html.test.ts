import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, test } from '@jest/globals';
import type { HuntResult } from '../../src/model/result.js';
import { renderComment } from '../../src/report/markdown/hunt-report.js';
import { firstfail, firstfailJson } from '../cli/run-cli.js';
import { inChromium } from '../support/browser.js';
import { testWith } from '../support/needs.js';
import { temporaryFolder } from '../support/repository.js';

const folder = temporaryFolder();
const MARKUP = '"></pre></title></svg><script>document.title="ran"</script><img src=x.png>';
let demo: HuntResult;

beforeAll(async () => {
  demo = await firstfailJson('demo');
});

async function pageOf(name: string, content: object) {
  const [json, page] = [join(folder, `${name}.json`), join(folder, `${name}.html`)];
  writeFileSync(json, JSON.stringify(content));
  expect(await firstfail(['report', json, '--out', page])).toMatchObject({ exitCode: 0, stderr: '' });
  return pathToFileURL(page).href;
}

testWith('chromium')('the page works offline, by keyboard, in light and dark', async () => {
  const url = await pageOf('demo', demo);
  const requests = await inChromium({ colorScheme: 'light' }, async (page) => {
    await page.goto(url);
    expect(await page.locator('h2').first().innerText()).toContain(demo.findings[0]!.commits[0]!.slice(0, 8));
    expect(await page.getByRole('img').getAttribute('aria-label')).toMatch(/CULPRIT: fail \(run\)/);

    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    expect(await page.locator('details[open] ins').first().innerText()).toMatch(/^\+/);
    await page.keyboard.press('Tab');
    await page.keyboard.press('ArrowRight');
    const passes = demo.probes.filter(({ outcome }) => outcome === 'pass');
    expect(await page.locator('.probe:visible').count()).toBe(passes.length);
    await page.keyboard.press('Tab');
    await page.keyboard.press('Space');
    expect(await page.locator('.probe[open]').innerText()).toMatch(/checkout ok, \d+\.\d+ s.*run ok/s);

    const background = () => page.evaluate('getComputedStyle(document.body).backgroundColor');
    expect(await background()).toBe('rgb(255, 255, 255)');
    await page.emulateMedia({ colorScheme: 'dark' });
    expect(await background()).toBe('rgb(18, 22, 28)');
  });
  expect(requests).toEqual([url]);
});

testWith('chromium')('repository text stays text, with 5,000 probes', async () => {
  const texts = /^(?:subject|author|name|file|path|diff|log|message|failure|cause|detail)$/;
  const checkNames = demo.findings[0]!.checks!.map(({ name }) => name);
  const hostile: HuntResult = JSON.parse(JSON.stringify(demo), (key, value) =>
    texts.test(key) && !checkNames.includes(value) ? MARKUP : value,
  );
  hostile.findings[0]!.impact!.firstRelease = MARKUP;
  const probes = Array.from({ length: 5000 }, (_, index) => hostile.probes[index % hostile.probes.length]);
  const url = await pageOf('large', { ...hostile, probes, notes: [MARKUP] });
  const requests = await inChromium({}, async (page) => {
    await page.goto(url);
    expect(await page.locator('script, img').count()).toBe(0);
    expect(await page.locator('.probe').count()).toBe(5000);
    await page.locator('.probe summary').last().click();
    expect(await page.locator('.probe[open] pre').last().innerText()).toBe(MARKUP);
  });
  expect(requests).toEqual([url]);
});

testWith('chromium')("Mermaid parses and draws the comment's graph", async () => {
  const comment = renderComment(demo, { repositoryUrl: 'https://git.example/acme/shop' });
  const graph = /```mermaid\n(.*?)```/s.exec(comment)![1];
  await inChromium({}, async (page) => {
    await page.addScriptTag({ content: readFileSync('node_modules/mermaid/dist/mermaid.min.js', 'utf8') });
    await page.evaluate(
      `mermaid.render('graph', ${JSON.stringify(graph)}).then(({ svg }) => { document.body.innerHTML = svg; })`,
    );
    expect(await page.locator('.node').count()).toBe(demo.findings[0]!.picture!.length);
    expect(await page.locator('.node.culprit').textContent()).toContain('CULPRIT: fail (run)');
  });
});

test("the comment's visible part is about ten lines", () => {
  const comment = renderComment(demo, { repositoryUrl: 'https://git.example/acme/shop' });
  const visible = comment
    .replace(/<\/summary>.*?<\/details>|```\w*/gs, '')
    .split('\n')
    .filter(Boolean);
  expect(visible.length).toBeLessThanOrEqual(11);
  expect(visible.join('\n')).toMatch(/It lived for 42 days.*Fixes: \w{12} \("Convert prices/s);
});

test('a file that is no result is refused', async () => {
  const { exitCode, stderr } = await firstfail([
    'report',
    'package.json',
    '--out',
    join(folder, 'none.html'),
  ]);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining('not the output of find, survey or batch')]);
});
