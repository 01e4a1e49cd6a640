import { ANYONE, declareCommand, LOCAL, PEOPLE, returns } from '../command';
import { jsonField, sessionField } from '../fields';
import type { LaunchRecord } from '../session';
import type { LocalSession } from '../views';

export const MAX_MESSAGE_LENGTH = 100_000;

const stopField = {
  kind: 'text',
  placeholder: 'id',
  help: 'act only if the session is still at this stop',
} as const;

export const runCommand = declareCommand({
  name: 'run',
  group: 'Everyday',
  summary: 'run an agent, and continue it after a usage limit',
  details: `Everything after the agent's name is the agent's. Ctrl+^ (Ctrl+6) detaches.

Examples:
  acca run claude
  acca run --name api claude --model opus
  git diff | acca run claude -p "review this"`,
  fields: {
    agent: { kind: 'text', positional: true, required: true, help: "an agent's name, or the path to one" },
    args: { kind: 'list', positional: true, help: "the agent's own arguments" },
    detach: { kind: 'flag', short: 'd', help: 'start in the background and print the id' },
    name: { kind: 'text', short: 'n', help: 'a name to use in place of the id' },
    ask: { kind: 'flag', help: 'at the reset, wait for acca resume-now' },
    shareOutput: { kind: 'flag', help: 'let Telegram /peek show this screen' },
    json: { kind: 'flag', help: 'with --detach, print the session as JSON' },
  },
  callers: LOCAL,
  passThrough: true,
});

export const attachCommand = declareCommand({
  name: 'attach',
  group: 'Everyday',
  summary: 'return to a session, reviving it if it ended',
  details: 'Ctrl+^ (Ctrl+6) detaches again.',
  fields: { session: sessionField },
  callers: LOCAL,
  result: returns<{ hostId: string; session: LocalSession }>(),
});

export const statusCommand = declareCommand({
  name: 'status',
  group: 'Everyday',
  summary: 'show usage, sessions and what happens next',
  fields: {
    watch: { kind: 'flag', short: 'w', help: 'keep it on screen, with keys to resume and cancel' },
    all: { kind: 'flag', short: 'a', help: 'include ended and archived sessions' },
    allHosts: { kind: 'flag', help: 'include the machines listed in config.toml' },
    json: jsonField,
  },
  callers: ANYONE,
});

export const logCommand = declareCommand({
  name: 'log',
  group: 'Everyday',
  summary: 'show what happened, and why',
  fields: {
    session: { ...sessionField, help: 'a name or the start of an id; all sessions if left out' },
    follow: { kind: 'flag', short: 'f', help: 'keep printing new events' },
    since: { kind: 'text', placeholder: 'time', help: 'a span such as 2h, or an ISO 8601 time' },
    all: { kind: 'flag', short: 'a', help: 'include routine events, and do not stop at the last 200' },
    json: { kind: 'flag', help: 'print every event as one line of JSON' },
  },
  callers: ANYONE,
});

export const resumeNowCommand = declareCommand({
  name: 'resume-now',
  group: 'Everyday',
  summary: 'try to continue a stopped session now',
  fields: { session: sessionField, stop: stopField, json: jsonField },
  callers: PEOPLE,
  result: returns<LocalSession>(),
});

export const cancelCommand = declareCommand({
  name: 'cancel',
  group: 'Everyday',
  summary: "drop the pending resume, and the agent's own",
  fields: { session: sessionField, stop: stopField, json: jsonField },
  callers: ANYONE,
  result: returns<LocalSession>(),
});

export const stopCommand = declareCommand({
  name: 'stop',
  group: 'Everyday',
  summary: 'end a session and its agent',
  fields: { session: sessionField, json: jsonField },
  callers: LOCAL,
  result: returns<LocalSession>(),
});

export const sendCommand = declareCommand({
  name: 'send',
  group: 'Everyday',
  summary: 'give a session a prompt, queued while it is limited',
  details: 'With one argument, that is the text and it goes to the only open session.',
  fields: {
    session: sessionField,
    text: { kind: 'text', positional: true, maxLength: MAX_MESSAGE_LENGTH, help: 'the prompt, or - to read stdin' },
    json: jsonField,
  },
  callers: PEOPLE,
  result: returns<{ messageId: string; outcome: 'delivered' | 'queued' | 'dropped'; session: LocalSession }>(),
});

export const peekCommand = declareCommand({
  name: 'peek',
  group: 'Look closer',
  summary: "print a session's screen",
  fields: { session: sessionField, json: jsonField },
  callers: ANYONE,
  result: returns<{ session: LocalSession; lines: string[] }>(),
});

export const explainCommand = declareCommand({
  name: 'explain',
  group: 'Look closer',
  summary: 'say what acca makes of a message given on stdin',
  details: 'Example:\n  pbpaste | acca explain --tool claude',
  fields: {
    tool: { kind: 'text', required: true, placeholder: 'agent', help: 'the agent that printed it' },
    now: { kind: 'text', placeholder: 'time', help: 'when it was printed, in ISO 8601' },
    json: jsonField,
  },
  callers: LOCAL,
});

export const demoCommand = declareCommand({
  name: 'demo',
  group: 'Look closer',
  summary: 'watch a limit, a wait and a resume with a simulated agent',
  fields: {
    wait: { kind: 'duration', help: 'how long the simulated limit lasts (default 10s)' },
    json: { kind: 'flag', help: 'print each status as one line of JSON' },
  },
  callers: LOCAL,
});

export const keepWaitCommand = declareCommand({
  name: 'keep-wait',
  group: 'Everyday',
  summary: 'keep the wait of a session whose agent was just quit',
  fields: { session: sessionField },
  callers: LOCAL,
  hidden: true,
  result: returns<LocalSession>(),
});

/** What `acca run` tells the daemon. It is no command-line syntax, so it is typed here and validated by its handler. */
export interface NewSession {
  name: string | null;
  tool: string;
  profile: string;
  cwd: string;
  launch: LaunchRecord;
  ask: boolean;
  headless: boolean;
  shareOutput: boolean;
}

export interface RegisterSession extends NewSession {
  id: string;
  hostId: string;
}

export const REGISTER_SESSION = 'session.register';

/** A host asks, for its agent, what acca has to tell it. The input is `{ moment }` and the reply is text or null. */
export const BRIEFING = 'session.briefing';
