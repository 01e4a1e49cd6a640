import { expect, it } from 'vitest';
import type { Screen } from '../adapter';
import { Choices } from './choices';

const LAUNCH = ['app', '--agent', 'myAgent', '--auto', '--session', 'ses_1'];

function revivedAfter(...modes: string[]): string {
  const choices = new Choices();
  for (const mode of modes) choices.note({ lines: ['', '  ┃', '  ┃', '  ┃', `  ┃  ${mode}`, '  ╹▀▀▀▀'] } as Screen);
  return choices.applyTo(LAUNCH).join(' ');
}

it('keeps the flags that still hold, as they were spelled', () => {
  expect(revivedAfter('MyAgent auto · M1 Mock')).toBe('app --auto --session ses_1 --agent=myAgent');
});

it('takes the last mode that could be read', () => {
  expect(revivedAfter('MyAgent auto · M1 Mock', 'Plan · M1 Mock', 'Shell')).toBe('app --session ses_1 --agent=plan');
});

it('approves nothing by itself when no screen was seen, as after a reboot', () => {
  expect(revivedAfter()).toBe('app --session ses_1');
});
