import { declareCommand, LOCAL, returns } from '../command';
import { allField, LIST_PAGE, MAX_NOTE_LENGTH } from './knowledge';
import { projectFields } from './work';

const group = 'Team and knowledge';
const { json: _, ...placeFields } = projectFields;

export const inboxCommand = declareCommand({
  name: 'inbox',
  group,
  summary: 'read your mail, or send some to a worker or a teammate',
  fields: {
    state: {
      kind: 'text',
      choices: ['unread', 'acknowledged', 'archived'],
      help: 'which mail to show; unread if left out',
    },
    sent: { kind: 'flag', help: 'show the mail that you sent, and what became of it' },
    all: allField,
    ...projectFields,
  },
  callers: LOCAL,
  mcp: true,
});

export const inboxSendCommand = declareCommand({
  name: 'inbox send',
  group,
  summary: 'send mail, and print its id',
  fields: {
    to: { kind: 'text', positional: true, required: true, help: "the name of a person, a session or a worker's card" },
    text: {
      kind: 'text',
      positional: true,
      required: true,
      maxLength: MAX_NOTE_LENGTH,
      help: 'the message, or - to read stdin',
    },
    id: { kind: 'text', help: 'an id of your own, which makes a retry safe' },
    ...projectFields,
  },
  callers: LOCAL,
  mcp: true,
  result: returns<{ id: string; to: string; added: boolean }>(),
});

export const inboxAckCommand = declareCommand({
  name: 'inbox ack',
  group,
  summary: 'acknowledge your mail: by id, by time or all',
  fields: {
    ids: { kind: 'list', positional: true, placeholder: 'id', help: 'the messages' },
    since: { kind: 'text', placeholder: 'time', help: 'those sent from then on: a span such as 2h, or ISO 8601' },
    until: { kind: 'text', placeholder: 'time', help: 'those sent up to then' },
    all: { kind: 'flag', short: 'a', help: `the oldest ${LIST_PAGE} unread, which are those that acca inbox shows` },
    ...projectFields,
  },
  callers: LOCAL,
  mcp: true,
  result: returns<{ acknowledged: string[]; unread: number }>(),
});

export const inboxArchiveCommand = declareCommand({
  name: 'inbox archive',
  group,
  summary: 'archive your acknowledged mail; nothing is deleted',
  fields: {
    ids: { kind: 'list', positional: true, placeholder: 'id', help: 'the messages; all acknowledged if left out' },
    ...projectFields,
  },
  callers: LOCAL,
  mcp: true,
  result: returns<{ archived: number }>(),
});

export const mcpCommand = declareCommand({
  name: 'mcp',
  group,
  summary: 'offer the everyday work commands to an agent over MCP',
  details: `It speaks MCP on stdin and stdout. A dispatch through it waits for acca approve.

Example:
  claude mcp add acca -- acca mcp`,
  fields: placeFields,
  callers: LOCAL,
});
