import { checkChannels } from '../channels/check';
import type { Outcome } from './finding';

export async function checkEachChannel(): Promise<Outcome[]> {
  return (await checkChannels()).map(({ name, ok, detail, remedy }) => {
    const isUnused = ok && remedy !== null;
    return { check: name, status: isUnused ? 'skip' : ok ? 'ok' : 'fail', detail, remedy };
  });
}
