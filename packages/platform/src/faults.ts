import { AccaError, codeOf, messageOf } from '@acca/protocol/errors';
import { statePath, storePath } from './paths';

export const OTHER_NODE = `acca was installed for another Node than ${process.version}. Install it again with this one.`;

/** Any error as one sentence with a cause and a next step. */
export function explainFault(error: unknown): AccaError {
  if (error instanceof AccaError) return error;
  // drizzle wraps the driver's error in one that quotes the query and its values.
  const cause = error instanceof Error && error.cause instanceof Error ? error.cause : error;
  return new AccaError(sentenceFor(codeOf(cause) ?? '', messageOf(cause)));
}

function sentenceFor(code: string, message: string): string {
  if (message.includes('NODE_MODULE_VERSION')) return OTHER_NODE;
  if (/^(SQLITE_FULL|ENOSPC|EDQUOT)/.test(code)) {
    return `The disk that holds ${statePath()} is full. Free some space; nothing stored was lost.`;
  }
  if (/^SQLITE_(BUSY|LOCKED)/.test(code)) {
    return `Another program has locked ${storePath()}. Close it and try again.`;
  }
  if (/^SQLITE_(CORRUPT|NOTADB)/.test(code)) {
    return `${storePath()} is damaged and was left untouched. Run acca backup --restore FILE, or move it away to start afresh.`;
  }
  if (/^SQLITE_(IOERR|CANTOPEN|READONLY)/.test(code)) {
    return `${storePath()} cannot be written (${message}). Check the free space and permissions of its folder.`;
  }
  return `${message.split('\n')[0]?.replace(/\.$/, '')}. Run acca doctor to check this installation.`;
}
