import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { localCaller } from '@acca/platform/caller';
import { toSpawn } from '@acca/platform/executables';
import { bundledPath } from '@acca/platform/paths';
import type { Command } from '@acca/protocol/command';
import { TIMED_OUT } from '@acca/protocol/commands/work';
import { codeOf, usageError } from '@acca/protocol/errors';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { projectFor } from '../project';
import { type ToolInput, toolArguments, toolName, toolSchema } from './mcp-tool';

declare const ACCA_VERSION: string;

const MAX_OUTPUT_BYTES = 4 * 1024 * 1024;

/** Serves the commands that are declared for MCP, on stdin and stdout, until the client leaves. */
export async function serveMcp(commands: Command[], fixed: ToolInput): Promise<void> {
  // A client shows a server that fails to start, but not one whose every call fails.
  projectFor(fixed, localCaller());
  if (process.stdin.isTTY)
    throw usageError('acca mcp is for an agent to start. Add it: claude mcp add acca -- acca mcp');
  const server = new McpServer({ name: 'acca', version: ACCA_VERSION });
  for (const command of commands.filter(({ mcp }) => mcp)) {
    server.registerTool(
      toolName(command),
      { title: `acca ${command.name}`, description: command.summary, inputSchema: toolSchema(command) },
      // The brief is written to be read by a model as it is.
      (input, { signal }) =>
        runAcca(toolArguments(command, input, { ...fixed, json: command.name !== 'brief' }), signal),
    );
  }
  await server.connect(new StdioServerTransport());
  await once(process.stdin, 'close');
  await server.close();
}

/** A tool call is a run of the command itself, as an agent, so it has the same meaning and meets the same guards. */
function runAcca(args: string[], signal: AbortSignal): Promise<CallToolResult> {
  const options = { env: { ...process.env, ACCA_MCP: '1' }, signal, maxBuffer: MAX_OUTPUT_BYTES };
  return new Promise<CallToolResult>((resolve) => {
    const child = execFile(...toSpawn(bundledPath('cli.cjs'), args, options), (error, stdout, stderr) => {
      const texts = [stdout.trim(), stderr.trim()].filter(Boolean);
      const content = (texts.length > 0 ? texts : [error?.message ?? 'Done.']).map((text) => ({
        type: 'text' as const,
        text,
      }));
      resolve({ content, isError: error !== null && error.code !== TIMED_OUT });
    });
    child.stdin?.end();
  }).catch((error) => {
    throw codeOf(error) === 'E2BIG' ? usageError('The text is too long for a tool call. Send a shorter one.') : error;
  });
}
