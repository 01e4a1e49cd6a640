import { declareCommand, LOCAL, returns } from '../command';
import { tokenField } from '../fields';
import type { Batch } from '../team';
import { allField } from './knowledge';
import { projectFields } from './work';

export const verifyCommand = declareCommand({
  name: 'verify',
  group: 'Team and knowledge',
  summary: 'run a check, and bind its result to the commit',
  details: `With a card, the check runs in the card's worktree unless -C names a folder.
With no command, it lists the evidence. It exits 1 unless the check passed.

Examples:
  acca verify -- npm test
  acca verify login -- npm test
  acca verify --declared ci.json
    [{"check": "e2e", "result": "passed", "commit": "3f2a9c1", "source": "CI"}]`,
  fields: {
    card: { kind: 'text', positional: true, placeholder: 'id', help: 'the card that is checked' },
    command: { kind: 'list', positional: true, help: 'after --, the program and its arguments' },
    declared: { kind: 'text', placeholder: 'file', help: 'record results from elsewhere, given as JSON; - is stdin' },
    all: allField,
    ...projectFields,
  },
  callers: LOCAL,
});

export const taskMergedCommand = declareCommand({
  name: 'task merged',
  group: 'Work',
  summary: 'record that cards were merged, with the evidence',
  details: `Git is only read: merge first, then record it. With no card, it lists batches.
A batch with gaps in its evidence needs --why or --decision.`,
  fields: {
    ids: { kind: 'list', positional: true, placeholder: 'id', help: 'the cards in the batch' },
    commit: { kind: 'text', help: 'the result of the merge (default HEAD)' },
    base: { kind: 'text', placeholder: 'commit', help: 'the baseline (default: where the cards started)' },
    batch: { kind: 'text', placeholder: 'id', help: 'an id for the batch' },
    metric: { kind: 'list', placeholder: 'key=value', help: 'a figure to keep; repeat for more' },
    why: { kind: 'text', placeholder: 'text', help: 'why it is merged over its gaps' },
    decision: { kind: 'text', placeholder: 'id', help: 'the approved decision that allows its gaps' },
    token: tokenField,
    all: allField,
    ...projectFields,
  },
  callers: LOCAL,
  result: returns<Batch & { added: boolean }>(),
});
