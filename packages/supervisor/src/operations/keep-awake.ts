import { spawn } from 'node:child_process';
import { toSpawn } from '@acca/platform/executables';
import { log } from '@acca/platform/log-file';
import { powerSection } from '@acca/platform/settings/operations';
import { readSection } from '@acca/platform/settings/read';
import { stayAwakeCommand } from '@acca/platform/wakefulness';
import { statusOf } from '@acca/protocol/session';
import { SECOND } from '@acca/protocol/time';
import { distinctUntilChanged, EMPTY, map, Observable, of, scan, switchMap, timer } from 'rxjs';
import type { Actor } from '../daemon';

/** So that the setting can be changed in the middle of a wait. */
const SETTING_CHECK_MS = 10 * SECOND;

const hold = new Observable<never>(() => {
  const [file, ...args] = stayAwakeCommand();
  const holder = spawn(...toSpawn(file, args, { stdio: ['pipe', 'ignore', 'ignore'] }));
  for (const emitter of [holder, holder.stdin]) emitter.on('error', () => {});
  holder.once('close', (code) => code && log('warn', 'The machine cannot be kept awake. Run acca doctor.'));
  return () => holder.stdin.end();
});

/** Keeps the machine awake, if the owner asked for that, while any session waits for a reset. */
export const keepAwake: Actor = ({ bus }) =>
  bus.sessions$
    .pipe(
      scan((waiting, session) => {
        if (['LIMIT_HIT', 'WAITING'].includes(statusOf(session))) waiting.add(session.id);
        else waiting.delete(session.id);
        return waiting;
      }, new Set<string>()),
      map((waiting) => waiting.size > 0),
      distinctUntilChanged(),
      switchMap((anyWaits) =>
        anyWaits ? timer(0, SETTING_CHECK_MS).pipe(map(() => readSection(powerSection).keep_awake)) : of(false),
      ),
      distinctUntilChanged(),
      switchMap((isWanted) => (isWanted ? hold : EMPTY)),
    )
    .subscribe();
