// The checks that need no search.
import { Rejection } from '../../../graph/rejection.js';
import type { Design } from '../../maker.js';
import type { Level } from '../level.js';
import { playMoves } from '../replay.js';
import { screenDemands } from './needs.js';

export function screen(level: Level, design: Design): void {
  screenDemands(level, design);
  if (playMoves(level, '').state.status !== 'playing') {
    throw new Rejection(
      'ambush',
      'the level ends before the first move; keep the hero clear of tiles that start moving',
    );
  }
}
