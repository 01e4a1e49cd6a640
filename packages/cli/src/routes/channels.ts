import {
  notifyNtfyCommand,
  notifyStatusCommand,
  notifyTestCommand,
  shareCommand,
  telegramRemoveCommand,
  telegramSetupCommand,
} from '@acca/protocol/commands/channels';
import { type Route, route, type Topics } from '../route';

export const channelTopics: Topics = {
  notify: 'see, test and set up the channels for notices',
  telegram: 'get notices and steer from Telegram',
};

export const channelRoutes: Route[] = [
  route(shareCommand, async () => (await import('../channels/share')).share),
  route(notifyStatusCommand, async () => (await import('../channels/notify')).status),
  route(notifyTestCommand, async () => (await import('../channels/notify')).test),
  route(notifyNtfyCommand, async () => (await import('../channels/notify')).ntfy),
  route(telegramSetupCommand, async () => (await import('../channels/telegram')).setup),
  route(telegramRemoveCommand, async () => (await import('../channels/telegram')).remove),
];
