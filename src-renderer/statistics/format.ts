import type { Interval } from '../../src-main/statistics/inference.ts';
import { t } from '../locales/current.svelte.ts';

export const NO_VALUE = '–';

export const decimals = (value: number | null, places = 2): string =>
  value?.toFixed(places).replace(/^-(?=[0.]+$)/, '') ?? NO_VALUE;

export const percent = (value: number | null): string =>
  value === null ? NO_VALUE : `${decimals(value, 1)}%`;

export const range = (interval: Interval | null): string =>
  interval ? t().statistics.range(decimals(interval[0]), decimals(interval[1])) : NO_VALUE;

/** Near the 0.05 line a third decimal shows which side it is on. */
export const pValue = (p: number): string =>
  p < 0.001 ? 'p < 0.001' : `p = ${decimals(p, p < 0.1 ? 3 : 2)}`;
