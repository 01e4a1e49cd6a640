import type { Caller } from '@acca/protocol/wire';

/** The host marks its agent's environment, and `acca mcp` its calls, which is how they are told from the owner's. */
export function localCaller(): Caller {
  const { ACCA_SESSION: sessionId, ACCA_MCP: throughMcp, ACCA_AS: name } = process.env;
  const cwd = currentFolder();
  if (sessionId) return { kind: 'agent', name: name || `session ${sessionId}`, sessionId, cwd };
  return throughMcp ? { kind: 'agent', name: name || 'agent', cwd } : { kind: 'owner', name: name || 'owner', cwd };
}

/** Undefined once the folder has been deleted, which most commands need not mind. */
function currentFolder(): string | undefined {
  try {
    return process.cwd();
  } catch {
    return undefined;
  }
}
