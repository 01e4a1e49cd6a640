import { waitCommand } from '@acca/protocol/commands/work';
import { expect, it } from 'vitest';
import { toolArguments } from './mcp-tool';

it.each([
  [undefined, '50000ms'],
  ['2h', '50000ms'],
  ['3s', '3000ms'],
])('a wait of %s through MCP lasts %s', (timeout, bounded) => {
  expect(toolArguments(waitCommand, { cards: ['a', '-b'], any: false, timeout }, { json: true })).toEqual([
    'wait',
    `--timeout=${bounded}`,
    '--json',
    '--',
    'a',
    '-b',
  ]);
});
