import { declareCommand, LOCAL, PEOPLE, returns } from '../command';
import { type Fields, jsonField, tokenField, type ValuesOf } from '../fields';
import { CARD_MODES, CLOSED_STATUSES, HAND_STATUSES, OPEN_STATUSES } from '../work';
import type { BriefView, CardDetail, CardList, HandoffView, ReportView, WaitResult } from '../work-views';

export const MAX_TEXT_LENGTH = 50_000;

/** The exit code of a wait that gave up, as with timeout(1). */
export const TIMED_OUT = 124;

const MAX_NAME_LENGTH = 64;

export const projectFields = {
  directory: { kind: 'text', short: 'C', placeholder: 'dir', help: 'act on the project of this folder' },
  as: { kind: 'text', placeholder: 'name', maxLength: MAX_NAME_LENGTH, help: 'the name to act under' },
  json: jsonField,
} as const satisfies Fields;

export type ProjectInput = ValuesOf<typeof projectFields>;

const name = { kind: 'text', placeholder: 'name', maxLength: MAX_NAME_LENGTH } as const;
const sentence = { kind: 'text', placeholder: 'text' } as const;
const longText = { kind: 'text', placeholder: 'text', maxLength: MAX_TEXT_LENGTH } as const;
const cardField = { kind: 'text', positional: true, placeholder: 'id', help: "the card's id" } as const;

const cardFields = {
  title: { ...sentence, maxLength: 200, help: 'a short name for lists' },
  done: { ...sentence, help: 'what counts as done' },
  next: { ...sentence, help: 'the first thing to do' },
  files: { kind: 'list', placeholder: 'paths', help: 'its scope, as paths or globs from the project root' },
  to: { ...name, help: 'the assignee: a person, a worker or a worker profile' },
  priority: { kind: 'integer', placeholder: 'n', help: '0 to 99; the lowest goes first (default 5)' },
  lane: { ...name, help: 'a label to group cards by' },
  mode: { kind: 'text', choices: CARD_MODES, help: 'review cannot edit; manual is never dispatched' },
  after: { kind: 'list', placeholder: 'ids', help: 'cards whose work it needs' },
  worktree: { kind: 'text', placeholder: 'dir', help: 'work in this folder, not in a new worktree' },
} as const satisfies Fields;

export type CardInput = ValuesOf<typeof cardFields>;

export const handoffCommand = declareCommand({
  name: 'handoff',
  group: 'Work',
  summary: 'save the plan for the next conversation, or show it',
  details: `Under acca run, the agent gets it at the start and after compaction.
Alone, it shows the latest handoff.
Options without a plan change only those parts of the latest handoff.

Example:
  acca handoff "Move auth to sessions" --next "Port the login test"`,
  fields: {
    plan: { ...longText, positional: true, placeholder: 'plan', help: 'the plan, or - to read stdin' },
    next: { ...sentence, help: 'the next action' },
    keep: { ...sentence, kind: 'list', help: 'a hard constraint, which later plans inherit; repeatable' },
    pending: { ...sentence, help: 'open decisions' },
    verify: { kind: 'text', placeholder: 'command', help: 'how to check the work; acca does not run it' },
    token: tokenField,
    ...projectFields,
  },
  callers: LOCAL,
  mcp: true,
  result: returns<HandoffView | null>(),
});

export const briefCommand = declareCommand({
  name: 'brief',
  group: 'Work',
  summary: 'show the handoff, my card and the work in flight',
  fields: projectFields,
  callers: LOCAL,
  mcp: true,
  result: returns<BriefView>(),
});

export const taskListCommand = declareCommand({
  name: 'task list',
  group: 'Work',
  summary: 'list the open cards; acca task alone does the same',
  fields: {
    to: { ...name, help: "only this assignee's" },
    lane: { ...name, help: 'only this lane' },
    ready: { kind: 'flag', help: 'only queued cards that wait for no other' },
    status: { kind: 'text', choices: [...OPEN_STATUSES, ...CLOSED_STATUSES], help: 'only this status' },
    all: { kind: 'flag', short: 'a', help: 'include closed cards, and do not stop at 100' },
    ...projectFields,
  },
  callers: LOCAL,
  mcp: true,
  result: returns<CardList>(),
});

export const taskCommand = declareCommand({
  ...taskListCommand,
  name: 'task',
  summary: 'list the open cards, or add, show or change one',
  details: `Examples:
  acca task add "Write the changelog" --mode manual   a to-do for a person
  acca task show a                                    read a card and its report
  acca task set a --status completed                  tick it off
  acca task set a --status rejected                   drop it; none is deleted`,
  mcp: false,
});

export const taskAddCommand = declareCommand({
  name: 'task add',
  group: 'Work',
  summary: 'add a card',
  details: 'Example:\n  acca task add "Fix the flaky login test" --done "npm test passes"',
  fields: {
    text: { ...longText, positional: true, required: true, help: 'what to do, or - to read stdin' },
    id: { kind: 'text', help: 'its id (default: a for the first card, b for the second)' },
    ...cardFields,
    ...projectFields,
  },
  callers: LOCAL,
  mcp: true,
  result: returns<CardDetail>(),
});

export const taskShowCommand = declareCommand({
  name: 'task show',
  group: 'Work',
  summary: 'show a card with its report and attempts',
  fields: { card: { ...cardField, help: "the card's id; a worker may leave out its own" }, ...projectFields },
  callers: LOCAL,
  mcp: true,
  result: returns<CardDetail>(),
});

export const taskSetCommand = declareCommand({
  name: 'task set',
  group: 'Work',
  summary: 'change a card or its status',
  details: `An empty value clears a field. A change to what the worker would be told voids
a dispatch that has not started.`,
  fields: {
    card: { ...cardField, required: true },
    status: { kind: 'text', choices: HAND_STATUSES, help: 'a status, which no worker then changes' },
    text: { ...longText, help: 'what to do' },
    ...cardFields,
    ...projectFields,
  },
  callers: LOCAL,
  mcp: true,
  result: returns<CardDetail>(),
});

export const dispatchCommand = declareCommand({
  name: 'dispatch',
  group: 'Work',
  summary: 'queue cards for workers, each in its own worktree',
  details: `A card starts when capacity, quota and its dependencies allow. From inside a
session or through MCP, this is a request that waits for acca approve.

Example:
  acca dispatch a b --wait`,
  fields: {
    cards: { kind: 'list', positional: true, required: true, placeholder: 'id', help: "the cards' ids" },
    agent: { ...name, placeholder: 'profile', help: 'an agent, or a worker profile in config.toml' },
    model: { ...name, maxLength: 200, help: "the model, by the agent's own name for it" },
    effort: { ...name, placeholder: 'level', help: "the reasoning effort, by the agent's own name for it" },
    timeout: { kind: 'duration', help: 'the most time at work; limits do not count (default 4h)' },
    idleTimeout: { kind: 'duration', help: 'the longest time without output (default 30m)' },
    say: { ...longText, help: "continue the card's conversation with this text" },
    wait: { kind: 'flag', help: 'wait for the outcomes and print the reports' },
    dryRun: { kind: 'flag', help: 'print the prompt and the command, and start nothing' },
    token: tokenField,
    ...projectFields,
  },
  callers: LOCAL,
  mcp: true,
  result: returns<{ cards: CardDetail[] }>(),
});

export const waitCommand = declareCommand({
  name: 'wait',
  group: 'Work',
  summary: 'wait for workers and print their reports',
  details: `Exits 0 if all succeeded, 1 if one did not, and ${TIMED_OUT} at the time-out.`,
  fields: {
    cards: { kind: 'list', positional: true, placeholder: 'id', help: 'the cards; all in flight if left out' },
    any: { kind: 'flag', help: 'return at the first outcome' },
    timeout: { kind: 'duration', help: 'stop waiting after this long; the workers go on' },
    ...projectFields,
  },
  callers: LOCAL,
  mcp: true,
  result: returns<WaitResult>(),
});

export const reportCommand = declareCommand({
  name: 'report',
  group: 'Work',
  summary: "file a worker's final report",
  details: "Without one, a worker's last message is its report.",
  fields: {
    text: { ...longText, positional: true, help: 'the report, or - to read stdin' },
    unverified: { ...sentence, help: 'what was not checked' },
    blocked: { kind: 'flag', help: 'the work could not be finished' },
    card: { kind: 'text', placeholder: 'id', help: 'the card, when not run by its worker' },
    ...projectFields,
  },
  callers: LOCAL,
  mcp: true,
  result: returns<{ cardId: string; report: ReportView }>(),
});

export const approveCommand = declareCommand({
  name: 'approve',
  group: 'Work',
  summary: 'confirm a dispatch that an agent asked for',
  details: 'Read the exact prompt and command first with: acca task show ID',
  fields: {
    id: { kind: 'text', positional: true, required: true, help: "the request's id, or the card's" },
    deny: { kind: 'flag', help: 'turn the request down' },
    ...projectFields,
  },
  callers: PEOPLE,
  result: returns<CardDetail>(),
});
