/** A failure that a person can act on. Its message names the cause and the next step. */
export class AccaError extends Error {
  override readonly name = 'AccaError';

  constructor(
    message: string,
    readonly exitCode: number = 1,
  ) {
    super(message);
  }
}

export function usageError(message: string): AccaError {
  return new AccaError(message, 2);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | null)?.code;
}
