import { LOCAL } from '@acca/protocol/command';
import {
  approveCommand,
  dispatchCommand,
  handoffCommand,
  reportCommand,
  taskAddCommand,
  taskSetCommand,
  waitCommand,
} from '@acca/protocol/commands/work';
import { cardOf } from '@acca/store/attempts';
import { inputShape } from '@acca/supervisor/commands/input-schema';
import type { Actor, Briefer } from '@acca/supervisor/daemon';
import * as z from 'zod/mini';
import { readBrief } from './brief';
import { addCard, changeCard } from './cards/edit';
import { fileReport } from './cards/report';
import { cardDetail, reportView } from './cards/views';
import { decideRequest } from './dispatch/decide';
import { enqueue } from './dispatch/enqueue';
import { type DispatchInput, planDispatch } from './dispatch/plan';
import { handoffView } from './handoff';
import { isFolder, projectFor } from './project';
import { Queue } from './queue/queue';
import { waitForCards } from './queue/wait';
import { saveHandoff } from './save-handoff';
import { requireLead } from './team/lead';

// A card runs on the account of whoever dispatched it, so their environment comes along.
const dispatchRequest = z.object({
  input: z.object(inputShape(dispatchCommand.fields)) as unknown as z.ZodMiniType<DispatchInput>,
  env: z.record(z.string(), z.string()),
});

const waitRequest = z.object({ project: z.string(), ids: z.array(z.string()), any: z.boolean() });

/** Handoffs, cards and the queue. */
export const work: Actor = (daemon) => {
  const { db, bus, commands, briefers } = daemon;
  const queue = new Queue(daemon);

  commands.handle(handoffCommand, (input, { caller }) => handoffView(saveHandoff(daemon, input, caller)));
  commands.handle(taskAddCommand, (input, { caller }) => cardDetail(db, addCard(daemon, input, caller)));
  commands.handle(taskSetCommand, (input, { caller }) => cardDetail(db, changeCard(daemon, input, caller)));
  commands.handle(reportCommand, (input, { caller }) => {
    const report = fileReport(daemon, input, caller);
    return { cardId: report.cardId, report: reportView(report) };
  });
  commands.handle(approveCommand, (input, { caller }) => {
    const request = decideRequest(daemon, input, caller);
    queue.look();
    return cardDetail(db, cardOf(db, request));
  });
  commands.handleInternal(dispatchCommand.name, LOCAL, dispatchRequest, async ({ input, env }, { caller }) => {
    const plans = await planDispatch(db, input, caller, env);
    const queued = bus.transaction(() => {
      requireLead(db, projectFor(input, caller).root, input.token);
      return plans.map((plan) => ({ attempt: enqueue(daemon, plan, input, caller), launch: plan.launch }));
    });
    for (const { attempt, launch } of queued) queue.lend(attempt, launch);
    queue.look();
    return plans.map(({ card }) => card.id);
  });
  commands.handleInternal(waitCommand.name, LOCAL, waitRequest, (input, { signal }) =>
    waitForCards(daemon, input, signal),
  );

  const briefer: Briefer = ({ id, name, cwd }, moment) => {
    if (moment !== 'start' || !isFolder(cwd)) return null;
    return readBrief(db, {}, { kind: 'agent', name: name ?? `session ${id}`, sessionId: id, cwd }).text || null;
  };
  briefers.push(briefer);
  return { unsubscribe: queue.run() };
};
