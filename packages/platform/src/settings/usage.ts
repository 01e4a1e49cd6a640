import { declareSection } from './section';

export const usageSection = declareSection('usage', {
  status_line: {
    kind: 'flag',
    default: true,
    help: "read usage from the agent's status line, beside your own status line",
  },
  check_every: {
    kind: 'duration',
    default: '10m',
    help: 'how often an account that is in use or waiting is asked for its usage',
  },
  oauth: {
    kind: 'flag',
    default: false,
    help: "also ask the provider's undocumented usage endpoint, with the agent's login",
  },
  oauth_url: { kind: 'text', help: 'a loopback address to ask in place of that endpoint' },
});

export const usageSections = [usageSection];
