import { type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { onPath } from './needs.js';

/** Runs `work` on a page that has no network. Resolves with every address that the page asked for. */
export async function inChromium(options: BrowserContextOptions, work: (page: Page) => Promise<void>) {
  const browser = await chromium.launch({ executablePath: onPath('chromium') });
  try {
    const page = await browser.newPage({ offline: true, ...options });
    page.setDefaultTimeout(120_000);
    const requests: string[] = [];
    page.on('request', (request) => requests.push(request.url()));
    await work(page);
    return requests;
  } finally {
    await browser.close();
  }
}
