import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { forThisTest } from '../support/per-test';
import { kill } from '../support/sandbox';
import { StandInSandbox } from '../support/stand-in';

const HELPER = `[agents.mine]
command = "helper"
limit_patterns = ['^Out of tokens']
prompt_pattern = '^helper> '
conversation_pattern = '^Session: (\\S+)'
resume_args = ["--resume", "{id}"]
headless_args = ["--message", "{prompt}"]
`;

async function described(toml = HELPER): Promise<StandInSandbox> {
  const box = await forThisTest(new StandInSandbox()).install('helper');
  box.configure(toml);
  return box;
}

async function limited(box: StandInSandbox, prompt = 'the task'): Promise<StandInSandbox> {
  box.refuse(3600);
  await box.detached(['mine', '--model', 'small']);
  await box.ok(['send', box.session()?.id ?? '', prompt]);
  await box.reaches('WAITING');
  box.allow();
  return box;
}

describe('an agent that config.toml describes', () => {
  it('is continued once at its prompt, at the time in its message', async () => {
    const box = await described();
    const window = box.terminal(['run', 'mine']);
    await window.shows('helper>');
    box.refuseOnce(2);
    await window.submit('the task');
    await box.expectOneContinue();
    expect(box.eventsOf('reset.estimated')).toMatchObject([{ event: { resetSource: 'exact' } }]);
  });

  it('is revived by its id after a reboot, with its flags', async () => {
    const box = await limited(await described());
    await box.reboot();
    await box.ok(['resume-now']);
    await box.expectOneContinue();
    expect(box.served()[0]?.args).toEqual(['--resume', box.requests()[0]?.conversationId, '--model', 'small']);
  });

  it('is continued in a headless run, also when started by its path', async () => {
    const box = await described();
    box.refuseOnce(1);
    expect(await box.acca(['run', join(box.folder('bin'), 'helper'), '--message', 'the task'])).toMatchObject({
      code: 0,
    });
    await box.expectOneContinue();
  });

  it('is not stopped again by its old message while it works in silence', async () => {
    const box = await limited(await described());
    await box.ok(['send', box.session()?.id ?? '', 'SLOW 2']);
    await box.ok(['resume-now']);
    await box.sees('turn.accepted');
    expect(box.served()).toMatchObject([{ prompt: 'SLOW 2' }]);
    expect(box.eventsOf('turn.failed')).toHaveLength(1);
  });

  it('gets a prompt that is longer than its screen', async () => {
    const box = await described();
    await box.terminal(['run', 'mine']).shows('helper>');
    const prompt = 'one of many words '.repeat(400).trim();
    await box.ok(['send', box.session()?.id ?? '', prompt]);
    await box.sees('turn.accepted');
    expect(box.served()).toMatchObject([{ prompt }]);
  });

  it('gets no key at a question of its own', async () => {
    const box = await described();
    const window = box.terminal(['run', 'mine']);
    await window.shows('helper>');
    const id = box.session()?.id ?? '';
    await box.ok(['send', id, 'ASK']);
    await window.shows('Delete everything?');
    await box.ok(['send', id, 'more']);
    await box.sees('delivery.held');
    expect(window.text).toMatch(/\[Y\/n\]$/);
    expect(box.requests()).toHaveLength(1);
  });

  it('is blocked when it dies, if there is no way to resume it', async () => {
    const box = await limited(await described(HELPER.replace(/resume_args.*\n/, '')));
    await kill(box.session()?.agentProcess);
    await box.acca(['resume-now']);
    expect((await box.reaches('BLOCKED')).context.reason).toBe('no_conversation');
  });

  it('is not started with a bad pattern', async () => {
    const box = await described(HELPER.replace('^helper> ', '(helper> '));
    expect(await box.acca(['run', 'mine'])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('agents.mine.prompt_pattern'),
    });
    expect(box.session()).toBeNull();
  });
});

describe("a built-in agent's own patterns", () => {
  it('come before the built-in rules in its sessions', async () => {
    const box = await described("[agents.simulated]\nlimit_patterns = ['overloaded|529']\n");
    box.refuse(3600, 'overloaded');
    await box.detached(['simulated', 'the task']);
    expect((await box.sees('stop.confirmed')).event).toMatchObject({ stop: { cause: 'limit' } });
  });

  it('do not keep a waiting session from resuming when one goes bad', async () => {
    const box = await described('');
    await box.startLimited(3600);
    await box.reboot();
    box.configure("[agents.simulated]\nlimit_patterns = ['(']\n");
    box.allow();
    await box.ok(['resume-now']);
    await box.expectOneContinue();
  });
});
