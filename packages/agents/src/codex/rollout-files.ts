import { existsSync, readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { UUID } from '../identity';

const ROLLOUT = new RegExp(`/rollout-[^/]*(${UUID.source})\\.jsonl$`);

/** A rollout lies under the day on which its conversation began. */
export function findRollout(profile: string, conversationId: string): string | null {
  const sessions = join(profile, 'sessions');
  const names = existsSync(sessions) ? readdirSync(sessions, { recursive: true, encoding: 'utf8' }) : [];
  const name = names.find((path) => path.endsWith(`${conversationId}.jsonl`));
  return name ? join(sessions, name) : null;
}

/** The rollout that a process, or the one that its launcher started, has open. Only Linux tells. */
export function openRollout(pid: number): { id: string; path: string } | null {
  try {
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean);
    for (const folder of [pid, ...children].map((each) => `/proc/${each}/fd`)) {
      const path = readdirSync(folder)
        .map((file) => targetOf(join(folder, file)))
        .find((target) => ROLLOUT.test(target));
      if (path) return { id: ROLLOUT.exec(path)?.[1] ?? '', path };
    }
  } catch {
    // There is no /proc, or the process has ended.
  }
  return null;
}

function targetOf(link: string): string {
  try {
    return readlinkSync(link);
  } catch {
    return '';
  }
}
