import { inspectCommand, webCommand } from '@acca/protocol/commands/web';
import { type Route, route, type Topics } from '../route';

export const webTopics: Topics = {};

export const webRoutes: Route[] = [
  route(webCommand, async () => (await import('../commands/web')).web),
  route(inspectCommand, async () => (await import('../commands/inspect')).inspect),
];
