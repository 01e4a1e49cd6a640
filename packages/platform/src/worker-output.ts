import { statePath } from './paths';

/** Where a worker's host copies its output until the attempt has ended. Without a stream, the folder. */
export function workerOutputPath(sessionId: string, stream: 'stdout' | 'stderr' | '' = ''): string {
  return statePath('workers', sessionId, stream);
}
