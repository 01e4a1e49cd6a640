import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { HOUR, MINUTE } from '@acca/protocol/time';
import { saveAccount, saveUsage } from '@acca/store/usage';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { launchBrowser, openTab } from '../support/browser';
import { forThisTest } from '../support/per-test';
import { PRIVATE, Recorder } from '../support/recorder';
import { recordSampleDay } from '../support/sample-day';
import { Sandbox } from '../support/sandbox';
import { SimulatedSandbox } from '../support/simulated';
import { ask, serve } from '../support/web';
import { gate, workshop } from '../support/work';

const HTML_NAME = '</script><img src=/x onerror="document.title=1"><!--';

let browser: Browser;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser.close());

async function visit(url: string, options?: BrowserContextOptions) {
  const tab = forThisTest(await openTab(browser, options));
  await tab.page.goto(url);
  await tab.page.locator('main').waitFor();
  return tab;
}

function sampleDay() {
  const user = forThisTest(new Sandbox());
  const recorder = forThisTest(new Recorder(user.state));
  recordSampleDay(recorder, Date.now());
  return { user, recorder };
}

function shows(page: Page, text: string | RegExp): Promise<void> {
  return page.getByText(text).first().waitFor();
}

function litParts(page: Page, mark: 'current' | 'taken'): Promise<string[]> {
  return page.locator(`.diagram .${mark}`).evaluateAll((parts) => parts.map(({ id }) => id).sort());
}

describe('the monitor', () => {
  test('goes by itself from empty through a real limit and resume, with a name in HTML shown as text', async () => {
    const user = forThisTest(new SimulatedSandbox());
    const { url } = await serve(user, ['web', '--port', '0']);
    const { page, requests, errors } = await visit(url);
    for (const text of ['Nothing is running', 'No usage readings yet', 'No sessions', 'Nothing has happened yet']) {
      await shows(page, text);
    }
    expect(await page.getByRole('alert').count()).toBe(0);

    const id = await user.startLimited(3600, ['--name', HTML_NAME, 'simulated', 'the task']);
    await shows(page, /^Continues at/);
    await shows(page, 'Daemon running');
    expect(await page.title()).toBe('1 session waiting · acca');
    expect(await page.locator('.session h3').textContent()).toBe(HTML_NAME);

    user.allow();
    await user.ok(['resume-now', id]);
    await shows(page, '1 resume by acca');
    await shows(page, 'Resumed by acca');
    expect(await page.locator('img').count()).toBe(0);
    expect([...requests]).toEqual([url, `${url}api/status`]);
    expect(errors).toEqual([]);
  });

  test('shows usage, the forecast and timelines, puts first what needs a person, and warns of a missing daemon', async () => {
    const { user, recorder } = sampleDay();
    const account = { tool: 'antigravity', profile: '/profile' };
    const lapsed = { window: 'five_hour', usedPercent: 60, resetsAt: Date.now() - HOUR };
    saveUsage(recorder.db, account, [lapsed], Date.now() - 2 * HOUR);
    saveAccount(recorder.db, account, { fault: 'offline' });
    const { page, errors } = await visit((await serve(user, ['web', '--port', '0'])).url);
    const windows = await page.locator('.window').allTextContents();
    expect(windows[0]).toMatch(/claude 5-hour84%Resets in 1h \d\dmAt this rate, limit in about \d+ min/);
    expect(windows[2]).toMatch(/codex 5-hour100%.*used up.*Last read 1h/);
    expect(windows[3]).toMatch(/unknownReset 1h \d\dm ago.*out of reach/);
    expect(windows.slice(4)).toEqual(['opencodeunknownNothing has been read yet']);
    expect(await page.getByRole('img', { name: /^Recent use, from \d+% to 84%/ }).count()).toBe(1);
    expect(await page.locator('.session h3').allTextContents()).toEqual(['docs-site', 'db-migration', 'api-refactor']);
    expect(await page.locator('.session').last().locator('.track .waiting').count()).toBe(2);
    expect(await page.locator('.totals').last().textContent()).toMatch(/working · 5h 06m waiting · 4m 00s blocked$/);
    expect(await page.getByRole('alert').textContent()).toContain('acca daemon start');
    expect(errors).toEqual([]);
  });

  test('lists the cards that need a person by id, without their text or project', async () => {
    const user = forThisTest(new Sandbox());
    for (const [id, status] of Object.entries({ 'fix-login': 'blocked', 'add-search': 'ready-for-review' })) {
      await user.ok(['task', 'add', `${PRIVATE} text`, '--id', id]);
      await user.ok(['task', 'set', id, '--status', status]);
    }
    const { url } = await serve(user, ['web', '--port', '0']);
    const { page } = await visit(url);
    expect(await page.locator('.work li').allTextContents()).toEqual(['Blockedfix-login', 'To reviewadd-search']);
    const { body } = await ask(`${url}api/status`);
    for (const secret of [PRIVATE, user.root]) expect(body).not.toContain(secret);
  });

  test('says why a card is queued, and how to judge one that an agent asked for', async () => {
    const user = workshop('capacity = 1');
    for (const text of [gate(user).line, 'second', 'third']) await user.ok(['task', 'add', text]);
    await user.ok(['dispatch', 'a', 'b']);
    await user.ok(['dispatch', 'c'], { env: { ACCA_SESSION: 'abc' } });
    const { page } = await visit((await serve(user, ['web', '--port', '0'])).url);
    await shows(page, 'Waits for a free slot.');
    await shows(page, '1 active · 1 queued · 1 to approve');
    expect(await page.locator('.work li').allTextContents()).toEqual([
      expect.stringMatching(/^To approvecAn agent asks.*acca task show c$/),
      'QueuedbWaits for a free slot.',
    ]);
  });

  test('marks its data as stale while the server is gone, recovers, and keeps the focus throughout', async () => {
    const { user } = sampleDay();
    const server = await serve(user, ['web', '--port', '0']);
    const { page } = await visit(server.url);
    await page.keyboard.press('Tab');
    server.child.kill();
    await shows(page, /^Not updated since/);
    expect(await page.title()).toBe('Not connected · acca');
    expect(await page.locator('.stale .session').count()).toBe(3);
    await serve(user, ['web', '--port', server.port]);
    await page.locator('main:not(.stale)').waitFor();
    expect(await page.locator('.events:focus').count()).toBe(1);
  });
});

describe('the inspector', () => {
  test('follows a live session, and stays put once a step is chosen', async () => {
    const user = forThisTest(new SimulatedSandbox());
    const id = await user.startLimited(3600);
    const { url } = await serve(user, ['inspect']);
    const { page, requests, errors } = await visit(url);
    await page.locator('[id="state:stopped.waiting"].current').waitFor();
    await shows(page, 'Live');

    await page.getByRole('option', { name: 'Usage limit hit' }).click();
    user.allow();
    await user.ok(['resume-now', id]);
    await page.getByRole('option', { name: 'Resumed by acca' }).waitFor();
    expect(await litParts(page, 'current')).toEqual(['arrow:active:stopped.limitHit', 'state:stopped.limitHit']);
    expect(await litParts(page, 'taken')).not.toContain('state:active.resumed');

    await page.keyboard.press('End');
    await page.locator('[id="state:active.resumed"].current').waitFor();
    expect(await litParts(page, 'taken')).toContain('arrow:stopped.waiting:stopped.delivering');
    expect([...requests].filter((address) => !address.startsWith(`${url}api/trace?`))).toEqual([url]);
    expect(errors).toEqual([]);
  });

  test('a saved file steps by keyboard, finds a mismatch, shows a name in HTML as text and asks for nothing', async () => {
    const user = forThisTest(new Sandbox());
    const recorder = forThisTest(new Recorder(user.state));
    const start = Date.now() - 5 * HOUR;
    const session = recorder.session('aaaa', start, { name: HTML_NAME }).works(start);
    session
      .waits(start + HOUR, start + 2 * HOUR)
      .resumes(start + 2 * HOUR, MINUTE)
      .ends(start + 3 * HOUR);
    recorder.db.$client.exec("update events set state_after = 'stopped.held' where type = 'probe.finished'");
    await user.ok(['inspect', '--out', 'report.html']);
    const url = pathToFileURL(join(user.project, 'report.html')).href;
    const { page, requests, errors } = await visit(url);
    const detail = page.getByRole('region', { name: 'Selected step' });
    expect(await page.locator('h1').textContent()).toBe(HTML_NAME);
    expect(await litParts(page, 'current')).toContain('state:exited');

    await page.getByRole('button', { name: 'Next mismatch' }).press('Enter');
    await detail.getByText('The chart leads to stopped.delivering, but the record has stopped.held.').waitFor();
    await page.keyboard.press('ArrowDown');
    await detail.getByText('A dialog needs your answer').waitFor();
    await detail.getByText('Whole context').click();
    expect(await detail.textContent()).toMatch(/Sent byhost.*reasonnonedialog.*procStatealive.*stop\.causelimit/);

    await page.getByLabel('Routine events').check();
    await page.getByRole('option', { name: 'Watching the conversation' }).click();
    await detail.getByText('Ignored.').waitFor();
    expect(await page.locator('img').count()).toBe(0);
    expect([...requests]).toEqual([url]);
    expect(errors).toEqual([]);
  });
});

test.each([['web'], ['inspect', 'long']])(
  'acca %s fits a small phone, and follows the colour scheme',
  async (...command) => {
    const { user, recorder } = sampleDay();
    recorder.session('long', Date.now(), { name: 'W'.repeat(64) }).stops(Date.now(), 'login');
    const { url } = await serve(user, [...command, '--port', '0']);
    const { page } = await visit(url, { viewport: { width: 320, height: 640 } });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    const redOfBackground = () =>
      page.evaluate(() => Number(/\d+/.exec(getComputedStyle(document.body).backgroundColor)));
    expect(await redOfBackground()).toBeGreaterThan(200);
    await page.emulateMedia({ colorScheme: 'dark' });
    expect(await redOfBackground()).toBeLessThan(50);
  },
);
