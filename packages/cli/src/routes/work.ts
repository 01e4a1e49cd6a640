import {
  approveCommand,
  briefCommand,
  dispatchCommand,
  handoffCommand,
  reportCommand,
  taskAddCommand,
  taskCommand,
  taskListCommand,
  taskSetCommand,
  taskShowCommand,
  waitCommand,
} from '@acca/protocol/commands/work';
import { type Route, route, type Topics } from '../route';

export const workTopics: Topics = {};

export const workRoutes: Route[] = [
  route(handoffCommand, async () => (await import('../work/handoff')).handoff),
  route(briefCommand, async () => (await import('../work/brief')).brief),
  route(taskCommand, async () => (await import('../work/list')).list),
  route(taskListCommand, async () => (await import('../work/list')).list),
  route(taskAddCommand, async () => (await import('../work/writes')).add),
  route(taskShowCommand, async () => (await import('../work/show')).show),
  route(taskSetCommand, async () => (await import('../work/writes')).set),
  route(dispatchCommand, async () => (await import('../work/dispatch')).dispatch),
  route(waitCommand, async () => (await import('../work/wait')).wait),
  route(reportCommand, async () => (await import('../work/writes')).fileReport),
  route(approveCommand, async () => (await import('../work/writes')).approve),
];
