import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'rolldown';
import { expect } from 'vitest';
import { ROOT } from './sandbox';
import { CONTINUE, SimulatedSandbox } from './simulated';
import type { Traits } from './stand-ins/agy-conversation';

const programs = new Map<string, string>();

async function programOf(name: string): Promise<string> {
  const alias = Object.fromEntries(
    ['agents', 'platform', 'protocol'].map((each) => [`@acca/${each}`, join(ROOT, 'packages', each, 'src')]),
  );
  const input = join(ROOT, `test/support/stand-ins/${name}.ts`);
  const bundled = () => build({ input, platform: 'node', resolve: { alias }, write: false, output: { format: 'cjs' } });
  const code = programs.get(name) ?? (await bundled()).output[0].code;
  programs.set(name, code);
  return code;
}

/** A sandbox with a program from `stand-ins/` on its PATH, which talks to the simulated provider. */
export class StandInSandbox extends SimulatedSandbox {
  async install(name: string): Promise<this> {
    writeFileSync(join(this.folder('bin'), name), `#!${process.execPath}\n${await programOf(name)}`, { mode: 0o755 });
    Object.assign(this.env, { PATH: `${this.folder('bin')}:${this.env.PATH}`, TMPDIR: this.folder('tmp') });
    return this;
  }

  installAntigravity(traits: Partial<Traits> = {}): Promise<this> {
    writeFileSync(
      join(this.profile, 'agy.json'),
      JSON.stringify({ version: '1.5.23', hasHooks: true, forgets: false, ...traits }),
    );
    return this.install('agy');
  }

  /** Waits for the resume, and checks that the provider got the continue text once, in the first conversation. */
  async expectOneContinue(): Promise<void> {
    await this.sees('turn.accepted');
    const [first, ...later] = this.requests();
    expect(later).toMatchObject([
      {
        outcome: 'ok',
        conversationId: first?.conversationId,
        cwd: this.project,
        prompt: expect.stringMatching(CONTINUE),
      },
    ]);
  }
}
