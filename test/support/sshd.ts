import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { shellCommand } from '@acca/platform/executables';
import type { Sandbox } from './sandbox';
import { writeAccaScript, writeScript } from './scripts';
import { until } from './until';

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** A real sshd on loopback. A login lands in the server sandbox's home, with its environment and the built acca. */
export class Sshd {
  private constructor(
    private readonly child: ChildProcess,
    private readonly folder: string,
    readonly port: number,
  ) {}

  static async start(server: Sandbox, { acceptEnv = 'LANG LC_*' } = {}): Promise<Sshd> {
    const folder = server.folder('sshd');
    const port = await freePort();
    for (const key of ['host', 'user']) {
      execFileSync('ssh-keygen', ['-q', '-t', 'ed25519', '-N', '', '-f', join(folder, key)], { env: server.env });
    }
    writeAccaScript(folder);
    const variables = Object.entries({ ...server.env, PATH: `${folder}:${server.env.PATH}` });
    const login = writeScript(
      join(folder, 'login'),
      `export ${shellCommand(variables.map(([name, value]) => `${name}=${value}`))}
cd && exec /bin/sh -c "exec $SSH_ORIGINAL_COMMAND"`,
    );
    const settings = [
      `ListenAddress 127.0.0.1:${port}`,
      `HostKey ${join(folder, 'host')}`,
      `AuthorizedKeysFile ${join(folder, 'user.pub')}`,
      `SetEnv HOME=${server.home}`,
      `ForceCommand exec ${login}`,
      `AcceptEnv ${acceptEnv}`,
      'AuthenticationMethods publickey',
      'KexAlgorithms curve25519-sha256',
      'MaxStartups 100',
      'PermitUserRC no',
      'PidFile none',
      'StrictModes no',
    ];
    writeFileSync(join(folder, 'sshd_config'), settings.join('\n'));
    const child = spawn('/usr/sbin/sshd', ['-D', '-e', '-f', join(folder, 'sshd_config')], { env: {} });
    let log = '';
    child.stderr.on('data', (chunk) => {
      log += chunk;
    });
    await until(
      () => `sshd listening in: ${log}`,
      () => log.includes('Server listening'),
    );
    return new Sshd(child, folder, port);
  }

  /** Lets the client reach it as `acca --host NAME`. ssh ignores HOME, so a wrapper points it at the sandbox's files. */
  admit(client: Sandbox, name = 'box', { knowsHostKey = true } = {}): void {
    const folder = client.folder('ssh');
    const hostKey = knowsHostKey ? readFileSync(join(this.folder, 'host.pub'), 'utf8') : '';
    writeFileSync(join(folder, `known-${name}`), hostKey && `[127.0.0.1]:${this.port} ${hostKey}`);
    const settings = [
      `Host ${name}`,
      'HostName 127.0.0.1',
      `Port ${this.port}`,
      `User ${userInfo().username}`,
      `IdentityFile ${join(this.folder, 'user')}`,
      `UserKnownHostsFile ${join(folder, `known-${name}`)}`,
      'GlobalKnownHostsFile none',
      'IdentitiesOnly yes',
      'BatchMode yes',
    ];
    writeFileSync(join(folder, 'config'), `${settings.join('\n')}\n`, { flag: 'a' });
    writeScript(join(folder, 'ssh'), `exec /usr/bin/ssh -F ${shellCommand([join(folder, 'config')])} "$@"`);
    client.env.PATH = `${folder}:${client.env.PATH}`;
  }

  async dispose(): Promise<void> {
    if (this.child.kill()) await once(this.child, 'exit');
  }
}
