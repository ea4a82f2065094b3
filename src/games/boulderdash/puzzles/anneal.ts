// Finds a chamber by changing a few cells at a time. Chambers drawn at random are as good as never hard enough.
import { pointOf } from '../../../grid/grid.js';
import type { Random } from '../../../random/random.js';
import type { Examiner } from './examiner.js';
import { besideOf, Tile } from './layout.js';

const TEMPERATURE = 0.3;
/** What a changed cell becomes, each as often as it is listed. */
const PALETTE = [
  Tile.Space,
  Tile.Space,
  Tile.Space,
  Tile.Dirt,
  Tile.Dirt,
  Tile.Boulder,
  Tile.Boulder,
  Tile.Brick,
  Tile.Brick,
  Tile.Diamond,
];
const DIAMONDS = { least: 2, most: 4 };
/** How often a change starts beside a boulder or a diamond, where it is likeliest to matter. */
const FOCUS = 0.7;
/** A trial with this many more states than the chamber in hand is dropped. Most would prove to have far too many. */
const MOST_GROWTH = 20;
const MOST_CHANGES = 3;
const SWAP_CHANCE = 0.25;
/** A search that has not succeeded after this share of the budget starts afresh. */
const PATIENCE = 0.04;

/** The tiles of a chamber that passes, or undefined once the examiner has listed its budget of states. */
export function anneal(examiner: Examiner, random: Random): Uint8Array | undefined {
  const { states, hardness } = examiner;
  while (states.spent < hardness.budget) {
    const found = climb(examiner, random, Math.min(hardness.budget, states.spent + hardness.budget * PATIENCE));
    if (found) return found;
    examiner.relent();
  }
  return undefined;
}

function climb(examiner: Examiner, random: Random, limit: number): Uint8Array | undefined {
  const { room, states, hardness } = examiner;
  const { floor, width, bare } = room;
  const isFloor = new Uint8Array(bare.length);
  for (const cell of floor) isFloor[cell] = 1;
  const neighbours = Array.from(bare, (_, cell) => besideOf(cell, width).filter((next) => isFloor[next]));
  const [tiles, trial] = [bare.slice(), bare.slice()];
  let [score, mostStates, busy] = [-Infinity, hardness.states, floor];
  while (states.spent++ < limit) {
    trial.set(tiles);
    // Until one can be won, each trial is a new start.
    if (score === -Infinity) begin(trial, examiner, isFloor, random);
    change(trial, random.pick(random.chance(FOCUS) ? busy : floor), neighbours, random);
    if (!isWorthTrying(trial, tiles, floor)) continue;
    // The score that annealing will accept is rolled first, so that most trials can be dropped before they are fully
    // graded.
    const mark = examiner.mark(trial, score + TEMPERATURE * Math.log(1 - random.fraction()), mostStates);
    if (!mark) continue;
    if (mark.passes) return trial;
    tiles.set(trial);
    score = mark.score;
    mostStates = Math.min(hardness.states, states.count + MOST_GROWTH);
    busy = floor.filter((cell) => isBusy(tiles, cell, width));
  }
  return undefined;
}

/** Changes a few cells in a row, from `first` on. */
function change(tiles: Uint8Array, first: number, neighbours: readonly number[][], random: Random): void {
  for (let [left, cell] = [random.between(1, MOST_CHANGES), first]; left > 0; left--) {
    const next = neighbours[cell].length > 0 ? random.pick(neighbours[cell]) : cell;
    if (random.chance(SWAP_CHANCE)) [tiles[cell], tiles[next]] = [tiles[next], tiles[cell]];
    else tiles[cell] = random.pick(PALETTE);
    cell = next;
  }
}

function isWorthTrying(trial: Uint8Array, last: Uint8Array, floor: readonly number[]): boolean {
  let diamonds = 0;
  let changes = 0;
  for (const cell of floor) {
    if (trial[cell] === Tile.Diamond) diamonds++;
    if (trial[cell] !== last[cell]) changes++;
  }
  return changes > 0 && diamonds >= DIAMONDS.least && diamonds <= DIAMONDS.most;
}

/** Whether a boulder or a diamond is on the cell, beside it, or where it could roll there. */
function isBusy(tiles: Uint8Array, cell: number, width: number): boolean {
  const isLoose = (at: number): boolean => tiles[at] === Tile.Boulder || tiles[at] === Tile.Diamond;
  const isNear = (at: number): boolean => isLoose(at - 1) || isLoose(at) || isLoose(at + 1);
  return isNear(cell) || isNear(cell - width) || isLoose(cell + width);
}

/** A few diamonds. A passage also gets a wall with one gap, since single changes would seldom build one. */
function begin(tiles: Uint8Array, { room, barredGoals }: Examiner, isFloor: Uint8Array, random: Random): void {
  const { floor, width } = room;
  if (barredGoals.length > 0) {
    const entrance = pointOf(room, room.entrance);
    const ringOf = (cell: number): number => {
      const { x, y } = pointOf(room, cell);
      return Math.max(Math.abs(x - entrance.x), Math.abs(y - entrance.y));
    };
    const ring = random.between(2, ringOf(random.pick(barredGoals)) - 1);
    const wall = random.shuffled(floor.filter((cell) => ringOf(cell) === ring));
    for (const cell of wall.slice(1)) tiles[cell] = Tile.Brick;
  }
  for (let left = DIAMONDS.least; left > 0; left--) {
    const cell = random.pick(floor);
    tiles[cell] = Tile.Diamond;
    if (isFloor[cell + width]) tiles[cell + width] = Tile.Dirt;
  }
}
