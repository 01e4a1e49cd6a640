export interface Finding {
  check: string;
  /** `skip` is for what is not in use. */
  status: 'ok' | 'skip' | 'warn' | 'fail';
  detail: string;
  remedy: string | null;
}

/** It goes by the name of its check unless it has one of its own. */
export type Outcome = Omit<Finding, 'check'> & { check?: string };

export const REINSTALL = 'Install acca again, with the Node that you run it with.';

export function ok(detail: string): Outcome {
  return { status: 'ok', detail, remedy: null };
}

export function skip(detail: string, remedy: string | null = null): Outcome {
  return { status: 'skip', detail, remedy };
}

export function warning(detail: string, remedy: string): Outcome {
  return { status: 'warn', detail, remedy };
}

export function failure(detail: string, remedy: string): Outcome {
  return { status: 'fail', detail, remedy };
}

/** acca's errors give the cause in their first sentence and the next step in the rest. */
export function failureFrom(message: string): Outcome {
  const [, detail = message, remedy = 'Mend that, then run acca doctor again.'] =
    /^(.+?\.) ([A-Z].*)$/s.exec(message) ?? [];
  return failure(detail, remedy);
}
