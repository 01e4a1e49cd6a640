import { describe, expect, it } from 'vitest';
import { forThisTest } from '../support/per-test';
import { TeamSandbox } from '../support/team';

const DISPATCH = ['dispatch', '--agent', 'simulated'];

describe('a dispatch', () => {
  it("carries its audience's rules whole, attachments included", async () => {
    const box = forThisTest(new TeamSandbox());
    const policy = Array.from({ length: 2000 }, (_, line) => `Clause ${line} holds.`).join('\n');
    await box.ok([
      'rule',
      'add',
      'Follow the policy',
      '--global',
      '--attach',
      box.write('policy.md', policy, box.home),
    ]);
    await box.ok(['rule', 'add', 'Read every test', '--for', 'reviewer']);
    await box.ok(['task', 'add', 'Build it']);
    await box.ok(['task', 'add', 'Review it', '--mode', 'review']);
    await box.ok([...DISPATCH, 'a', 'b', '--wait']);
    const [worker, reviewer] = ['Build it', 'Review it'].map(
      (card) => box.served().find(({ prompt }) => prompt.includes(card))?.prompt,
    );
    for (const prompt of [worker, reviewer]) expect(prompt).toContain(policy);
    expect(worker).not.toContain('Read every test');
    expect(reviewer).toContain('Read every test');
  });

  it('is voided by a change to its own rules alone', async () => {
    const box = forThisTest(new TeamSandbox());
    await box.ok(['task', 'add', 'Build it']);
    await box.ok(['lead', 'take', '--cap', 'simulated=0']);
    await box.ok([...DISPATCH, 'a']);
    await box.ok(['rule', 'add', 'Plan first', '--for', 'controller']);
    expect(await box.json(['task', 'show', 'a'])).toMatchObject({ status: 'dispatched' });
    await box.ok(['rule', 'add', 'Use tabs']);
    expect((await box.sees('attempt.ended')).event).toMatchObject({ outcome: 'voided', status: 'queued' });
  });

  it("needs the lead, and stays under the lead's cap until that is lifted", async () => {
    const box = forThisTest(new TeamSandbox());
    await box.ok(['task', 'add', 'Build it']);
    expect(await box.refusal(['lead', 'take', '--cap', 'simulted=0'], 2)).toContain('simulted');
    await box.ok(['lead', 'take', '--cap', 'simulated=0', '--as', 'one']);
    expect(await box.refusal([...DISPATCH, 'a'])).toContain('one holds the lead');
    expect(await box.refusal(['handoff', 'My plan'])).toContain('one holds the lead');
    await box.ok([...DISPATCH, 'a', '--as', 'one']);
    expect((await box.acca(['wait', '--timeout', '1s'])).code).toBe(124);
    expect(await box.ok(['task', 'show', 'a'])).toContain("under the lead's cap");
    await box.ok(['lead', 'take', '--cap', 'simulated=1', '--as', 'one']);
    await box.ok(['wait', 'a']);
    expect(box.session()?.startedBy).toBe('one');
  });
});
