import { READ_FAULTS, type ReadFault } from '@acca/protocol/usage';

/** What `probeUsage` throws when it can tell why it failed. */
export class UsageFault extends Error {
  override readonly name = 'UsageFault';

  constructor(
    readonly fault: ReadFault,
    /** How long the provider asks to be left alone. */
    readonly retryAfterMs: number = 0,
  ) {
    super(READ_FAULTS[fault]);
  }
}
