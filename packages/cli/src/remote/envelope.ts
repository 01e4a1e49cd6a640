/**
 * What one acca asks of another. It never passes through the other machine's shell as text, so nothing in it needs
 * quoting, whether that shell is bash, fish or cmd.exe.
 */
export interface Envelope {
  args: string[];
  folder?: string;
  env: Record<string, string>;
  /** The lead token travels in `TOKEN_CARRIER`. */
  hasCarriedToken?: boolean;
}

/** Followed by the length of the envelope, which comes first on stdin, where no process list shows it. */
export const RELAYED = '--relayed';

/** Followed by the envelope in base64, since a terminal would echo its stdin. */
export const RELAYED_TERMINAL = '--relayed-terminal';

export const CARRIED_VARIABLES = ['ACCA_AS', 'ACCA_LEAD_TOKEN', 'ACCA_SESSION', 'ACCA_MCP', 'NO_COLOR'];

/** The stock sshd of Ubuntu, Debian and macOS accepts variables named LC_*, and no others. */
export const TOKEN_CARRIER = 'LC_ACCA_LEAD_TOKEN';
