import type { Measure } from '../../../graph/vocabulary.js';
import { rangeQueries } from '../../demands.js';

export const MEASURES = [
  { name: 'moves' },
  { name: 'seconds' },
  { name: 'diamonds' },
  { name: 'spare' },
  { name: 'pushes' },
  { name: 'kills' },
  { name: 'waiting', isShare: true, most: 1 },
  { name: 'danger', isShare: true, most: 1 },
  { name: 'difficulty', most: 100 },
] as const satisfies readonly Measure[];

export type MeasureName = (typeof MEASURES)[number]['name'];

export const { allows, mentions, rangeOf } = rangeQueries<MeasureName>();
