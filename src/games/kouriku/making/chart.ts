// Every position within so many moves of the start, with the cells that the hero runs at between them. A crystal does
// not deflect the hero, and a shut exit stops it as a wall does, so one chart serves to try them in many places.
import { NOWHERE } from '../engine/board.js';
import { isAtRest, press, settle, startPlay, step } from '../engine/engine.js';
import { positionOf, restore } from '../engine/position.js';
import type { State } from '../engine/state.js';
import type { Level } from '../level.js';
import { DIRECTIONS, type Direction, isDirection } from '../tile.js';

/** A level, perhaps with cells that the hero may not enter. */
export interface Variant {
  readonly level: Level;
  readonly barred?: ReadonlySet<number>;
}

/** A move that does something. */
interface Slide {
  /** The number of the position that it ends in, unless it ends the game. */
  readonly to: number | undefined;
  /** The cells that the hero enters or is stopped by. */
  readonly trail: readonly number[];
  /** The place in the trail from which the board's own crystals are all collected. */
  readonly openFrom: number;
}

export interface Chart {
  /** By position, the start first. */
  readonly slides: readonly (readonly Slide[])[];
  /** All that can be done in this many moves is charted. */
  readonly horizon: number;
  /** The fewest moves that win, if that is within the horizon. The chart ends there. */
  readonly win?: number;
  /** Steps of the engine. */
  readonly spent: number;
}

/** Looks `moves` ahead, or as far as `budget` steps of the engine allow. */
export function chartOf({ level, barred }: Variant, moves: number, budget: number): Chart {
  const state = startPlay(level);
  settle(state);
  const slides: Slide[][] = [];
  const ending = (horizon: number, win?: number): Chart => ({ slides, horizon, win, spent: state.effort });
  const hasWon = (): boolean => state.status === 'won';
  if (state.status !== 'playing') return ending(moves, hasWon() ? 0 : undefined);

  const positions = [positionOf(state)];
  const numbers = new Map([[positions[0], 0]]);
  const numberOf = (position: string): number => {
    const number = numbers.get(position) ?? positions.push(position) - 1;
    numbers.set(position, number);
    return number;
  };
  for (let made = 0; made < moves && slides.length < positions.length; made++) {
    for (const position of positions.slice(slides.length)) {
      if (state.effort >= budget) return ending(made);
      const found: Slide[] = [];
      for (const direction of DIRECTIONS) {
        restore(state, position);
        const { trail, openFrom, isBarred } = trace(state, direction, barred);
        if (hasWon() && !isBarred) return ending(made + 1, made + 1);
        const to = state.status === 'playing' && !isBarred ? numberOf(positionOf(state)) : undefined;
        if (to !== slides.length || trail.length > 0) found.push({ to, trail, openFrom });
      }
      slides.push(found);
    }
  }
  return ending(moves);
}

/** Makes a move, as far as the first barred cell that the hero enters. */
function trace(
  state: State,
  direction: Direction,
  barred: Variant['barred'],
): Omit<Slide, 'to'> & { isBarred: boolean } {
  const hero = state.mobile.find(({ kind, cell }) => cell !== NOWHERE && kind.tile.collect === 'collector');
  const trail: number[] = [];
  let openFrom = 0;
  press(state, direction);
  while (!isAtRest(state)) {
    const isRunning = hero && hero.cell !== NOWHERE;
    const ahead = isRunning && isDirection(hero.motion) ? state.board.ahead(hero.cell, hero.motion) : NOWHERE;
    const isShut = state.stage === 1;
    step(state);
    const cell = state.status === 'won' ? ahead : (hero?.cell ?? NOWHERE);
    if (barred?.has(cell)) return { trail, openFrom, isBarred: true };
    if (ahead === NOWHERE || cell === NOWHERE) continue;
    trail.push(ahead);
    if (isShut) openFrom = trail.length;
  }
  return { trail, openFrom, isBarred: false };
}

/** For each cell, the fewest moves that would win with an exit there and these crystals added. Infinite past the horizon. */
export function movesToExits({ slides, horizon }: Chart, cells: number, crystals: readonly number[]): number[] {
  const fewest = new Array<number>(cells).fill(Infinity);
  const bitAt = new Uint8Array(cells);
  crystals.forEach((cell, index) => {
    bitAt[cell] = 1 << index;
  });
  // A stage is a position and the crystals collected, as one number.
  const all = (1 << crystals.length) - 1;
  const seen = new Uint8Array(slides.length << crystals.length);
  let stages = slides.length > 0 ? [0] : [];
  for (let moves = 1; moves <= horizon && stages.length > 0; moves++) {
    const later: number[] = [];
    for (const stage of stages) {
      for (const { to, trail, openFrom } of slides[stage >> crystals.length]) {
        let held = stage & all;
        for (let at = 0; at < trail.length; at++) {
          const cell = trail[at];
          held |= bitAt[cell];
          if (held === all && at >= openFrom && moves < fewest[cell]) fewest[cell] = moves;
        }
        if (to === undefined || to >= slides.length) continue;
        const next = (to << crystals.length) | held;
        if (!seen[next]) later.push(next);
        seen[next] = 1;
      }
    }
    stages = later;
  }
  return fewest;
}
