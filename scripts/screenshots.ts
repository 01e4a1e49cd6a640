// `npm run screenshots` takes the pictures in docs/images/ from the built acca, showing a made-up day.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { identify } from '@acca/platform/processes';
import { launchBrowser, openTab } from '../test/support/browser';
import { Recorder } from '../test/support/recorder';
import { recordSampleDay } from '../test/support/sample-day';
import { ROOT, Sandbox } from '../test/support/sandbox';
import { serve } from '../test/support/web';

const user = new Sandbox();
const browser = await launchBrowser();
try {
  recordSampleDay(new Recorder(user.state), Date.now());
  const monitor = await serve(user, ['web', '--port', '0']);
  const inspector = await serve(user, ['inspect', 'api-refactor']);
  // A real daemon would find that these sessions have no agents, and end them.
  writeFileSync(join(user.state, 'daemon.json'), JSON.stringify(identify(monitor.child.pid ?? 0)));

  const { page } = await openTab(browser, { viewport: { width: 1100, height: 600 } });
  await page.goto(monitor.url);
  await page.locator('main').waitFor();
  await page.screenshot({ path: join(ROOT, 'docs/images/monitor.png'), fullPage: true });

  await page.setViewportSize({ width: 1280, height: 860 });
  await page.goto(inspector.url);
  await page.getByRole('option', { name: 'Holding' }).click();
  await page.screenshot({ path: join(ROOT, 'docs/images/inspector.png') });
} finally {
  await browser.close();
  await user.dispose();
}
