import { MINUTE } from '@acca/protocol/time';
import { describe, expect, it } from 'vitest';
import { codex } from './adapter';
import { RolloutReader } from './rollout';

const NOW = new Date(2027, 5, 1, 12).getTime();
const at = (minutes: number): number => NOW + minutes * MINUTE;

function stopOf(message: string, code: unknown, primary: [number, number], secondary: [number, number] = [20, 9000]) {
  const reader = new RolloutReader(codex.detectLimit);
  const event = (payload: object) =>
    reader.read({ type: 'event_msg', timestamp: new Date(NOW).toISOString(), payload });
  const window = ([used, minutes]: [number, number], length: number) => ({
    used_percent: used,
    window_minutes: length,
    resets_at: at(minutes) / 1000,
  });
  event({
    type: 'token_count',
    rate_limits: { limit_id: 'codex', primary: window(primary, 300), secondary: window(secondary, 10_080) },
  });
  const observation = event({ type: 'task_complete', turn_id: 'turn', error: { message, codex_error_info: code } });
  return observation?.type === 'failure' ? observation.facts : null;
}

describe('a failed turn in a rollout', () => {
  const limit = 'You’ve hit your usage limit. Try again at 2:00 PM.';

  it('has the seconds of the spent window', () => {
    expect(stopOf(limit, 'usage_limit_exceeded', [100, 120.5])).toMatchObject({
      resetAt: at(120.5),
      slackMs: 0,
      window: 'five_hour',
    });
  });

  it('waits for the later of two spent windows', () => {
    expect(stopOf(limit, 'usage_limit_exceeded', [100, 120], [100, 3000])).toMatchObject({
      resetAt: at(3000),
      window: 'seven_day',
    });
  });

  it('keeps the printed time where no spent window accounts for it', () => {
    expect(stopOf(limit, 'usage_limit_exceeded', [100, 30])).toMatchObject({
      resetAt: at(120),
      slackMs: MINUTE,
      window: null,
    });
  });

  it('is no limit when the bill is unpaid, whatever its code', () => {
    const message = 'Quota exceeded. Check your plan and billing details.';
    expect(stopOf(message, 'usage_limit_exceeded', [100, 120])).toMatchObject({ kind: 'spend_limit', resetAt: null });
  });

  it.each([
    ['usage_limit_exceeded', 'usage_limit'],
    [{ response_too_many_failed_attempts: { http_status_code: 429 } }, 'transient'],
    ['something_newer', 'not_a_limit'],
  ])('in new words is known by its code %j', (code, kind) => {
    expect(stopOf('New words.', code, [100, 120])?.kind).toBe(kind);
  });
});
