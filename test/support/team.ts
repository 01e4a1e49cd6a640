import { writeFileSync } from 'node:fs';
import { createConnection } from 'node:net';
import { join } from 'node:path';
import { Channel } from '@acca/platform/channel';
import { type DaemonChannel, request } from '@acca/platform/daemon-client';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { ACCA, type RunOptions, type Sandbox } from './sandbox';
import { SimulatedSandbox } from './simulated';
import { gitIn, withRepository } from './work';

/** A sandbox whose project is a Git repository with one commit. */
export class TeamSandbox extends SimulatedSandbox {
  readonly firstCommit: string;

  constructor() {
    super();
    this.firstCommit = withRepository(this).git('rev-parse', 'HEAD');
  }

  git(...args: string[]): string {
    return gitIn(this, this.project, ...args);
  }

  write(name: string, content: string | Buffer, folder = this.project): string {
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  }

  commit(name: string, folder = this.project): string {
    this.write(name, `${name}\n`, folder);
    gitIn(this, folder, 'add', '--all');
    gitIn(this, folder, 'commit', '--message', `Add ${name}`);
    return gitIn(this, folder, 'rev-parse', 'HEAD');
  }

  /** Asks the running daemon directly, which is quicker than a process when a record is to be filled. */
  request(command: string, input: unknown): Promise<unknown> {
    const channel: DaemonChannel = new Channel(createConnection(join(this.state, 'run', 'daemon.sock')));
    return request(channel, command, input, { kind: 'owner', name: 'owner', cwd: this.project });
  }

  /** The message of a command that has to fail with this exit code, on one line. */
  async refusal(args: string[], exitCode = 1, options?: RunOptions): Promise<string> {
    const { code, stdout, stderr } = await this.acca(args, options);
    if (code !== exitCode) throw new Error(`acca ${args.join(' ')} exited with ${code}: ${stderr}${stdout}`);
    return stderr.replace(/\s+/g, ' ');
  }
}

/** The SDK's own client, connected to `acca mcp`. */
export async function mcpClient(box: Sandbox, args: string[] = []) {
  const client = new Client({ name: 'test', version: '1' });
  const server = { command: process.execPath, args: [ACCA, 'mcp', ...args], env: box.env, cwd: box.project };
  await client.connect(new StdioClientTransport(server));
  const call = async (name: string, input: Record<string, unknown> = {}) => {
    const { content, isError } = await client.callTool({ name, arguments: input });
    return { isError, text: (content as { text: string }[]).map(({ text }) => text).join('\n') };
  };
  const json = async (name: string, input?: Record<string, unknown>) => {
    const { isError, text } = await call(name, input);
    if (isError) throw new Error(`${name} failed: ${text}`);
    return JSON.parse(text);
  };
  return { client, call, json, dispose: () => client.close() };
}
