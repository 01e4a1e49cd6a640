import { declareSection, type Section } from './section';

export const hostSection = declareSection('hosts.*', {
  ssh: { kind: 'text', help: 'what to give ssh, such as me@box.example; the name itself if left out' },
  command: { kind: 'text', default: 'acca', help: "how to run acca there, in that machine's shell" },
  folder: { kind: 'text', help: 'the folder there in which commands run; the home folder if left out' },
});

export const backupSection = declareSection('backup', {
  keep: { kind: 'integer', default: 7, min: 1, help: 'how many daily backups are kept' },
});

export const powerSection = declareSection('power', {
  keep_awake: { kind: 'flag', default: false, help: 'keep the machine from sleeping while a session waits' },
});

export const operationSections: Section[] = [hostSection, backupSection, powerSection];
