// The checks that need no search.
import { Rejection } from '../../../grid/rejection.js';
import type { Brief } from '../../game.js';
import type { Level } from '../level.js';
import { playMoves } from '../replay.js';
import { screenDemands } from './needs.js';

export function screen(level: Level, brief: Brief): void {
  screenDemands(level, brief);
  if (playMoves(level, '').state.status !== 'playing') {
    throw new Rejection(
      'ambush',
      'the level ends before the first move; keep the hero clear of tiles that start moving',
    );
  }
}
