import { readSection } from '@acca/platform/settings/read';
import { workSection } from '@acca/platform/settings/work';
import { accountOf, hasEnded } from '@acca/protocol/session';
import type { Attempt, Hold } from '@acca/protocol/work';
import { cardOf, currentAttempt } from '@acca/store/attempts';
import type { Database } from '@acca/store/database';
import { getSession } from '@acca/store/sessions';
import { unmetDependencies } from '../cards/dependencies';
import { capacityOf } from '../dispatch/profiles';
import { agentCaps } from '../team/lead';
import { type QuotaHold, quotaHold } from './quota';

/** Says, for one look at the queue, what keeps each attempt from starting. */
export class Slots {
  private readonly settings = readSection(workSection);
  private readonly quotas = new Map<string, QuotaHold>();
  private readonly capacities = new Map<string, number>();

  constructor(
    private readonly db: Database,
    private readonly occupants: Attempt[],
  ) {}

  take(attempt: Attempt): void {
    this.occupants.push(attempt);
  }

  isEmpty(): boolean {
    return this.occupants.length === 0;
  }

  /** The first reset among the accounts that were asked about. */
  nextReset(): number {
    return Math.min(...[...this.quotas.values()].map(({ until }) => until));
  }

  holdOf(attempt: Attempt): Hold | null {
    const { db, occupants, settings } = this;
    if (unmetDependencies(db, cardOf(db, attempt)).length > 0) return 'dependency';
    const quota = once(this.quotas, accountOf(attempt), () => quotaHold(db, attempt, settings.allow_overage));
    if (quota.hold) return quota.hold;
    const capacity = once(this.capacities, attempt.worker, () => capacityOf(attempt.worker));
    if (settings.capacity <= 0 || capacity <= 0) return 'paused';
    const alike = occupants.filter(({ worker }) => worker === attempt.worker);
    if (occupants.length >= settings.capacity || alike.length >= capacity) return 'capacity';
    if (this.isAtCap(attempt)) return 'cap';
    return this.isFolderInUse(attempt) ? 'folder' : null;
  }

  private isAtCap(attempt: Attempt): boolean {
    const ofProject = this.occupants.filter(({ project }) => project === attempt.project);
    return Object.entries(agentCaps(this.db, attempt.project)).some(([name, most]) => {
      const counts = ({ tool, worker }: Attempt): boolean => [tool, worker.toLowerCase()].includes(name.toLowerCase());
      return counts(attempt) && ofProject.filter(counts).length >= most;
    });
  }

  // The session of an ended attempt can have been given more to do with `acca send`.
  private isFolderInUse(attempt: Attempt): boolean {
    const last = currentAttempt(this.db, { project: attempt.project, id: attempt.cardId });
    const session = last && getSession(this.db, last.sessionId);
    return (session !== null && !hasEnded(session)) || this.occupants.some(({ folder }) => folder === attempt.folder);
  }
}

function once<Value>(known: Map<string, Value>, key: string, find: () => Value): Value {
  if (!known.has(key)) known.set(key, find());
  return known.get(key) as Value;
}
