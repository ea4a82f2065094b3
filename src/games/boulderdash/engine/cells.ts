// Every change to the map goes through here, which keeps the active cells and the running cost in step with it.
import { El } from '../element-ids.js';
import { ELEMENT_TABLE } from '../element-table.js';
import * as elements from '../elements.js';
import { Flag } from '../flags.js';
import type { Direction } from '../input.js';
import type { State } from './state.js';

// V8 compiles a module's own constants into the code, but loads imported ones at every use.
const { FLAGS, MARKED, PLAIN } = elements;

const enum Trait {
  /** The low bits hold the cost of the plain form. */
  CostMask = 0x3ff,
  Marked = 1 << 10,
  /** Its arrival may set a resting neighbour in motion: it is open, or can be rolled off. */
  Wakes = 1 << 11,
  /** The end of the frame has to know where it is. */
  Settles = 1 << 12,
}

const TRAITS = Int32Array.from(ELEMENT_TABLE, (_, element) => {
  const plain = PLAIN[element];
  const settles = FLAGS[plain] & (Flag.Player | Flag.FirstExplosionStage) || plain === El.TIMEPENALTY;
  return (
    (ELEMENT_TABLE[plain].cost ?? 0) |
    (plain === element ? 0 : Trait.Marked) |
    (isOpen(element) || FLAGS[element] & Flag.Round ? Trait.Wakes : 0) |
    (settles ? Trait.Settles : 0)
  );
});

export function isOpen(element: El): boolean {
  return element === El.SPACE || element === El.LAVA;
}

export function has(element: El, flag: Flag): boolean {
  return (FLAGS[element] & flag) !== 0;
}

/** Any dirt stands for all dirts, and SPACE for all that is open. */
export function matches(element: El, wanted: El): boolean {
  if (has(wanted, Flag.Dirt)) return has(element, Flag.Dirt);
  if (wanted === El.SPACE) return isOpen(element);
  return element === wanted && wanted !== El.LAVA;
}

export function neighbour(state: State, at: number, direction: Direction): number {
  return state.around[at * 8 + direction];
}

/** The element next to a cell. */
export function look(state: State, at: number, direction: Direction): El {
  return state.cells[state.around[at * 8 + direction]];
}

/** What a visit to this element costs. */
export function visitCost(element: El): number {
  const traits = TRAITS[element];
  return traits & Trait.Marked ? 0 : traits & Trait.CostMask;
}

/** Puts an element in a cell, marked so that it does not act again in this frame. Lava swallows it. */
export function write(state: State, at: number, element: El): void {
  const replaced = state.cells[at];
  if (replaced === El.LAVA) return;
  const { cursor } = state;
  const stored = at === cursor ? PLAIN[element] : MARKED[element];
  const traits = TRAITS[stored];
  state.cells[at] = stored;
  let ahead = false;
  if (at >= state.scanStart && at < state.scanEnd) {
    state.restingWork += (traits & Trait.CostMask) - (TRAITS[replaced] & Trait.CostMask);
    state.active[at >> 5] |= 1 << at;
    ahead = at > cursor;
    if (ahead) state.work += visitCost(stored) - visitCost(replaced);
  }
  if (traits & (ahead ? Trait.Settles : Trait.Settles | Trait.Marked)) settleLater(state, at);
  if (traits & Trait.Wakes) wakeAround(state, at);
}

/** Moves the element being visited, which arrives as `element`. */
export function move(state: State, from: number, to: number, element: El): void {
  const { cells } = state;
  const traits = TRAITS[MARKED[element]];
  state.restingWork -= TRAITS[cells[from]] & Trait.CostMask;
  // The commonest case by far, and all that `write` would do for it: a marked thing steps into space that is scanned.
  if (cells[to] === El.SPACE && traits & Trait.Marked && to >= state.scanStart && to < state.scanEnd) {
    cells[to] = MARKED[element];
    state.restingWork += traits & Trait.CostMask;
    state.active[to >> 5] |= 1 << to;
    if (to < from || traits & Trait.Settles) settleLater(state, to);
  } else write(state, to, element);
  cells[from] = El.SPACE;
  deactivate(state, from);
  wakeAround(state, from);
}

export function unmark(state: State, at: number, element: El): void {
  const plain = PLAIN[element];
  state.cells[at] = plain;
  if (TRAITS[plain] & Trait.Wakes) wakeAround(state, at);
}

export function settleLater(state: State, at: number): void {
  if (state.unsettledCount < state.unsettled.length) state.unsettled[state.unsettledCount++] = at;
  else state.settleAll = true;
}

/** No more visits until something is written to the cell. */
export function deactivate(state: State, at: number): void {
  state.active[at >> 5] &= ~(1 << at);
}

/** No more visits until a neighbour becomes open or sloped, or `wakeAll` is called. */
export function sleep(state: State, at: number): void {
  deactivate(state, at);
  state.asleep[at >> 5] |= 1 << at;
}

/** For a change that holds throughout the cave, such as that of gravity. */
export function wakeAll(state: State): void {
  for (let word = 0; word < state.asleep.length; word++) wakeBits(state, word, -1);
}

function wakeAround(state: State, at: number): void {
  const { width, onEdge } = state;
  if (onEdge[at] === 1) {
    wakeAcrossEdge(state, at);
    return;
  }
  const { asleep } = state;
  for (let first = at - width - 1; first < at + width; first += width) {
    // Three cells in a row, whose bits may straddle two words.
    const word = first >> 5;
    const bit = first & 31;
    if (asleep[word] & (0b111 << bit)) wakeBits(state, word, 0b111 << bit);
    if (bit > 29) wakeBits(state, word + 1, 0b111 >> (32 - bit));
  }
}

function wakeAcrossEdge(state: State, at: number): void {
  for (let direction = 0; direction < 8; direction++) {
    const cell = neighbour(state, at, direction);
    wakeBits(state, cell >> 5, 1 << cell);
  }
}

function wakeBits(state: State, word: number, bits: number): void {
  const woken = state.asleep[word] & bits;
  if (woken === 0) return;
  state.asleep[word] ^= woken;
  state.active[word] |= woken;
}
