import { reportStart } from '@acca/platform/background';
import { explainFault } from '@acca/platform/faults';
import { serveDaemon } from './serve-daemon';

serveDaemon().then(
  () => reportStart(),
  (error: unknown) => {
    reportStart(explainFault(error).message);
    process.exit(1);
  },
);
