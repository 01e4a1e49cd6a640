import { loadAdapter, loadLauncher } from '@acca/agents/registry';
import { withoutChannelSecrets } from '@acca/platform/environment';
import { findExecutable } from '@acca/platform/executables';
import { runToEnd } from '@acca/platform/run-to-end';
import { serviceRecord } from '@acca/platform/service/installed';
import { agentSection } from '@acca/platform/settings/agents';
import { readNamedSections } from '@acca/platform/settings/read';
import { type Outcome, ok, skip, warning } from './finding';

export async function checkAgent(name: string): Promise<Outcome[]> {
  // The launcher refuses a faulty definition in config.toml, where the adapter makes do.
  await loadLauncher(name);
  const adapter = await loadAdapter(name);
  const { title, command, installHint, testedVersion } = adapter;
  const env = withoutChannelSecrets(process.env);
  const file = findExecutable(command, env, process.cwd());
  if (!file) return [skip(`${title} is not on PATH.`, `To install it: ${installHint}`)];
  // There is no knowing what an agent of the user's own would make of --version.
  if (readNamedSections(agentSection).get(name)?.command) return [ok(`${title} at ${file}`)];
  const ran = await runToEnd([file, '--version'], { env });
  if (!ran.ok) return [warning(`${file} --version failed: ${ran.complaint}.`, `Install it again: ${installHint}`)];
  const version = /\d+\.\d+(\.\d+)?/.exec(ran.stdout)?.[0] ?? '(version unknown)';
  const tested = testedVersion && testedVersion !== version ? ` (acca is tested with ${testedVersion})` : '';
  const outcomes = [ok(`${title} ${version} at ${file}${tested}`)];
  const hookProblem = adapter.checkHooks?.(env, process.cwd());
  if (hookProblem) outcomes.push({ ...warning(hookProblem.detail, hookProblem.remedy), check: 'hooks' });
  const service = serviceRecord();
  if (service && !findExecutable(command, service.env, process.cwd())) {
    outcomes.push(warning("It is not on the service's PATH.", 'Record the present PATH: acca service install'));
  }
  return outcomes;
}
