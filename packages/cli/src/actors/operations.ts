import type { Actor } from '@acca/supervisor/daemon';
import { archiver } from '@acca/supervisor/operations/archiver';
import { dailyBackup } from '@acca/supervisor/operations/daily-backup';
import { keepAwake } from '@acca/supervisor/operations/keep-awake';
import { lifetime } from '@acca/supervisor/operations/lifetime';

export const operationActors: Actor[] = [lifetime, archiver, dailyBackup, keepAwake];
