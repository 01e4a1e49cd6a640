import { localCaller } from '@acca/platform/caller';
import type { ProjectInput } from '@acca/protocol/commands/work';
import { projectFor } from '@acca/work/project';
import { leadTokenFor } from '@acca/work/team/lead-token';

export function rootOf(input: ProjectInput): string {
  return projectFor(input, localCaller()).root;
}

export function withLeadToken<Input extends ProjectInput & { token?: string }>(input: Input): Input {
  return { ...input, token: leadTokenFor(rootOf(input), input) };
}
