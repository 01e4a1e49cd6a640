import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';

export function launchBrowser(): Promise<Browser> {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium',
    // No name resolves, so neither the browser nor a faulty page can reach beyond loopback.
    args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
  });
}

/** A tab that notes every address it asks for, and every error, which includes a breach of the page's policy. */
export async function openTab(browser: Browser, options: BrowserContextOptions = {}) {
  const page: Page = await browser.newPage({ timezoneId: 'UTC', viewport: { width: 1280, height: 860 }, ...options });
  const requests = new Set<string>();
  const errors: string[] = [];
  page.on('request', (request) => requests.add(request.url()));
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  return { page, requests, errors, dispose: () => page.close() };
}
