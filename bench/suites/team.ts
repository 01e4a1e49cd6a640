import { ACCA } from '../../test/support/sandbox';
import { TeamSandbox } from '../../test/support/team';
import { medians, type Suite } from '../measure';
import { runNode } from '../run-node';

const ROUNDS = 15;
const IMPORT_ROUNDS = 5;
const RECORDS = 1000;

function sheetOf(rows: number): string {
  const row = (_: unknown, index: number) =>
    `r${index},"Title ${index}, part one",https://a.test/${index},spec,storage`;
  return ['reference_id,title,source,kind,topics', ...Array.from({ length: rows }, row)].join('\n');
}

const suite: Suite = async (report) => {
  const box = new TeamSandbox();
  const node = (...args: string[]): void => runNode(box, args);
  try {
    await box.ok(['ref', 'import', box.write('10000.csv', sheetOf(10_000), box.home)]);
    for (let count = 0; count < RECORDS; count++) {
      await box.request('task add', { text: `Card ${count}`, id: `c${count}` });
      await box.request('note', { kind: 'lesson', text: `Lesson ${count}` });
      await box.request('inbox send', { to: 'owner', text: `Mail ${count}` });
    }
    const mirror = box.write('AGENTS.md', await box.ok(['rule', 'export']), box.home);
    // # becomes a number that is new in each round, so that no write is a no-op.
    const commands = [
      'verify -- true',
      'verify',
      'task merged c#',
      'note lesson Learnt',
      'note',
      'lead take',
      'lead run -- true',
      'lead',
      'rule export --check MIRROR',
      'rule add Rule#',
      'rule',
      'ref add new# --title T --source S',
      'ref record r# read',
      'ref',
      'inbox send owner Hello',
      'inbox',
      'inbox ack --all',
      'inbox archive',
    ];
    for (const command of commands) {
      let round = 0;
      const words = () => command.replace('#', `${round++}`).split(' ');
      const [bare = 0, value = 0] = await medians(
        ROUNDS,
        () => node('-e', '0'),
        () => node(ACCA, ...words().map((word) => (word === 'MIRROR' ? mirror : word))),
      );
      const what = `acca ${command.replace('#', '')}`;
      report({ what, value, unit: 'ms', baseline: { what: 'node -e 0', value: bare }, goal: '2.5×' });
    }
    let project = 0;
    const imports = [10_000, 50_000].map((rows) => {
      const sheet = box.write(`${rows}.csv`, sheetOf(rows), box.home);
      return () => node(ACCA, 'ref', 'import', sheet, '-C', box.folder(`import-${project++}`));
    });
    const [small = 0, large = 0] = await medians(IMPORT_ROUNDS, ...imports);
    report({ what: 'acca ref import, 10,000 rows', value: small, unit: 'ms' });
    const baseline = { what: '10,000 rows', value: small };
    report({ what: 'acca ref import, 50,000 rows', value: large, unit: 'ms', baseline, goal: '5×' });
  } finally {
    await box.dispose();
  }
};

export default suite;
