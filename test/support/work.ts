import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { CardStatus } from '@acca/protocol/work';
import type { CardDetail } from '@acca/protocol/work-views';
import { resolveCard } from '@acca/store/cards';
import { cardDetail } from '@acca/work/cards/views';
import { forThisTest } from './per-test';
import { ACCA, type Sandbox } from './sandbox';
import { SimulatedSandbox } from './simulated';
import { until } from './until';

export function gitIn(box: Sandbox, folder: string, ...args: string[]): string {
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  return execFileSync('git', [...identity, ...args], {
    cwd: folder,
    env: box.env,
    encoding: 'utf8',
    stdio: 'pipe',
  }).trim();
}

/** Makes the sandbox's project a repository with one commit, and puts acca on its user's PATH. */
export function withRepository<Box extends Sandbox>(box: Box): Box {
  writeFileSync(join(box.project, 'README.md'), 'A project.\n');
  gitIn(box, box.project, 'init', '--initial-branch=main');
  gitIn(box, box.project, 'add', '.');
  gitIn(box, box.project, 'commit', '-m', 'Begin');
  writeFileSync(join(box.folder('bin'), 'acca'), `#!/bin/sh\nexec '${process.execPath}' '${ACCA}' "$@"\n`, {
    mode: 0o755,
  });
  box.env.PATH = `${box.folder('bin')}:${box.env.PATH}`;
  // Codex runs its commands in a login shell, which sets the PATH afresh.
  writeFileSync(join(box.home, '.profile'), `PATH='${box.env.PATH}'\n`);
  return box;
}

/** A repository whose cards go to the simulated agent. The settings follow `[work]`. */
export function workshop(settings = ''): SimulatedSandbox {
  const box = withRepository(forThisTest(new SimulatedSandbox()));
  box.configure(`[work]\nagent = "simulated"\n${settings}`);
  return box;
}

export function cardIn(box: Sandbox, id: string): CardDetail | null {
  return box.read((db) => cardDetail(db, resolveCard(db, box.project, id)));
}

export function cardWhere(box: Sandbox, id: string, fits: (card: CardDetail) => unknown): Promise<CardDetail> {
  const look = () => {
    const card = cardIn(box, id);
    return card && fits(card) ? card : null;
  };
  return until(() => `card ${id} where ${fits} in ${JSON.stringify(cardIn(box, id))}\n${box.story()}`, look, 90_000);
}

export function cardReaches(box: Sandbox, id: string, status: CardStatus): Promise<CardDetail> {
  return cardWhere(box, id, (card) => card.status === status);
}

/** A line for a card that keeps its worker busy until `open` is called. */
export function gate(box: Sandbox, then = 'true'): { line: string; open(): void } {
  const path = join(box.root, 'gate');
  const line = `RUN while [ -d ${box.root} ] && [ ! -e ${path} ]; do sleep 0.1; done; ${then}`;
  return { line, open: () => writeFileSync(path, '') };
}

/** The cards in the order in which their workers started, and the most that were at work at once. */
export function shiftOf(box: Sandbox): { order: string[]; mostAtOnce: number } {
  const order: string[] = [];
  const working = new Set<string>();
  let mostAtOnce = 0;
  for (const { event } of box.events()) {
    if (event.type === 'attempt.ended') working.delete(event.attemptId);
    if (event.type !== 'attempt.started') continue;
    order.push(event.cardId);
    mostAtOnce = Math.max(mostAtOnce, working.add(event.attemptId).size);
  }
  return { order, mostAtOnce };
}
