// A level that one solution wins is not yet a level that a person can play.
import { Rejection } from '../../../graph/rejection.js';
import type { Design } from '../../maker.js';
import { type Level, MAP_SIZE } from '../level.js';
import { isMonster, kindOf, Tile } from '../tiles.js';
import { canFollow, OTHER_LUCKS, stridesOf } from './follow.js';
import { mentions } from './measure-table.js';
import { type Measures, measuresOf } from './measures.js';
import { FIRST_LOOK } from './screen.js';

/** A level is trivial if Chip covers fewer cells than this share of its width plus its height. */
const SHORTEST_ROUTE = 0.5;
const MOST_WAITING = 0.5;
/** Ticks after the first look. Monsters step on the even ticks, and these fall on either side of them. */
const DELAYS = [1, 3];

/** `level` is proven: it has a solution. */
export function judge(level: Level, design: Design): void {
  const { solution } = level;
  if (!solution) throw new Error('the level has not been proven');
  const strides = stridesOf(level, solution);
  judgeInterest(strides.length, measuresOf(level, solution), design);
  if (!DELAYS.every((delay) => canFollow(level, strides, solution, FIRST_LOOK + delay))) {
    const advice =
      'a player who starts late or off the beat loses; leave places to wait in, and wider gaps between monsters';
    throw new Rejection('tick-exact', advice);
  }
  if (involvesLuck(level) && !OTHER_LUCKS.every((luck) => canFollow(level, strides, luck, FIRST_LOOK))) {
    const advice = 'the win depends on chance; leave room round blobs and teeth, and no hazard by a random force floor';
    throw new Rejection('needs-luck', advice);
  }
}

/** A generator that gives its own range for a measure has the last word on it. */
function judgeInterest(cells: number, { waiting }: Measures, design: Design): void {
  const { width, height } = design.drawings.at(0)?.grid ?? MAP_SIZE;
  if (cells < (width + height) * SHORTEST_ROUTE && !mentions(design, 'moves') && !mentions(design, 'seconds')) {
    const advice =
      'the level is over in a few moves; spread the chips and move the exit away, or require a range of moves';
    throw new Rejection('trivial', advice);
  }
  if (waiting > MOST_WAITING && !mentions(design, 'waiting')) {
    const advice = 'Chip waits for most of the level; give him more to do meanwhile, or require a range of waiting';
    throw new Rejection('mostly-waiting', advice);
  }
}

/** Walkers are not among these, since they draw the same numbers in every game. */
function involvesLuck({ top, bottom }: Level): boolean {
  const isFickle = (tile: number): boolean =>
    tile === Tile.ForceRandom || (isMonster(tile) && [Tile.Blob, Tile.Teeth].includes(kindOf(tile)));
  return top.some(isFickle) || bottom.some(isFickle);
}
