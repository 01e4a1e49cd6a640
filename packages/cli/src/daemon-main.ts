import { existsSync } from 'node:fs';
import { reportStart } from '@acca/platform/background';
import { explainFault } from '@acca/platform/faults';
import { serviceRecordPath } from '@acca/platform/paths';
import { serveDaemon } from './serve-daemon';

const SERVICE_PATIENCE_MS = 10_000;

/** An installed service gets the first chance, since its daemon is restarted after a crash. */
async function main(): Promise<void> {
  const service = existsSync(serviceRecordPath()) ? await import('@acca/platform/service/installed') : null;
  if (!(await service?.startThroughService(SERVICE_PATIENCE_MS))) await serveDaemon();
}

main().then(
  () => reportStart(),
  (error: unknown) => {
    reportStart(explainFault(error).message);
    process.exit(1);
  },
);
