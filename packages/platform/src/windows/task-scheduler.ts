import { statePath } from '../paths';
import { escapeXml, type ServiceManager } from '../service/manager';
import { accountName, quoted, systemProgram, variable } from './programs';

export function taskScheduler(): ServiceManager {
  const path = statePath('acca-task.xml');
  // Task names are shared by all users of the machine.
  const name = `acca-${variable(process.env, 'USERNAME')}`;
  const schtasks = (verb: string, ...words: string[]) => [systemProgram('schtasks.exe'), verb, '/TN', name, ...words];
  return {
    title: 'Task Scheduler task',
    template: 'acca-task.xml',
    path,
    encode: (definition) => Buffer.from(`\ufeff${definition}`, 'utf16le'),
    values({ node, launcher, env }) {
      // Task Scheduler sets no variables, and restarts nothing in less than a minute.
      const options = ['--keep', ...(env.ACCA_HOME ? ['--home', quoted(env.ACCA_HOME)] : [])];
      return {
        user: escapeXml(accountName()),
        // A console program would otherwise get a window, and end when that is closed.
        program: escapeXml(systemProgram('conhost.exe')),
        arguments: escapeXml(['--headless', quoted(node), quoted(launcher), 'service', 'run', ...options].join(' ')),
      };
    },
    register: [schtasks('/Create', '/XML', path, '/F')],
    unregister: [schtasks('/Delete', '/F')],
    isRegistered: schtasks('/Query'),
    start: schtasks('/Run'),
  };
}
