import { declareCommand, LOCAL, returns } from '../command';
import { tokenField } from '../fields';
import type { Lease } from '../team';
import { projectFields } from './work';

export const leadCommand = declareCommand({
  name: 'lead',
  group: 'Team and knowledge',
  summary: "show or take the project's controller lease",
  details: `Once the lead has been taken, only its holder may dispatch, save a handoff,
record a batch or use lead run. Everyone can still read.`,
  fields: projectFields,
  callers: LOCAL,
});

export const leadTakeCommand = declareCommand({
  name: 'lead take',
  group: 'Team and knowledge',
  summary: 'become the controller, or renew the lease',
  details: `An agent under acca run has your lease only if you --share it with its session.

Example:
  acca lead take --for 2h --cap claude=2 --share api`,
  fields: {
    for: { kind: 'duration', help: 'how long the lease lasts (default 1h, at most 7d)' },
    cap: { kind: 'list', placeholder: 'agent=n', help: 'the most workers of an agent at once; repeat for others' },
    share: { kind: 'text', placeholder: 'session', help: "let this session's agent use the lease too" },
    token: tokenField,
    ...projectFields,
  },
  callers: LOCAL,
  result: returns<(Lease & { token: string; renewed: boolean; sharedWith: string | null }) | { lapsedAt: number }>(),
});

export const leadReleaseCommand = declareCommand({
  name: 'lead release',
  group: 'Team and knowledge',
  summary: 'give the lead up',
  fields: {
    off: { kind: 'flag', help: 'also end guarding, so that anyone may write again' },
    token: tokenField,
    ...projectFields,
  },
  callers: LOCAL,
  result: returns<Lease>(),
});

export const leadRunCommand = declareCommand({
  name: 'lead run',
  group: 'Team and knowledge',
  summary: 'run a command as the controller, one at a time',
  details: `The command is recorded before it starts, and acca exits with its exit code.
A run with no recorded end is never replayed, and blocks the next until cleared.

Example:
  acca lead run -- git push origin main`,
  fields: {
    command: { kind: 'list', positional: true, required: true, help: 'the program and its arguments' },
    token: tokenField,
    ...projectFields,
  },
  callers: LOCAL,
  passThrough: true,
});

export const leadClearCommand = declareCommand({
  name: 'lead clear',
  group: 'Team and knowledge',
  summary: 'clear a run that has no recorded end',
  fields: {
    id: { kind: 'text', positional: true, required: true, help: "the run's exact id" },
    why: { kind: 'text', required: true, placeholder: 'text', help: 'what you found that the run had done' },
    token: tokenField,
    ...projectFields,
  },
  callers: LOCAL,
  result: returns<{ id: string }>(),
});
