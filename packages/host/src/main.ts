import { reportStart } from '@acca/platform/background';
import { explainFault } from '@acca/platform/faults';
import { log } from '@acca/platform/log-file';
import { Host } from './host';

// The agent goes down with its host, so a fault in one errand is noted and the host carries on.
process.on('uncaughtException', (error) => log('error', `A host met a fault: ${error.stack}`));

async function main(hostId: string): Promise<void> {
  try {
    await new Host(hostId).start();
    reportStart();
  } catch (error) {
    reportStart(explainFault(error).message);
    process.exit(1);
  }
}

void main(process.argv[2] ?? '');
