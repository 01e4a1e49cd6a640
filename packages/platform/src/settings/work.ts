import { declareSection, type Section } from './section';

export const workSection = declareSection('work', {
  agent: { kind: 'text', help: 'the worker profile for a dispatch that names none (default: the first agent on PATH)' },
  capacity: { kind: 'integer', default: 4, help: 'the most workers at once, over all projects; 0 pauses the queue' },
  timeout: { kind: 'duration', default: '4h', help: "a worker's most time at work; 0s for no bound" },
  idle_timeout: { kind: 'duration', default: '30m', help: "a worker's longest time without output; 0s for no bound" },
  allow_overage: { kind: 'flag', default: false, help: 'start workers while their account runs on paid overage' },
  agents_may_dispatch: {
    kind: 'list',
    default: [],
    help: "folders of the projects in which an agent's dispatch needs no approval",
  },
});

export const workerSection = declareSection('workers.*', {
  agent: { kind: 'text', help: "an agent's name or the path to one (default: the profile's own name)" },
  model: { kind: 'text', help: "the model, by the agent's own name for it" },
  effort: { kind: 'text', help: "the reasoning effort, by the agent's own name for it" },
  args: { kind: 'list', default: [], help: 'extra flags for the agent, such as wider permissions' },
  argv: { kind: 'list', help: 'any command in place of an agent, with {prompt}, {model}, {effort}, {card}, {folder}' },
  capacity: { kind: 'integer', default: 2, help: 'the most workers of this profile at once' },
  timeout: { kind: 'duration', help: 'overrides work.timeout' },
  idle_timeout: { kind: 'duration', help: 'overrides work.idle_timeout' },
});

export const workSections: Section[] = [workSection, workerSection];
