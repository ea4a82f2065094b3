import type { Measure } from '../../../graph/vocabulary.js';
import { rangeQueries } from '../../demands.js';

export const MEASURES = [
  { name: 'moves' },
  { name: 'seconds' },
  { name: 'chips' },
  { name: 'pushes' },
  { name: 'slides' },
  { name: 'doors' },
  { name: 'buttons' },
  { name: 'encounters' },
  { name: 'waiting', isShare: true, most: 1 },
  { name: 'danger', isShare: true, most: 1 },
  { name: 'difficulty', most: 100 },
] as const satisfies readonly Measure[];

export type MeasureName = (typeof MEASURES)[number]['name'];

export const { mentions } = rangeQueries<MeasureName>();
