// The figures of a solution. Difficulty is a model: its weights were chosen, not measured on people.
import { cellDistance } from '../../../grid/grid.js';
import { footing } from '../engine/passage.js';
import { startPlay } from '../engine/start.js';
import { type Actor, Life, type State } from '../engine/state.js';
import { isDoor, Surface } from '../engine/terrain.js';
import { type Level, SIDE, type Solution, TICKS_PER_SECOND } from '../level.js';
import { playSolution } from '../replay.js';
import { Tile } from '../tiles.js';
import type { MeasureName } from './measure-table.js';

export type Measures = Record<MeasureName, number>;

/** A monster is near within this many steps, if no wall lies between. */
const NEAR = 2;
const BUTTONS: readonly Tile[] = [Tile.GreenButton, Tile.RedButton, Tile.BrownButton, Tile.BlueButton];

/** The points that each measure can add, and the amount at which it reaches 63% of them. */
const PARTS: readonly { readonly measure: MeasureName; readonly points: number; readonly scale: number }[] = [
  { measure: 'pushes', points: 22, scale: 15 },
  { measure: 'danger', points: 18, scale: 0.15 },
  { measure: 'encounters', points: 14, scale: 6 },
  { measure: 'moves', points: 12, scale: 250 },
  { measure: 'slides', points: 12, scale: 15 },
  { measure: 'doors', points: 8, scale: 6 },
  { measure: 'buttons', points: 4, scale: 4 },
];
/** For using up the whole clock. */
const TIME_POINTS = 10;

/** The solution must win. */
export function measuresOf(level: Level, solution: Solution): Measures {
  const counts = { moves: 0, pushes: 0, slides: 0, doors: 0, buttons: 0 };
  const ticks = { waiting: 0, danger: 0 };
  const met = new Set<Actor>();
  const before = startPlay(level, solution);
  playSolution(level, solution, (state) => {
    const { chip, terrain } = state;
    if (before.chip.distance === 0 && chip.cell !== before.chip.cell) {
      const wasFirm = footing(before, before.chip) === Surface.Firm;
      counts.moves += Number(wasFirm);
      counts.slides += Number(wasFirm && footing(state, chip) !== Surface.Firm);
      counts.pushes += Number(before.occupant(chip.cell)?.kind === Tile.Block);
      counts.doors += Number(isDoor(terrain[chip.cell]));
      counts.buttons += Number(BUTTONS.includes(terrain[chip.cell]));
    } else if (before.chip.distance === 0 && chip.distance === 0) ticks.waiting++;
    const near = state.actors.filter((actor) => isThreat(state, actor));
    for (const monster of near) met.add(monster);
    ticks.danger += Number(near.length > 0);
    before.copyFrom(state);
  });
  const share = (part: number): number => Math.round((100 * part) / solution.ticks) / 100;
  const seconds = solution.ticks / TICKS_PER_SECOND;
  const measures: Measures = {
    moves: counts.moves,
    seconds: Math.ceil(seconds),
    chips: level.chips,
    pushes: counts.pushes,
    slides: counts.slides,
    doors: counts.doors,
    buttons: counts.buttons,
    encounters: met.size,
    waiting: share(ticks.waiting),
    danger: share(ticks.danger),
    difficulty: 0,
  };
  const points = PARTS.reduce(
    (sum, part) => sum + part.points * (1 - Math.exp(-measures[part.measure] / part.scale)),
    0,
  );
  return {
    ...measures,
    difficulty: Math.round(points + (level.seconds > 0 ? (TIME_POINTS * seconds) / level.seconds : 0)),
  };
}

function isThreat({ chip, terrain }: State, { kind, life, cell }: Actor): boolean {
  if (kind === Tile.Chip || kind === Tile.Block || life !== Life.Alive) return false;
  const distance = cellDistance(SIDE, cell, chip.cell);
  if (distance > NEAR || terrain[cell] === Tile.CloneMachine) return false;
  const sides = [chip.cell - SIDE, chip.cell - 1, chip.cell + 1, chip.cell + SIDE];
  return distance < NEAR || sides.some((side) => cellDistance(SIDE, side, cell) === 1 && terrain[side] !== Tile.Wall);
}
