import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { redact } from '@acca/telegram/redact/redact';
import { seeded } from './random';
import { ROOT } from './sandbox';

const DIGITS = '0123456789';
const LOWER = 'abcdefghijklmnopqrstuvwxyz';
const UPPER = LOWER.toUpperCase();
const HEX = `${DIGITS}abcdef`;
const BASE62 = DIGITS + LOWER + UPPER;
const URL64 = `${BASE62}-_`;
const BASE64 = `${BASE62}+/`;

/** A secret is caught when no run of this many of its random characters is left. */
const TELLING_RUN = 8;

type Draw = (alphabet: string, length: number) => string;
type Maker = (draw: Draw) => string;

const uuid: Maker = (draw) => [8, 4, 4, 4, 12].map((length) => draw(HEX, length)).join('-');

/** Made-up secrets in the shapes that their issuers use. What `draw` gives is the secret part. */
export const SECRET_KINDS: Record<string, Maker> = {
  'Anthropic API key': (draw) => `sk-ant-api03-${draw(URL64, 93)}AA`,
  'Anthropic OAuth token': (draw) => `sk-ant-oat01-${draw(URL64, 95)}`,
  'OpenAI project key': (draw) => `sk-proj-${draw(URL64, 156)}`,
  'OpenAI legacy key': (draw) => `sk-${draw(BASE62, 48)}`,
  'GitHub token': (draw) => `ghp_${draw(BASE62, 36)}`,
  'GitHub fine-grained token': (draw) => `github_pat_${draw(BASE62, 22)}_${draw(BASE62, 59)}`,
  'GitLab token': (draw) => `glpat-${draw(URL64, 20)}`,
  'AWS key id': (draw) => `AKIA${draw(`${UPPER}234567`, 16)}`,
  'AWS secret key': (draw) => `aws_secret_access_key = ${draw(BASE64, 40)}`,
  'Google API key': (draw) => `AIza${draw(URL64, 35)}`,
  'Google OAuth token': (draw) => `ya29.${draw(URL64, 160)}`,
  'Azure storage key': (draw) => `AccountName=files;AccountKey=${draw(BASE64, 86)}==`,
  'Slack token': (draw) => `xoxb-${draw(DIGITS, 12)}-${draw(DIGITS, 13)}-${draw(BASE62, 24)}`,
  'Slack webhook': (draw) =>
    `https://hooks.slack.com/services/T${draw(UPPER, 9)}/B${draw(UPPER, 9)}/${draw(BASE62, 24)}`,
  'Stripe key': (draw) => `sk_live_${draw(BASE62, 24)}`,
  'Telegram bot token': (draw) => `${draw(DIGITS, 10)}:AA${draw(URL64, 33)}`,
  'Discord bot token': (draw) => `M${draw(BASE62, 25)}.${draw(URL64, 6)}.${draw(URL64, 38)}`,
  'npm token': (draw) => `npm_${draw(BASE62, 36)}`,
  'PyPI token': (draw) => `pypi-AgEI${draw(URL64, 150)}`,
  'Hugging Face token': (draw) => `hf_${draw(LOWER + UPPER, 34)}`,
  'SendGrid key': (draw) => `SG.${draw(URL64, 22)}.${draw(URL64, 43)}`,
  'Vault token': (draw) => `hvs.${draw(URL64, 90)}`,
  'Twilio key': (draw) => `SK${draw(HEX, 32)}`,
  'Mailgun key': (draw) => `key-${draw(HEX, 32)}`,
  'age key': (draw) => `AGE-SECRET-KEY-1${draw(UPPER + DIGITS, 58)}`,
  JWT: (draw) => `eyJhbGciOiJIUzI1NiJ9.eyJ${draw(URL64, 60)}.${draw(URL64, 43)}`,
  'private key': (draw) => {
    const body = [64, 64, 64, 20].map((length) => draw(BASE64, length));
    return ['', `-----BEGIN ${'PRIVATE'} KEY-----`, ...body, '-----END PRIVATE KEY-----'].join('\n');
  },
  'bcrypt hash': (draw) => `$2b$12$${draw(`${BASE62}./`, 53)}`,
  'bearer header': (draw) => `Authorization: Bearer ${draw(LOWER + DIGITS, 30)}`,
  'basic header': (draw) => `Authorization: Basic ${draw(BASE64, 22)}==`,
  cookie: (draw) => `Cookie: sid=${draw(LOWER + DIGITS, 26)}`,
  'database address': (draw) => `postgres://app:${draw(BASE62, 14)}@db.example.test/main`,
  'password in a variable': (draw) => `DB_PASSWORD=${draw(`${BASE62}!#%`, 14)}`,
  'password in JSON': (draw) => `"password": "${draw(`${BASE62}!#% `, 14)}"`,
  'password in YAML': (draw) => `password: ${draw(BASE62, 16)}`,
  'password of plain letters': (draw) => `POSTGRES_PASSWORD: ${draw(LOWER, 10)}`,
  'key with a suffix to its name': (draw) => `API_KEY_PROD=${draw(LOWER + DIGITS, 10)}`,
  'password as a MySQL option': (draw) => `mysql -uroot -p${draw(BASE62, 10)}`,
  'password in .netrc': (draw) => `login me password ${draw(BASE62, 10)}`,
  'UUID as a key': (draw) => `HEROKU_API_KEY=${uuid(draw)}`,
  'bare hex': (draw) => draw(HEX, 64),
  'bare base64': (draw) => `${draw(BASE64, 43)}=`,
  'bare letters and digits': (draw) => draw(BASE62, 32),
};

/** How a line reaches the screen. */
export const LAYOUTS: Record<string, (line: string, width: number) => string[]> = {
  'on one line': (line) => [line],
  'wrapped by the terminal': (line, width) => chunks(line, width),
  'wrapped inside a box': (line, width) => chunks(line, width - 6).map((row) => `  │ ${row.padEnd(width - 6)} │`),
};

function chunks(line: string, width: number): string[] {
  return line.match(new RegExp(`.{1,${width}}`, 'g')) ?? [''];
}

/** The share of each kind that is caught, at random widths and columns. */
export function hitRates(layout: string, samples: number, seed: number): Map<string, number> {
  const { below } = seeded(seed);
  const isCaught = (make: Maker): boolean => {
    const drawn: string[] = [];
    const draw: Draw = (alphabet, length) => {
      drawn.push(Array.from({ length }, () => alphabet[below(alphabet.length)]).join(''));
      return drawn.at(-1) as string;
    };
    const lead = 'the agent printed this '.repeat(5).slice(0, below(100));
    const width = 40 + below(81);
    const lines = ['Reading the settings now', ...`${lead} ${make(draw)} and went on`.split('\n'), 'Finished'];
    const left = redact(lines.flatMap((line) => LAYOUTS[layout]?.(line, width) ?? []))
      .join('')
      .replace(/[\s│]/g, '');
    const runs = drawn.flatMap((part) =>
      Array.from(part, (_, at) => part.replaceAll(' ', '').slice(at, at + TELLING_RUN)),
    );
    return !runs.some((run) => run.length === TELLING_RUN && left.includes(run));
  };
  const rateOf = (make: Maker): number => Array.from({ length: samples }).filter(() => isCaught(make)).length / samples;
  return new Map(Object.entries(SECRET_KINDS).map(([kind, make]) => [kind, rateOf(make)]));
}

/** The lines of the files with that ending under a folder of an installed library. */
export function libraryLines(folder: string, ending: string): string[] {
  const path = join(ROOT, 'node_modules', folder);
  const names = readdirSync(path, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith(ending));
  return names.sort().flatMap((name) => readFileSync(join(path, name), 'utf8').split('\n'));
}

/** What builds, tests, servers and Git print. None of it is secret. */
export function logLines(count: number, seed: number): string[] {
  const { below, pick } = seeded(seed);
  const draw: Draw = (alphabet, length) => Array.from({ length }, () => alphabet[below(alphabet.length)]).join('');
  const name = () => pick(['UserProfileController', 'parseHTTPResponse', 'auth_token_refresh', 'OAuth2ClientConfig']);
  const time = () => new Date(1_800_000_000_000 + below(2 ** 30)).toISOString();
  const forms = [
    () => `commit ${draw(HEX, 40)}`,
    () => `${draw(HEX, 7)} Rename ${name()} and update its tests`,
    () => `${time()} INFO request_id=${uuid(draw)} status=200 took=${below(900)}ms`,
    () => `192.0.2.${below(255)} - - [${time()}] "GET /api/v2/users/${below(1e6)}?page=2 HTTP/1.1" 200 ${below(9000)}`,
    () => `    at ${name()} (/srv/app/node_modules/express/lib/router/layer.js:${below(400)}:5)`,
    () => `PASS src/components/${name()}.test.tsx (${below(20)}.${below(999)} s)`,
    () => `Digest: sha256:${draw(HEX, 64)}`,
    () => `dist/assets/index-${draw(URL64, 8)}.js  ${below(400)}.12 kB`,
    () => `error TS2345: Argument of type '${name()}' is not assignable to parameter of type 'string'.`,
    () => `Downloading numpy-2.${below(4)}.0-cp312-cp312-manylinux_2_17_x86_64.whl (${below(20)}.3 MB)`,
    () => `input_tokens: ${below(90_000)}, output_tokens: ${below(4000)}`,
    () => `Compiling serde_derive v1.0.${below(220)} (target/debug/deps/libserde-${draw(HEX, 16)}.rlib)`,
  ];
  return Array.from({ length: count }, () => pick(forms)());
}

/** The lines that redaction changes when they are shown as screens of 100 by 40, and how many were shown. */
export function falseAlarms(lines: string[]): { changed: string[]; total: number } {
  const rows = lines.filter((line) => line.trim() !== '').flatMap((line) => chunks(line, 100));
  const changed: string[] = [];
  for (let top = 0; top < rows.length; top += 40) {
    const screen = rows.slice(top, top + 40);
    changed.push(...redact(screen).filter((row, index) => row !== screen[index]));
  }
  return { changed, total: rows.length };
}
