import { explainFault } from '@acca/platform/faults';
import { listen, type Site } from '@acca/web/server';
import { print, warn } from './output';

/** Serves the site for as long as the process lives. A fault goes to the terminal, since its message may hold a path. */
export async function serveSite(title: string, site: Site, port: number): Promise<void> {
  let lastFault = '';
  const url = await listen(site, port, (error) => {
    const { message } = explainFault(error);
    if (message !== lastFault) warn(message);
    lastFault = message;
  });
  print(`${title}: ${url}`, 'Press Ctrl+C to stop it.');
}
