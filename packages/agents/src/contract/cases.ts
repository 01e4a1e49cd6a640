import type { Adapter, PromptState } from '../adapter';
import { antigravity } from '../antigravity/adapter';
import { claude } from '../claude/adapter';
import { codex } from '../codex/adapter';
import { describedAdapter } from '../described/adapter';
import { openCode } from '../opencode/adapter';

export const TASK = 'fix the first bug';
export const ID = '01a2e06a-45f4-76f0-a773-1105cd29ada3';
export const SECRET = 'hunter2';

/** What the contract suite has to be told about an agent. */
export interface Case {
  adapter: Adapter;
  /** Arguments with `--model small`, TASK, and the choice of a conversation called `older`. */
  interactive: string[];
  headless: string[];
  /** Arguments that hold SECRET, and a variable that logs the agent in. */
  secretFlag: string[];
  loginVariable: string;
  /** Its limit message, which names a time two hours after noon UTC. */
  limit: string;
  /** The screen at its prompt, under that history. */
  atPrompt(history: string[], draft: string): string[];
  asPrompt(text: string): string[];
  asReply(text: string): string[];
  asError(text: string): string[];
  /** Screens at which nothing may be typed. */
  others: [PromptState['kind'], string[]][];
}

const RULE = '─'.repeat(78);
const OPENCODE_BOX = (draft: string, agent = 'Build · M1 Mock') => [
  '  ┃',
  `  ┃  ${draft}`,
  '  ┃',
  `  ┃  ${agent}`,
  `  ╹${'▀'.repeat(75)}`,
];
const CODEX_BOX = (draft: string) => [RULE, `› ${draft}`, RULE, '  gpt-6 default · /work'];

export const CASES: Case[] = [
  {
    adapter: claude,
    interactive: ['--model', 'small', '--resume', 'older', TASK],
    headless: ['-p', TASK, '--model', 'small', '--resume', 'older'],
    secretFlag: ['--settings', `{"env":{"TOKEN":"${SECRET}"}}`],
    loginVariable: 'ANTHROPIC_API_KEY',
    limit: "You've hit your session limit · resets 2pm (UTC)",
    atPrompt: (history, draft) => [...history, RULE, `❯ ${draft}`, RULE, '  ? for shortcuts'],
    asPrompt: (text) => [`❯ ${text}`],
    asReply: (text) => [`● ${text}`, ''],
    asError: (text) => [`  ⎿  ${text}`, ''],
    others: [
      ['busy', [RULE, '❯', RULE, '  esc to interrupt']],
      ['permission', [RULE, ' Do you want to proceed?', ' ❯ 1. Yes', '   2. No']],
      [
        'menu',
        [
          RULE,
          ' What do you want to do?',
          ' ❯ 1. Stop and wait for limit to reset',
          ' Enter to confirm · Esc to cancel',
        ],
      ],
    ],
  },
  {
    adapter: codex,
    interactive: ['resume', 'older', '--model', 'small', TASK],
    headless: ['exec', '--model', 'small', 'resume', 'older', TASK],
    secretFlag: ['-c', `mcp_servers.docs.env.TOKEN="${SECRET}"`],
    loginVariable: 'CODEX_API_KEY',
    limit: 'You’ve hit your usage limit. Try again at 2:00 PM.',
    atPrompt: (history, draft) => [...history, ...CODEX_BOX(draft)],
    asPrompt: (text) => [`› ${text}`, ''],
    asReply: (text) => [`• ${text}`, ''],
    asError: (text) => [`■ ${text}`, ''],
    others: [
      ['busy', ['• Working (2s • esc to interrupt)', '', ...CODEX_BOX('')]],
      ['busy', ['◦ Reconnecting... 1/5 (1m 04s • esc to interrupt)', '  └ High demand', '', ...CODEX_BOX('')]],
      [
        'permission',
        [
          '› go',
          '',
          '  Would you like to run the following command?',
          '',
          '› 1. Yes, proceed (y)',
          '',
          '  Press enter to confirm or esc to cancel',
        ],
      ],
      [
        'menu',
        [
          '■ Limit',
          '',
          '  Approaching rate limits',
          '',
          '› 1. Switch to gpt-6-luna',
          '  2. Keep current model',
          '',
          '  enter select · esc back',
        ],
      ],
      [
        'menu',
        [
          '  Usage limit reached',
          '  Request increase?',
          '',
          '  1. Yes (y)',
          '› 2. No (default) (n)',
          '',
          '  enter select · esc back',
        ],
      ],
      [
        'menu',
        [
          '› 1. Add credits',
          '',
          '  Press a number to choose · esc to dismiss · type to continue',
          '',
          ...CODEX_BOX(''),
        ],
      ],
      [
        'dialog',
        [
          '  Hooks need review',
          '',
          '› 1. Review hooks',
          '  2. Trust all and continue',
          '',
          '  enter confirm · esc skip',
        ],
      ],
      [
        'dialog',
        ['› go', '', '  This conversation is open in another app', '', '   r retry   f fork   ←/esc command center'],
      ],
      ['dialog', ['› Image Gen', '  enter/tab insert · esc close · ↑/↓ select', ...CODEX_BOX('see @')]],
      ['dialog', [...CODEX_BOX(''), '  reverse-i-search:']],
      ['unrecognised', ['› go', '', RULE, '!', RULE, '  gpt-6 default · /work', '  Shell mode']],
    ],
  },
  {
    adapter: openCode,
    interactive: ['--model', 'small', '-s', 'older', '--prompt', TASK],
    headless: ['run', '--model', 'small', '-s', 'older', TASK],
    secretFlag: ['--password', SECRET],
    loginVariable: 'OPENROUTER_API_KEY',
    limit: '5 hour usage limit reached. It will reset in 2 hours.',
    atPrompt: (history, draft) => [...history, ...OPENCODE_BOX(draft), '   /work      ctrl+p commands'],
    asPrompt: (text) => ['  ┃', `  ┃  ${text}`, '  ┃', ''],
    asReply: (text) => [`     ${text}`, '', '     ▣  Build · M1 · 1.7s', ''],
    asError: (text) => ['  ┃', `  ┃  ${text}`, '  ┃', '', '     ▣  Build · M1', ''],
    others: [
      ['busy', [...OPENCODE_BOX(''), '   ⬝⬝⬝⬝⬝⬝⬝⬝  esc interrupt']],
      [
        'busy',
        [
          ...OPENCODE_BOX(''),
          '   ⬝5⬝hour■usage limit reached. It will… (click to expa',
          '    retrying in 2h 29m attempt #1]',
        ],
      ],
      ['permission', ['  ┃  △ Permission required', '  ┃   Allow once   Allow always   Reject      enter confirm']],
      [
        'dialog',
        ['          Commands                    esc', '', ...OPENCODE_BOX(''), '   /work      ctrl+p commands'],
      ],
      ['dialog', [...OPENCODE_BOX('', 'Shell'), '   /work      esc exit shell mode']],
    ],
  },
  {
    adapter: antigravity,
    interactive: ['-model', 'small', '--conversation=older', '-i', TASK],
    headless: ['-p', TASK, '--model', 'small', '--conversation', 'older'],
    secretFlag: [`--newer-flag=${SECRET}`],
    loginVariable: 'GEMINI_API_KEY',
    limit: 'Individual quota reached. Resets in 2h0m0s.',
    atPrompt: (history, draft) => [...history, RULE, `> ${draft}`, RULE, '? for shortcuts          Gemini Flash'],
    asPrompt: (text) => [`> ${text}`, ''],
    asReply: (text) => [`  ⚠ ${text}`, ''],
    asError: (text) => [`⚠ ${text}`, 'Error ID: 7', ''],
    others: [
      ['busy', [RULE, '>', RULE, 'esc to cancel          Gemini Flash']],
      [
        'permission',
        [
          '> go',
          RULE,
          'Requesting permission for:',
          '   touch a',
          'Run this command?',
          '> 1. Yes',
          '  2. No',
          'esc to cancel',
        ],
      ],
      ['dialog', ['Do you trust the contents of this project?', '> Yes', '  No', '↑/↓ Navigate']],
      ['unrecognised', [RULE, '>', RULE, 'Signing in…']],
    ],
  },
  {
    adapter: describedAdapter('mine', {
      limit_patterns: ['^Out of tokens'],
      transient_patterns: [],
      ignore_patterns: [],
      prompt_pattern: '^> ',
      footer_pattern: '^model: ',
      busy_pattern: '^Thinking',
      conversation_pattern: '^Session (\\S+)',
      value_options: [],
      switches: [],
      resume_args: ['--resume', '{id}'],
      headless_args: ['--message', '{prompt}'],
    }),
    interactive: ['--model', 'small', '--resume', 'older', TASK],
    headless: ['--message', TASK, '--model', 'small', '--resume=older'],
    secretFlag: ['--key', SECRET],
    loginVariable: 'MINE_API_KEY',
    limit: 'Out of tokens. Try again at 14:00 UTC.',
    atPrompt: (history, draft) => [...history, `> ${draft}`, 'model: small'],
    asPrompt: (text) => [`> ${text}`],
    asReply: (text) => [`Reply: ${text}`],
    asError: (text) => [text],
    others: [
      ['busy', ['Thinking', '>', 'model: small']],
      ['unrecognised', ['> go', 'Delete it? [Y/n]', 'model: small']],
    ],
  },
];
