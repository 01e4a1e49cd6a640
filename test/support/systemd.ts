import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Sandbox } from './sandbox';
import { programsOf, writeScript } from './scripts';
import { until } from './until';

const CGROUP_ROOT = ['/sys/fs/cgroup', '/sys/fs/cgroup/unified'].find((root) =>
  existsSync(`${root}/cgroup.controllers`),
);

/** It takes root to give a user manager its own cgroup and its own /run. */
export const CAN_START_SYSTEMD: boolean =
  CGROUP_ROOT !== undefined && spawnSync('unshare', ['--mount', '--cgroup', 'true']).status === 0;

const IN_NAMESPACE = `mount -t tmpfs tmpfs /run && mkdir -p /run/systemd/system &&
  mount -t cgroup2 cgroup2 /sys/fs/cgroup && exec /lib/systemd/systemd --user`;

/** A real `systemd --user` for the sandbox. logind belongs to the whole machine, so a file stands in for lingering. */
export class UserSystemd {
  readonly lingerFile: string;
  private readonly cgroup: string;
  private manager: ChildProcess | undefined;

  constructor(private readonly sandbox: Sandbox) {
    const own = /^0::(.*)$/m.exec(readFileSync('/proc/self/cgroup', 'utf8'))?.[1] ?? '';
    this.cgroup = join(CGROUP_ROOT ?? '', own, basename(sandbox.root));
    this.lingerFile = join(sandbox.root, 'lingering');
    sandbox.env.XDG_RUNTIME_DIR = sandbox.folder('runtime');
    writeScript(
      join(programsOf(sandbox), 'loginctl'),
      `case "$*" in
  *enable-linger*) touch ${this.lingerFile} ;;
  *disable-linger*) rm ${this.lingerFile} ;;
  *) [ -e ${this.lingerFile} ] && echo Linger=yes || echo Linger=no ;;
esac`,
    );
  }

  async boot(): Promise<void> {
    mkdirSync(this.cgroup);
    const { HOME, XDG_RUNTIME_DIR } = this.sandbox.env;
    const enter = 'echo $$ > "$1/cgroup.procs" && exec unshare --mount --cgroup sh -c "$2"';
    this.manager = spawn('sh', ['-c', enter, 'sh', this.cgroup, IN_NAMESPACE], {
      env: { HOME, XDG_RUNTIME_DIR, PATH: '/usr/bin:/bin' },
      stdio: 'ignore',
    });
    // Outside, systemctl sees no running systemd and enables units by itself, which it never does on a real machine.
    const inside = `exec nsenter --mount --target ${this.manager.pid} /bin/systemctl "$@"`;
    writeScript(join(programsOf(this.sandbox), 'systemctl'), inside);
    await until('systemd answering', () => this.systemctl('is-active', 'default.target') === 'active');
  }

  systemctl(...words: string[]): string {
    return spawnSync('systemctl', ['--user', ...words], { env: this.sandbox.env, encoding: 'utf8' }).stdout.trim();
  }

  mainPid(): number {
    return Number(this.systemctl('show', 'acca', '--property=MainPID', '--value'));
  }

  /** Kills the manager and all that runs under it, as a power cut would. */
  async dispose(): Promise<void> {
    if (!existsSync(this.cgroup)) return;
    const ended = this.manager?.exitCode === null && once(this.manager, 'exit');
    writeFileSync(join(this.cgroup, 'cgroup.kill'), '1');
    await ended;
    await until('an empty cgroup', () =>
      readFileSync(join(this.cgroup, 'cgroup.events'), 'utf8').includes('populated 0'),
    );
    removeCgroup(this.cgroup);
  }
}

function removeCgroup(path: string): void {
  for (const entry of readdirSync(path, { withFileTypes: true })) {
    if (entry.isDirectory()) removeCgroup(join(path, entry.name));
  }
  rmdirSync(path);
}
