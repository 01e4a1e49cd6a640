import { taskMergedCommand, verifyCommand } from '@acca/protocol/commands/evidence';
import {
  inboxAckCommand,
  inboxArchiveCommand,
  inboxCommand,
  inboxSendCommand,
  mcpCommand,
} from '@acca/protocol/commands/inbox';
import {
  noteCommand,
  refAddCommand,
  refCommand,
  refExportCommand,
  refImportCommand,
  refRecordCommand,
  ruleAddCommand,
  ruleCommand,
  ruleExportCommand,
  ruleRemoveCommand,
} from '@acca/protocol/commands/knowledge';
import {
  leadClearCommand,
  leadCommand,
  leadReleaseCommand,
  leadRunCommand,
  leadTakeCommand,
} from '@acca/protocol/commands/lead';
import { type Route, route, type Topics } from '../route';
import { workRoutes } from './work';

export const teamTopics: Topics = {};

// A command that only writes is in a file apart from those that read, and so never loads the store.
export const teamRoutes: Route[] = [
  route(verifyCommand, async () => (await import('../team/verify')).verify),
  route(taskMergedCommand, async () => (await import('../team/merged')).merged),
  route(noteCommand, async () => (await import('../team/note')).note),
  route(leadCommand, async () => (await import('../team/lead-show')).show),
  route(leadTakeCommand, async () => (await import('../team/lead')).take),
  route(leadReleaseCommand, async () => (await import('../team/lead')).release),
  route(leadRunCommand, async () => (await import('../team/lead')).run),
  route(leadClearCommand, async () => (await import('../team/lead')).clear),
  route(ruleCommand, async () => (await import('../team/rule-show')).list),
  route(ruleAddCommand, async () => (await import('../team/rule')).add),
  route(ruleRemoveCommand, async () => (await import('../team/rule')).remove),
  route(ruleExportCommand, async () => (await import('../team/rule-show')).exportRules),
  route(refCommand, async () => (await import('../team/ref-show')).show),
  route(refAddCommand, async () => (await import('../team/ref')).add),
  route(refRecordCommand, async () => (await import('../team/ref')).record),
  route(refImportCommand, async () => (await import('../team/ref')).importSheet),
  route(refExportCommand, async () => (await import('../team/ref-show')).exportSheet),
  route(inboxCommand, async () => (await import('../team/inbox-show')).show),
  route(inboxSendCommand, async () => (await import('../team/inbox')).send),
  route(inboxAckCommand, async () => (await import('../team/inbox')).acknowledge),
  route(inboxArchiveCommand, async () => (await import('../team/inbox')).archive),
  route(mcpCommand, async () => {
    const { serveMcp } = await import('@acca/work/team/mcp-server');
    const commands = [...workRoutes, ...teamRoutes].map(({ command }) => command);
    return (place) => serveMcp(commands, place);
  }),
];
