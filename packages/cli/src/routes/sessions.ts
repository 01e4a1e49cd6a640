import { daemonRunCommand, daemonStartCommand, daemonStopCommand } from '@acca/protocol/commands/daemon';
import {
  attachCommand,
  cancelCommand,
  demoCommand,
  explainCommand,
  logCommand,
  peekCommand,
  resumeNowCommand,
  runCommand,
  sendCommand,
  statusCommand,
  stopCommand,
} from '@acca/protocol/commands/sessions';
import { type Route, route, type Topics } from '../route';

export const sessionTopics: Topics = { daemon: 'start, stop, restart or run the daemon' };

export const sessionRoutes: Route[] = [
  route(runCommand, async () => (await import('../commands/run')).run),
  route(statusCommand, async () => (await import('../commands/status')).status),
  route(attachCommand, async () => (await import('../commands/attach')).attach),
  route(logCommand, async () => (await import('../commands/log')).log),
  route(resumeNowCommand, async () => (await import('../commands/steer')).resumeNow),
  route(cancelCommand, async () => (await import('../commands/steer')).cancel),
  route(sendCommand, async () => (await import('../commands/steer')).send),
  route(stopCommand, async () => (await import('../commands/steer')).stop),
  route(demoCommand, async () => (await import('../commands/demo')).demo),
  route(peekCommand, async () => (await import('../commands/steer')).peek),
  route(explainCommand, async () => (await import('../commands/explain')).explain),
  route(daemonStartCommand, async () => (await import('../commands/daemon')).start),
  route(daemonStopCommand, async () => (await import('../commands/daemon')).stop),
  route(daemonRunCommand, async () => (await import('../commands/daemon')).runInForeground),
];
