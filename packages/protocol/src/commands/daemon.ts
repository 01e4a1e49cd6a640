import { declareCommand, LOCAL, OWNER } from '../command';
import { jsonField } from '../fields';

export const daemonStartCommand = declareCommand({
  name: 'daemon start',
  group: 'Operation',
  summary: 'start the daemon in the background',
  fields: { json: jsonField },
  callers: LOCAL,
});

export const daemonStopCommand = declareCommand({
  name: 'daemon stop',
  group: 'Operation',
  summary: 'stop the daemon; agents keep running, and waits pause',
  fields: { json: jsonField },
  callers: OWNER,
});

export const daemonRunCommand = declareCommand({
  name: 'daemon run',
  group: 'Operation',
  summary: 'run the daemon in the foreground',
  fields: {},
  callers: LOCAL,
});
