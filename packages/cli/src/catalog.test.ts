import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { COMMANDS_DOC, commandsDoc } from '../../../scripts/commands-doc';

it('docs/commands.md matches the declarations; npm run docs writes it anew', () => {
  expect(readFileSync(COMMANDS_DOC, 'utf8')).toBe(commandsDoc());
});
