import { usageError } from '@acca/protocol/errors';
import { CHECK_RESULTS, type Evidence } from '@acca/protocol/team';
import { oneLine } from '@acca/protocol/text';
import { isoTime } from '@acca/protocol/time';
import { resolveCard } from '@acca/store/cards';
import { evidence } from '@acca/store/schema/team';
import * as z from 'zod/mini';
import type { Project } from '../project';
import { requireCommit } from './commits';
import type { Write } from './write';

export type Check = Omit<Evidence, 'card' | 'author' | 'at'>;

const MAX_DECLARED = 200;
const EXAMPLE = '[{"check": "e2e", "result": "passed", "commit": "3f2a9c1"}]';

const words = z.string('must be text').check(z.trim(), z.minLength(1, 'is empty'), z.maxLength(4096, 'is too long'));
const declaredChecks = z
  .array(
    z.object(
      {
        check: words,
        result: z.pipe(
          z.pipe(
            words,
            z.transform((text) => text.toLowerCase().replace(/[ _]/, '-')),
          ),
          z.enum(CHECK_RESULTS, `must be one of ${CHECK_RESULTS.join(', ')}`),
        ),
        // Results from elsewhere may be about any commit, so HEAD would be a guess.
        commit: words,
        dirty: z.optional(z.boolean('must be true or false')),
        source: z.optional(words),
      },
      'must be an object',
    ),
  )
  .check(z.minLength(1, 'is empty'), z.maxLength(MAX_DECLARED, `has more than ${MAX_DECLARED} results`));

export function recordChecks(write: Write, cardId: string | undefined, checks: Check[]): Evidence[] {
  const { db, project, caller, now, publish } = write;
  const card = cardId === undefined ? null : resolveCard(db, project, cardId).id;
  return checks.map((check) => {
    db.insert(evidence)
      .values({ project, card, ...check, author: caller.name, createdAt: now })
      .run();
    publish({ type: 'evidence.recorded', commit: check.commit, result: check.result, declared: check.declared });
    return { card, ...check, author: caller.name, at: isoTime(now) };
  });
}

/** The results in a file for `--declared`, each on a commit that exists. */
export async function readDeclared(project: Project, document: string): Promise<Check[]> {
  const { data, error } = declaredChecks.safeParse([parseJson(document)].flat());
  if (!data) {
    const [index, field] = error.issues[0]?.path ?? [];
    const place = index === undefined ? 'The list' : `Result ${Number(index) + 1}${field ? `: ${String(field)}` : ''}`;
    throw usageError(`${place} ${error.issues[0]?.message}. Nothing was recorded. Write it as: ${EXAMPLE}`);
  }
  const commits = new Map<string, string>();
  const checks: Check[] = [];
  for (const { check, result, commit: name, dirty = false, source = null } of data) {
    const commit = commits.get(name) ?? (await requireCommit(project, name));
    commits.set(name, commit);
    checks.push({ check, result, commit, dirty, source, exitCode: null, declared: true });
  }
  return checks;
}

function parseJson(document: string): unknown {
  try {
    return JSON.parse(document);
  } catch (error) {
    throw usageError(`The file is not JSON (${oneLine((error as Error).message)}). Write it as: ${EXAMPLE}`);
  }
}
