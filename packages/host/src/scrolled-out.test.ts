import { SerializeAddon } from '@xterm/addon-serialize';
import headless from '@xterm/headless';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { withoutScrolledOut } from './scrolled-out';

const [ROWS, SCROLLBACK] = [4, 3];

async function drawn(output: Buffer): Promise<string> {
  const terminal = new headless.Terminal({ cols: 12, rows: ROWS, scrollback: SCROLLBACK, allowProposedApi: true });
  const serializer = new SerializeAddon();
  terminal.loadAddon(serializer);
  await new Promise<void>((done) =>
    terminal.write(Buffer.concat([Buffer.from('old\r\nold text\r\nold\x1b[H'), output]), done),
  );
  return serializer.serialize();
}

it('leaves the same screen as the whole output would', async () => {
  const plain = fc.constantFrom(
    '\r\n',
    '\r\n',
    'text',
    'é漢',
    'a line that has to wrap',
    '\t',
    '\r',
    '\x1b[0m',
    '\x1b[1m',
    '\x1b[31m',
    '\x1b[44m',
  );
  const lasting = fc.constantFrom('\x1b[?2004h', '\x1b[H', '\x1b[?1049h', '\x1b(0');
  const pieces = fc.array(fc.oneof({ arbitrary: plain, weight: 100 }, { arbitrary: lasting, weight: 1 }), {
    maxLength: 200,
    size: 'max',
  });
  const property = fc.asyncProperty(pieces, async (parts) => {
    const output = Buffer.from(parts.join(''));
    expect(await drawn(withoutScrolledOut(output, 2 * ROWS + SCROLLBACK))).toBe(await drawn(output));
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

it('drops most of a flood', () => {
  expect(withoutScrolledOut(Buffer.from('\x1b[31mline\x1b[0m\r\n'.repeat(10_000)), 100).length).toBeLessThan(2000);
});
