import type { Measure } from '../../../graph/vocabulary.js';
import { rangeQueries } from '../../demands.js';

export const MEASURES = [
  { name: 'moves' },
  { name: 'crystals' },
  { name: 'pushes' },
  { name: 'turns' },
  { name: 'switches' },
  { name: 'positions' },
  { name: 'danger', isShare: true, most: 1 },
  { name: 'difficulty', most: 100 },
] as const satisfies readonly Measure[];

export type MeasureName = (typeof MEASURES)[number]['name'];

export const { allows, mentions, rangeOf } = rangeQueries<MeasureName>();
