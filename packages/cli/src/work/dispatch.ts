import { localCaller } from '@acca/platform/caller';
import { reachDaemon, request } from '@acca/platform/daemon-client';
import { withoutChannelSecrets } from '@acca/platform/environment';
import { dispatchCommand } from '@acca/protocol/commands/work';
import { printable } from '@acca/protocol/text';
import type { DispatchPlan } from '@acca/protocol/work-views';
import { resolveCards } from '@acca/store/cards';
import { type Database, openReader } from '@acca/store/database';
import { cardDetail } from '@acca/work/cards/views';
import { commandText } from '@acca/work/team/command-text';
import { print, printJson, wrap } from '../output';
import type { Handler } from '../route';
import { rootOf, withLeadToken } from '../team/place';
import { statusSentence } from './render';
import { readSnapshot } from './snapshot';
import { textOrStdin } from './text-input';
import { announce, awaitCards } from './wait';

export const dispatch: Handler<typeof dispatchCommand> = async (given) => {
  const caller = localCaller();
  const input = withLeadToken({ ...given, say: await textOrStdin(given.say) });
  const env = withoutChannelSecrets(process.env);
  if (input.dryRun) {
    const { planDispatch } = await import('@acca/work/dispatch/plan');
    const plans = (await planDispatch(openReader(), input, caller, env)).map(({ shown }) => shown);
    return input.json ? printJson({ plans }) : print(plans.map(describePlan).join('\n\n'));
  }
  const ids = (await request(await reachDaemon(), dispatchCommand.name, { input, env }, caller)) as string[];
  const cards = readSnapshot((db) =>
    resolveCards(db, rootOf(input), ids).map((card) => cardDetail(db as Database, card)),
  );
  if (!input.wait)
    return input.json ? printJson({ cards }) : print(...cards.flatMap((card) => wrap(statusSentence(card))));
  announce(cards);
  return awaitCards({ cards: ids, directory: input.directory, json: input.json });
};

function describePlan(plan: DispatchPlan): string {
  const variables = Object.entries(plan.variables).map(([name, value]) => `${name}=${commandText([value])} `);
  const lines = [
    `Card ${plan.cardId} would go to ${plan.worker}. Nothing was started.`,
    `Folder: ${plan.folder}`,
    plan.branch && `Branch: ${plan.branch}`,
    `Command: ${variables.join('')}${commandText(plan.command)}`,
    plan.canContinue
      ? "acca adds only its hooks and the conversation's id, as it does for acca run."
      : 'An argv template cannot continue a conversation, after a limit or with --say.',
    `Prompt, ${plan.promptOnStdin ? 'on stdin' : 'in the command'}:\n`,
    plan.prompt,
  ];
  return printable(lines.filter(Boolean).join('\n'));
}
