import { describe, expect, it } from 'vitest';
import { CodexSandbox } from '../support/codex';
import { expectOneContinue } from '../support/one-continue';
import { type OpenAISandbox, START_PATIENCE_MS } from '../support/openai-sandbox';
import { OpenCodeSandbox } from '../support/opencode';
import { forThisTest } from '../support/per-test';
import { kill } from '../support/sandbox';
import { until } from '../support/until';

const LOSSES = {
  'it was killed': (box: OpenAISandbox) => kill(box.session()?.agentProcess),
  'a reboot': (box: OpenAISandbox) => box.reboot(),
};

async function resumeNow(box: OpenAISandbox): Promise<void> {
  box.provider.set('ok');
  await box.ok(['resume-now']);
  await until('the continued turn', () => box.provider.served.length > 0, START_PATIENCE_MS);
}

describe('a revival has what its user last chose, and not what the flags said', () => {
  it.each(Object.entries(LOSSES))("Codex's permissions and model, after %s", async (_, lose) => {
    const wide = { sandbox_mode: 'danger-full-access', notice: { hide_rate_limit_model_nudge: true } };
    const box = await forThisTest(new CodexSandbox()).prepare(wide);
    const window = await box.openLimited(3600, { args: ['--yolo', '-m', 'gpt-6-luna'] });
    await window.shows('hit your usage limit');
    await box.submit(window, '/permissions');
    await window.shows('4. Read Only');
    window.type('4');
    await window.shows('requested: Read Only');
    await box.submit(window, '/model');
    await window.shows('enter select');
    window.type('3');
    await window.shows(/Reasoning/i);
    window.type('\r');
    await window.shows(/Model changed to \S+ /);
    const model = /Model changed to (\S+)/.exec(window.text)?.[1];
    await until('the record of it', () => box.lastSettings().includes(`"model":"${model}"`));
    await lose(box);
    await resumeNow(box);
    expect(box.provider.served).toMatchObject([{ model }]);
    expect(model).not.toBe('gpt-6-luna');
    expect(JSON.parse(box.lastSettings()).payload).toMatchObject({
      approval_policy: 'on-request',
      sandbox_policy: { type: 'read-only' },
    });
  });

  it("Codex's own profile of permissions", async () => {
    const permissions = { narrow: { filesystem: { ':root': 'read' } } };
    const box = await forThisTest(new CodexSandbox()).prepare({ default_permissions: ':workspace', permissions });
    await box.openLimited(6, { args: ['-c', 'default_permissions="narrow"'] });
    await kill(box.session()?.agentProcess);
    await expectOneContinue(box);
    expect(JSON.parse(box.lastSettings()).payload).toMatchObject({ active_permission_profile: { id: 'narrow' } });
  });

  it("OpenCode's agent and auto-approval", async () => {
    const box = await forThisTest(new OpenCodeSandbox()).prepare();
    const window = await box.openLimited(3600, { condition: 'retry_after', args: ['--agent', 'build', '--auto'] });
    window.type('\t');
    await window.shows('Plan auto ·');
    window.type('\x10');
    await window.shows('Commands');
    window.type('auto-app');
    await window.shows('Disable auto-approve');
    window.type('\r');
    await until('the change', async () => /┃ {2}Plan · /.test(await box.ok(['peek'])));
    await kill(box.session()?.agentProcess);
    await resumeNow(box);
    expect(await box.ok(['peek'])).toMatch(/┃ {2}Plan · /);
  });
});
