import { falseAlarms, hitRates, LAYOUTS, libraryLines, logLines } from '../../test/support/redaction-samples';
import type { Suite } from '../measure';

const SAMPLES = 200;
const SEED = 2027;

const redaction: Suite = async (report) => {
  for (const layout of Object.keys(LAYOUTS)) {
    const rates = [...hitRates(layout, SAMPLES, SEED)].sort(([, one], [, other]) => one - other);
    const mean = rates.reduce((sum, [, rate]) => sum + rate, 0) / rates.length;
    const [worstKind, worstRate = 0] = rates[0] ?? [];
    report({
      what: `missed of ${rates.length * SAMPLES} secrets ${layout}`,
      value: Math.round((1 - mean) * rates.length * SAMPLES),
      unit: 'secrets',
    });
    report({ what: `caught of the worst kind (${worstKind})`, value: worstRate * 100, unit: '%' });
  }
  const ordinary = {
    "hono's code": libraryLines('hono/dist/middleware', '.js'),
    "drizzle's code": libraryLines('drizzle-orm/pg-core', '.js'),
    "the MCP SDK's client and OAuth code": libraryLines('@modelcontextprotocol/sdk/dist/esm/client', '.js'),
    'generated logs': logLines(5000, SEED),
  };
  for (const [what, lines] of Object.entries(ordinary)) {
    const { changed, total } = falseAlarms(lines);
    report({ what: `false alarms in ${total} lines of ${what}`, value: changed.length, unit: 'lines' });
  }
};

export default redaction;
