import { basename } from 'node:path';
import { wordsOf } from '@acca/agents/arguments';
import { template } from '@acca/agents/workers/template';
import { sha256 } from '@acca/platform/digest';
import type { Environment } from '@acca/platform/environment';
import { statePath } from '@acca/platform/paths';
import type { InputOf } from '@acca/protocol/command';
import type { dispatchCommand } from '@acca/protocol/commands/work';
import { AccaError, usageError } from '@acca/protocol/errors';
import type { Session } from '@acca/protocol/session';
import type { Caller } from '@acca/protocol/wire';
import { type Attempt, type Card, isOpen } from '@acca/protocol/work';
import type { DispatchPlan } from '@acca/protocol/work-views';
import { attemptsOf, currentAttempt } from '@acca/store/attempts';
import { resolveCards } from '@acca/store/cards';
import type { Database } from '@acca/store/database';
import { getSession } from '@acca/store/sessions';
import { cleaned } from '../cards/input';
import { isFolder, type Project, projectFor } from '../project';
import { launchFor, type WorkerLaunch } from './launch';
import { chooseProfile, type Profile } from './profiles';
import { fingerprintOf, promptFor } from './prompt';

export type DispatchInput = InputOf<typeof dispatchCommand>;

const MAX_PROMPT_BYTES = 1_000_000;

/** Linux refuses an argument of 128 KiB. */
const MAX_ARGUMENT_BYTES = 120_000;

export interface Plan extends Pick<Attempt, 'folder' | 'branch' | 'origin' | 'fingerprint' | 'continues' | 'choice'> {
  card: Card;
  profile: Profile;
  launch: WorkerLaunch;
  prompt: string;
  shown: DispatchPlan;
}

interface Dispatcher {
  input: DispatchInput;
  caller: Caller;
  env: Environment;
  project: Project;
}

/** Works out all that a dispatch would do, and changes nothing. `--dry-run` prints the same plans. */
export function planDispatch(
  db: Database | null,
  input: DispatchInput,
  caller: Caller,
  env: Environment,
): Promise<Plan[]> {
  const project = projectFor(input, caller);
  const cards = cardsNamed(db, project.root, input.cards);
  if (!db || cards.length === 0) throw usageError('Name the cards to dispatch. List them with: acca task');
  return Promise.all(cards.map((card) => planCard(db, card, { input, caller, env, project })));
}

function cardsNamed(db: Database | null, project: string, words: string[]): Card[] {
  try {
    return resolveCards(db, project, words);
  } catch (error) {
    if (!(error instanceof AccaError) || !words.some((word) => /\w \w/.test(word))) throw error;
    throw usageError('A dispatch takes the ids of cards, not their text. Add the card first: acca task add "TEXT"');
  }
}

async function planCard(db: Database, card: Card, { input, caller, env, project }: Dispatcher): Promise<Plan> {
  refuseUndispatchable(card, project);
  const last = currentAttempt(db, card);
  const isSaying = input.say !== undefined;
  // An attempt that never started still says what its dispatcher wanted.
  const before = isSaying ? last : attemptsOf(db, card).findLast(({ approvedBy }) => approvedBy !== null);
  const usual = before?.choice.agent ?? before?.worker;
  const profile = await chooseProfile(input.agent ?? (isSaying ? usual : undefined), card, usual, env);
  const { agent, model, effort } = { ...(before?.worker === profile.name && before.choice), ...input };
  const { adapter } = profile;
  const folder = card.worktree ?? ownWorktree(card);
  const branch = card.worktree ? null : `acca/${card.id}`;
  const launch = launchFor({ profile, card, folder, checkout: project.checkout, model, effort, caller, env });
  const earlier = isSaying ? conversationOf(db, card, last, { profile, folder, launch }) : null;
  const fingerprint = fingerprintOf(db, card);
  const prompt = isSaying
    ? followUp(db, card, input.say ?? '', last?.fingerprint !== fingerprint)
    : promptFor(db, card);
  const flags = wordsOf(adapter.lastingFlags(launch.args));
  const { args, stdin } = adapter.resumeCommand({ flags, conversationId: earlier?.conversationId ?? null, prompt });
  refuseOversized(card, prompt, stdin === undefined ? MAX_ARGUMENT_BYTES : MAX_PROMPT_BYTES);
  const shown = {
    ...{ cardId: card.id, worker: profile.name, folder, branch, prompt },
    command: [launch.command, ...args],
    variables: launch.settings,
    promptOnStdin: stdin !== undefined,
    canContinue: adapter !== template,
  };
  const place = { folder, branch, origin: project.checkout, continues: earlier?.id ?? null };
  return { ...place, card, profile, launch, prompt, fingerprint, shown, choice: { agent, model, effort } };
}

function ownWorktree({ project, id }: Card): string {
  return statePath('worktrees', `${basename(project).replace(/^\./, '')}-${sha256(project).slice(0, 8)}`, id);
}

function refuseUndispatchable(card: Card, project: Project): void {
  const { id, worktree } = card;
  if (card.mode === 'manual') {
    throw new AccaError(`Card ${id} is a checklist item. To give it to a worker: acca task set ${id} --mode edit`);
  }
  if (!isOpen(card)) {
    const remedy = card.status === 'merged' ? 'Add a new card.' : `To reopen it: acca task set ${id} --status queued`;
    throw new AccaError(`Card ${id} is ${card.status}. ${remedy}`);
  }
  if (worktree !== null && !isFolder(worktree)) {
    throw new AccaError(
      `The worktree of card ${id} is missing: ${worktree}. Put it back, or for a new one: acca task set ${id} --worktree ""`,
    );
  }
  if (worktree === null && !project.isRepository) {
    throw new AccaError(
      `${project.root} is not a Git repository, so card ${id} cannot have a worktree. Run git init and commit, ` +
        `or let the worker edit this very folder: acca task set ${id} --worktree .`,
    );
  }
}

/** The session that `--say` goes on with: same agent, same account, same folder, or not at all. */
function conversationOf(
  db: Database,
  { id }: Card,
  last: Attempt | null,
  { profile, folder, launch }: Pick<Plan, 'profile' | 'folder' | 'launch'>,
): Session {
  const refusal = (cause: string) => new AccaError(`${cause} To start a new one, leave out --say: acca dispatch ${id}`);
  const session = last && getSession(db, last.sessionId);
  if (profile.adapter === template) {
    throw refusal(`The worker ${profile.name} is an argv template, which cannot continue a conversation.`);
  }
  if (!session?.conversationId) throw refusal(`Card ${id} has no conversation to continue.`);
  if (session.tool !== profile.adapter.id || session.profile !== profile.adapter.profileOf(launch.env)) {
    throw refusal(`The conversation of card ${id} belongs to another agent or account (${session.tool}).`);
  }
  if (session.cwd !== folder || !isFolder(folder)) {
    throw refusal(`The worktree that card ${id} was worked in is missing or is no longer the card's: ${session.cwd}.`);
  }
  const from = { conversationId: session.conversationId, cursor: session.cursor };
  const inert = { hookCommand: () => [], report() {}, briefing: async () => null };
  const watcher = profile.adapter.watch({ ...inert, cwd: folder, env: launch.env, headless: true, folder, from });
  const isKept = watcher.canResume();
  watcher.close();
  if (isKept === false) throw refusal(`The agent no longer has the conversation of card ${id}.`);
  return session;
}

/** The conversation already holds the rules and the card, so they go again only if they have changed. */
function followUp(db: Database, card: Card, say: string, hasChanged: boolean): string {
  const text = cleaned(say);
  if (text === null) throw usageError('--say is empty. Give the text to send.');
  return hasChanged ? `${promptFor(db, card)}\n\n## Message\n\n${text}` : text;
}

function refuseOversized({ id }: Card, prompt: string, most: number): void {
  if (Buffer.byteLength(prompt) <= most) return;
  throw new AccaError(
    `The prompt of card ${id} is over the ${most} bytes that its worker can take, and is never cut. Shorten the card or the rules.`,
  );
}
