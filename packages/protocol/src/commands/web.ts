import { declareCommand, LOCAL } from '../command';
import { jsonField, sessionField } from '../fields';

export const MONITOR_PORT = 4599;

export const webCommand = declareCommand({
  name: 'web',
  group: 'Look closer',
  summary: 'serve a page that shows usage and sessions',
  details: `The page is read-only and served on 127.0.0.1 until Ctrl+C.
To see it from another machine: ssh -L ${MONITOR_PORT}:127.0.0.1:${MONITOR_PORT} HOST`,
  fields: {
    port: { kind: 'integer', short: 'p', help: `the port, or 0 for any free one (default ${MONITOR_PORT})` },
    json: { kind: 'flag', help: "print the page's data as JSON and exit" },
  },
  callers: LOCAL,
});

export const inspectCommand = declareCommand({
  name: 'inspect',
  group: 'Look closer',
  summary: "step through a session's events on its state chart",
  details: `With no option it serves a page on 127.0.0.1 until Ctrl+C.

Examples:
  acca inspect api
  acca inspect api --text
  acca inspect api --out report.html`,
  fields: {
    session: { ...sessionField, help: 'a name or the start of an id; if left out, the open or the last session' },
    port: { kind: 'integer', short: 'p', help: 'the port (default: any free one)' },
    out: { kind: 'text', short: 'o', placeholder: 'file', help: 'write one HTML file, safe for a bug report' },
    text: { kind: 'flag', help: 'print the trace' },
    json: jsonField,
  },
  callers: LOCAL,
});
