import {
  archiveCommand,
  backupCommand,
  completionCommand,
  configCommand,
  configGetCommand,
  configListCommand,
  configSetCommand,
  configUnsetCommand,
  daemonRestartCommand,
  doctorCommand,
  serviceInstallCommand,
  serviceRunCommand,
  serviceStatusCommand,
  serviceUninstallCommand,
  shellInitCommand,
} from '@acca/protocol/commands/operations';
import { type Route, route, type Topics } from '../route';

export const operationTopics: Topics = { service: 'keep the daemon running, across crashes and reboots' };

export const operationRoutes: Route[] = [
  route(daemonRestartCommand, async () => (await import('../commands/daemon')).restart),
  route(doctorCommand, async () => (await import('../commands/doctor')).doctor),
  route(configCommand, async () => (await import('../commands/config')).show),
  route(configListCommand, async () => (await import('../commands/config')).show),
  route(configGetCommand, async () => (await import('../commands/config')).get),
  route(configSetCommand, async () => (await import('../commands/config')).set),
  route(configUnsetCommand, async () => (await import('../commands/config')).unset),
  route(serviceInstallCommand, async () => (await import('../commands/service')).install),
  route(serviceUninstallCommand, async () => (await import('../commands/service')).uninstall),
  route(serviceStatusCommand, async () => (await import('../commands/doctor')).serviceStatus),
  route(serviceRunCommand, async () => (await import('../commands/service')).run),
  route(backupCommand, async () => (await import('../commands/backup')).backup),
  route(archiveCommand, async () => (await import('../commands/archive')).archive),
  route(shellInitCommand, async () => (await import('../commands/shell')).shellInit),
  route(completionCommand, async () => (await import('../commands/shell')).completion),
];
