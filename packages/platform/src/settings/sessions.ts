import { declareSection } from './section';

export const resumeSection = declareSection('resume', {
  text: {
    kind: 'text',
    default: 'Continue the task you were working on when you were stopped. Do not repeat work that is already done.',
    help: 'the only text that acca sends by itself',
  },
  stagger: { kind: 'duration', default: '2s', help: 'the gap between resumes on one account' },
});

export const sessionsSection = declareSection('sessions', {
  idle_grace: {
    kind: 'duration',
    default: '30m',
    help: 'how long an idle agent outlives a terminal that was closed rather than detached',
  },
});

export const sessionSections = [resumeSection, sessionsSection];
