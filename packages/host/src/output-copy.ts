import { appendFileSync, existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { STREAMS, type StreamId } from '@acca/platform/channel';
import { log } from '@acca/platform/log-file';
import { workerOutputPath } from '@acca/platform/worker-output';
import { messageOf } from '@acca/protocol/errors';

const MAX_BYTES = 8 * 1024 * 1024;
const KEPT_BYTES = 2 * 1024 * 1024;

/** Keeps the end of a worker's output, which holds its report. Other sessions have no folder for it and keep nothing. */
export function outputCopier(sessionId: string): (bytes: Buffer, stream: StreamId) => void {
  if (!existsSync(workerOutputPath(sessionId))) return () => {};
  return (bytes, stream) => {
    const path = workerOutputPath(sessionId, stream === STREAMS.main ? 'stdout' : 'stderr');
    try {
      appendFileSync(path, bytes, { mode: 0o600 });
      if (statSync(path).size > MAX_BYTES) writeFileSync(path, readFileSync(path).subarray(-KEPT_BYTES));
    } catch (error) {
      // The folder goes when the attempt ends. A full disk must not take the worker down either.
      if (existsSync(path)) log('warn', `A worker's output could not be kept: ${messageOf(error)}`);
    }
  };
}
