import { describe, expect, it } from 'vitest';
import { falseAlarms, hitRates, LAYOUTS, libraryLines, logLines } from '../../../../test/support/redaction-samples';
import { redact } from './redact';

describe('redaction', () => {
  it.each(Object.keys(LAYOUTS))('catches generated secrets %s', (layout) => {
    const rates = hitRates(layout, 25, 7);
    expect(rates.size).toBeGreaterThanOrEqual(25);
    expect([...rates].filter(([, rate]) => rate < 0.88)).toEqual([]);
    expect([...rates.values()].reduce((sum, rate) => sum + rate) / rates.size).toBeGreaterThan(0.99);
  });

  it('leaves nearly all ordinary code and logs alone', () => {
    const { changed, total } = falseAlarms([...libraryLines('rxjs/src', '.ts'), ...logLines(1000, 7)]);
    expect(changed.length / total).toBeLessThan(0.001);
  });

  it.each([
    ['export DB_PASSWORD=swordfish', 'export DB_PASSWORD=[redacted]'],
    ['{"apiKey": "open sesame"}', '{"apiKey": "[redacted]"}'],
    ['mysql --password hunter22 -h db', 'mysql --password [redacted] -h db'],
    ['curl -u admin:hunter22 localhost', 'curl -u admin:[redacted] localhost'],
    ['redis://:p@ss-w0rd@cache:6379', 'redis://:[redacted]@cache:6379'],
    ['const token = await readToken(options);', 'const token = await readToken(options);'],
    ['API_KEY=$OTHER_KEY', 'API_KEY=$OTHER_KEY'],
    ['the task-list-for-the-next-release', 'the task-list-for-the-next-release'],
  ])('reads %s', (line, expected) => {
    expect(redact([line])).toEqual([expected]);
  });

  it.each([
    ['API_KEY_PROD=', 'a8f3k2m9x7'],
    ['SECRET_KEY_BASE=', 'abc123def456'],
    ['DB_PASSWORD2=', 'Xk9mQ2vLp'],
    ['PGPASS=', 'hunter2hunter'],
    ['POSTGRES_PASSWORD: ', 'supersecret'],
    ['password: ', 'correcthorsebattery'],
    ['db_password=', 'Sunshine'],
    ['password: ', '!Tr0ub4dor3'],
    ['DB_PASSWORD=', '$ecr3tPass9'],
    ['mysql -uroot -p', 'S3cr3tPw9'],
    ['machine example.test login me password ', 'hunter2abc'],
  ])('hides what follows %s', (place, secret) => {
    expect(redact([place + secret])).toEqual([`${place}[redacted]`]);
  });

  it.each([
    'password: string;',
    'connect(password=password)',
    'password: options.password',
    'DB_PASSWORD: $POSTGRES_PASSWORD',
    'DB_PASSWORD_FILE=/run/secrets/db',
    'mysql -uroot -p shop',
  ])('spares %s', (line) => {
    expect(redact([line])).toEqual([line]);
  });

  it('follows a secret that is split inside its prefix, and keeps the frame', () => {
    const lines = ['│ and here is the key to use: gh │', `│ p_${'a1'.repeat(9)} for now   │`];
    expect(redact(lines)).toEqual(['│ and here is the key to use: [redacted] │', '│ [redacted] for now   │']);
  });
});
