import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { bundledPath } from '@acca/platform/paths';

export interface Page {
  html: string;
  /** Its Content-Security-Policy. The HTML repeats it, so that it holds for a saved file too. */
  policy: string;
}

export interface PageParts {
  name: 'monitor' | 'inspector';
  /** Our own markup, placed in the body as it is. */
  markup?: string;
  /** Given to the script. A page that carries its data may not connect anywhere. */
  data?: object;
}

const ICON = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><rect width="24" height="24" rx="6" fill="#0f766e"/><path d="M6 7h3v10H6zm5 0 8 5-8 5z" fill="#fff"/></svg>',
)}`;

/** A whole document, with its style and script inside and allowed by their hashes. */
export function buildPage({ name, markup = '', data }: PageParts): Page {
  const style = asset('base.css') + asset(`${name}.css`);
  const script = asset(`${name}.js`);
  const policy = [
    "default-src 'none'",
    `script-src ${hashOf(script)}`,
    `style-src ${hashOf(style)}`,
    'img-src data:',
    `connect-src ${data ? "'none'" : "'self'"}`,
    "base-uri 'none'",
    "form-action 'none'",
    "require-trusted-types-for 'script'",
  ].join('; ');
  const html = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>acca ${name}</title>
<link rel="icon" href="${ICON}">
<style>${style}</style>
</head>
<body>
<noscript>This page needs JavaScript.</noscript>
<div id="app"></div>
${markup}
<script type="application/json" id="data">${JSON.stringify(data ?? null).replaceAll('<', '\\u003c')}</script>
<script>${script}</script>
</body>
</html>
`;
  return { html, policy };
}

// A browser hashes the text after it has turned CRLF, which a Windows checkout may have, into LF.
function asset(file: string): string {
  return readFileSync(bundledPath('pages', file), 'utf8').replaceAll('\r\n', '\n');
}

function hashOf(text: string): string {
  return `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
}
