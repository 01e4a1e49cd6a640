import type { Caller } from '@acca/protocol/wire';
import type { Update } from 'grammy/types';

/** Who sent an update, and where. */
export interface Origin {
  chatId: number;
  senderId: number;
}

export type Claim = { [Key in keyof Origin]: number | null };

/** The sender is null unless it is a person under their own id: an anonymous admin or a channel is nobody. */
export function claimOf({ message: first, edited_message: edited, callback_query: press }: Update): Claim {
  const message = first ?? edited;
  const sender = message?.sender_chat ? undefined : (message ?? press)?.from;
  return {
    chatId: (message ?? press?.message)?.chat.id ?? null,
    senderId: sender && !sender.is_bot ? sender.id : null,
  };
}

export function isKnown(claim: Claim): claim is Origin {
  return Number.isSafeInteger(claim.chatId) && Number.isSafeInteger(claim.senderId);
}

/** An allowed group alone would let in each of its members, and an allowed sender alone would let any group read along. */
export function isAllowed(claim: Claim, allowed: number[]): claim is Origin {
  return isKnown(claim) && allowed.includes(claim.chatId) && allowed.includes(claim.senderId);
}

export function callerOf({ senderId }: Origin): Caller {
  return { kind: 'remote', name: `telegram:${senderId}` };
}
