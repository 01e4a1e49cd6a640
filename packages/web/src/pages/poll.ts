import { SECOND } from '@acca/protocol/time';

const PATIENCE = 10 * SECOND;

export interface Feed<Data> {
  /** The last that arrived. */
  data: Data | null;
  /** Why it is out of date, if it is. */
  fault: string | null;
}

interface Polling<Data> {
  /** The command that serves the page. */
  command: string;
  everyMs: number;
  url(last: Data | null): string;
  merge?(last: Data, fresh: Data): Data;
  show(feed: Feed<Data>): void;
}

/** Asks for ever, one request at a time, and at once when the tab comes back into view. */
export async function poll<Data>({ command, everyMs, url, merge, show }: Polling<Data>): Promise<void> {
  let data: Data | null = null;
  let wake = (): void => {};
  document.addEventListener('visibilitychange', () => wake());
  for (;;) {
    const answer: Data | { error: string } = await fetch(url(data), { signal: AbortSignal.timeout(PATIENCE) })
      .then((response) => response.json())
      .catch(() => ({ error: `Nothing answers at this address. If it was stopped, run: ${command}` }));
    const fault = (answer as { error?: string }).error ?? null;
    if (!fault) data = data && merge ? merge(data, answer as Data) : (answer as Data);
    show({ data, fault });
    await new Promise<void>((resolve) => {
      wake = resolve;
      setTimeout(resolve, everyMs);
    });
  }
}
