import * as z from 'zod/mini';

// Everything an agent can tell the daemon. Only enums, ids, numbers and times fit, so no agent text can pass.

const id = z.string().check(z.regex(/^\w[\w.:-]{0,127}$/));
const instant = z.number().check(z.minimum(0), z.maximum(8.64e15));

/** How far the conversation's own record has been read. A replacement host goes on from here. */
const cursor = z.int().check(z.minimum(0));

const messageKind = z.enum(['usage_limit', 'spend_limit', 'transient', 'auth', 'context', 'warning', 'not_a_limit']);
export type MessageKind = z.infer<typeof messageKind>;

/** A pid alone can be reused, so it travels with the time at which the process began. */
const processIdentity = z.object({ pid: z.int(), startToken: z.nullable(id) });
export type ProcessIdentity = z.infer<typeof processIdentity>;

const usageWindow = z.object({
  window: id,
  usedPercent: z.nullable(z.number().check(z.minimum(0))),
  resetsAt: z.nullable(instant),
});
export type UsageWindow = z.infer<typeof usageWindow>;

const failure = z.object({
  stopId: id,
  kind: messageKind,
  source: z.enum(['transcript', 'protocol', 'hook', 'screen', 'exit']),
  resetAt: z.nullable(instant),
  /** How much later the real reset can be: a time printed without seconds is up to a minute early. */
  slackMs: z.number(),
  window: z.nullable(id),
  /** The agent sleeps until the reset and goes on by itself. */
  agentRetries: z.boolean(),
  contextTokens: z.nullable(z.int()),
  /** A hash of who is logged in, where the agent tells. */
  login: z.nullable(id),
});
export type Failure = z.infer<typeof failure>;

const holdReason = z.enum(['starting', 'busy', 'typing', 'draft', 'permission', 'dialog', 'unrecognised', 'suspended']);
export type HoldReason = z.infer<typeof holdReason>;

const deliveryFault = z.enum([
  'no_turn',
  'agent_exited',
  'folder_gone',
  'binary_gone',
  'credentials_needed',
  'flags_needed',
  'no_conversation',
  'account_changed',
]);
export type DeliveryFault = z.infer<typeof deliveryFault>;

const activity = z.enum(['idle', 'working', 'permission']);
export type Activity = z.infer<typeof activity>;

const terminal = z.enum(['attached', 'detached', 'closed']);
export type TerminalState = z.infer<typeof terminal>;

const signal = z.discriminatedUnion('type', [
  z.object({ type: z.literal('process.started'), process: processIdentity }),
  z.object({
    type: z.literal('process.exited'),
    code: z.nullable(z.int()),
    /** `quit`: a person ended it at the keyboard. `lost`: it went down with its host. */
    cause: z.enum(['quit', 'ended', 'lost']),
  }),
  z.object({ type: z.literal('conversation.identified'), conversationId: id, replaced: z.boolean(), cursor }),
  z.object({ type: z.literal('turn.started'), cursor }),
  z.object({ type: z.literal('turn.accepted'), cursor }),
  z.object({ type: z.literal('turn.interrupted'), cursor }),
  z.object({ type: z.literal('turn.failed'), failure, cursor }),
  z.object({ type: z.literal('subagent.failed') }),
  z.object({ type: z.literal('builtin.cancelled'), cursor }),
  z.object({ type: z.literal('activity.changed'), activity }),
  z.object({ type: z.literal('terminal.changed'), terminal }),
  z.object({ type: z.literal('delivery.held'), deliveryId: id, reason: holdReason }),
  z.object({ type: z.literal('delivery.sent'), deliveryId: id }),
  /** The agent ran the text as a command of its own, with no turn. */
  z.object({ type: z.literal('delivery.taken'), deliveryId: id }),
  z.object({ type: z.literal('delivery.failed'), deliveryId: id, reason: deliveryFault }),
  z.object({
    type: z.literal('usage.observed'),
    windows: z.array(usageWindow).check(z.maxLength(32)),
    /** Whether the account runs on paid overage, or null where the source does not say. */
    overage: z.nullable(z.boolean()),
    login: z.nullable(id),
  }),
]);
export type Signal = z.infer<typeof signal>;

export const numberedSignal = z.object({ number: z.int(), at: instant, signal });
export type NumberedSignal = z.infer<typeof numberedSignal>;
