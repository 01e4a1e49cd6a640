import { readdirSync, readFileSync } from 'node:fs';

const TICK_MS = 10;

/** What a running process uses, from Linux's /proc. */
export function usageOf(pid = 0) {
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  const field = (name: string) => Number(new RegExp(`^${name}:\\s+(\\d+)`, 'm').exec(status)?.[1]);
  const stat = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1]?.split(' ') ?? [];
  return {
    megabytes: field('VmRSS') / 1024,
    peakMegabytes: field('VmHWM') / 1024,
    wakeUps: field('voluntary_ctxt_switches'),
    cpuMs: (Number(stat[11]) + Number(stat[12])) * TICK_MS,
    descriptors: readdirSync(`/proc/${pid}/fd`).length,
    children: readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean).length,
  };
}
