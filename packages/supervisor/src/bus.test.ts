import { readEvents } from '@acca/store/events';
import { expect, it } from 'vitest';
import { forThisTest } from '../../../test/support/per-test';
import { Recorder } from '../../../test/support/recorder';
import { Sandbox } from '../../../test/support/sandbox';

const started = (pid: number) => ({ actor: 'test', event: { type: 'daemon.started', pid } }) as const;
const recorder = () => forThisTest(new Recorder(forThisTest(new Sandbox()).state));

it('delivers an event only once it is stored, and in commit order even when a subscriber publishes', () => {
  const { bus, db } = recorder();
  const seen: [number, boolean][] = [];
  bus.on('daemon.started').subscribe(({ event }) => event.pid === 1 && bus.publish(started(2)));
  bus.on('daemon.started').subscribe(({ event, seq }) => {
    seen.push([event.pid, !db.$client.inTransaction && readEvents(db, { afterSeq: seq - 1 }, 1).length === 1]);
  });
  bus.publish(started(1));
  expect(seen).toEqual([
    [1, true],
    [2, true],
  ]);
});

it('stores and delivers nothing of a transaction that fails', () => {
  const { bus, db } = recorder();
  const seen: unknown[] = [];
  bus.commits$.subscribe((commit) => seen.push(commit));
  const failing = () => {
    bus.publish(started(1));
    throw new Error('refused');
  };
  expect(() => bus.transaction(failing)).toThrow('refused');
  expect([seen, readEvents(db, {}, 10)]).toEqual([[], []]);
});
