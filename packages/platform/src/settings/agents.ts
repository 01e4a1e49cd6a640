import { declareSection, type Section, type SectionValues } from './section';

/** An agent of the user's own, or, with the first three settings alone, more wordings for a built-in one. */
export const agentSection = declareSection('agents.*', {
  limit_patterns: { kind: 'list', default: [], help: 'patterns for messages that mean a usage limit' },
  transient_patterns: { kind: 'list', default: [], help: 'patterns for passing faults, which are retried a few times' },
  ignore_patterns: { kind: 'list', default: [], help: 'patterns for messages that stop nothing; they are tried first' },
  command: { kind: 'text', help: "the program's name or path" },
  prompt_pattern: { kind: 'text', help: 'a pattern for the start of the row on which it takes a prompt' },
  footer_pattern: { kind: 'text', help: 'a pattern for the rows that it draws under its prompt' },
  busy_pattern: { kind: 'text', help: 'a pattern for a row that shows only while it works' },
  conversation_pattern: { kind: 'text', help: "a pattern whose first group is the conversation's id" },
  value_options: {
    kind: 'list',
    default: [],
    help: 'options that take one value, which is no secret and may be stored',
  },
  switches: { kind: 'list', default: [], help: 'options that take no value' },
  resume_args: { kind: 'list', default: [], help: 'the arguments that resume a conversation; {id} stands for its id' },
  headless_args: {
    kind: 'list',
    default: [],
    help: 'the arguments of a run with no prompt; {prompt} stands for the text',
  },
});

export type AgentSettings = SectionValues<typeof agentSection.settings>;

export const agentSections: Section[] = [agentSection];
