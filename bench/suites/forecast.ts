import { scoreForecast } from '../../test/support/burn';
import { percentile, type Suite } from '../measure';

const WINDOWS = 1000;
const SEED = 2;

const forecast: Suite = async (report) => {
  for (const pace of ['steady', 'bursty'] as const) {
    const { errors, warningErrors, warnedShare, falseShare } = scoreForecast(pace, WINDOWS, SEED);
    report({ what: `${pace} use: error of a forecast, median`, value: percentile(errors, 0.5), unit: 'min' });
    report({ what: `${pace} use: error of a forecast, p90`, value: percentile(errors, 0.9), unit: 'min' });
    report({ what: `${pace} use: error of the warning, median`, value: percentile(warningErrors, 0.5), unit: 'min' });
    report({ what: `${pace} use: error of the warning, p90`, value: percentile(warningErrors, 0.9), unit: 'min' });
    report({ what: `${pace} use: limits that had a warning`, value: 100 * warnedShare, unit: '%' });
    report({ what: `${pace} use: warnings that had no limit`, value: 100 * falseShare, unit: '%' });
  }
};

export default forecast;
