import { expect, test } from 'vitest';
import { visitCost } from '../../../../src/games/boulderdash/engine/cells.js';
import { startPlay, step } from '../../../../src/games/boulderdash/engine/engine.js';
import type { State } from '../../../../src/games/boulderdash/engine/state.js';
import { forRandomGames } from './random-games.js';

/** Fields that every frame sets before it reads them. */
const SCRATCH = new Set(['direction', 'fire', 'cursor', 'inboxesSeen', 'scanBroken', 'unsettledCount', 'roomSeen']);
/** Fields that a level fixes. */
const FIXED = new Set(['width', 'scanStart', 'scanEnd']);

type Counter = readonly [owner: Record<string, unknown>, key: string];

/** Found by reflection, so that a new field is covered without a word here. */
function countersOf(state: State): Counter[] {
  const owners = [state, state.amoeba, state.amoeba2, state.slimeRandom] as unknown as Counter[0][];
  return owners.flatMap((owner) =>
    Object.keys(owner)
      .filter((key) => ['number', 'boolean'].includes(typeof owner[key]) && !SCRATCH.has(key) && !FIXED.has(key))
      .map((key): Counter => [owner, key]),
  );
}

/** Returns a function that describes the state as it is then. */
function watch(state: State, ignored = '') {
  const counters = countersOf(state).filter(([, key]) => key !== ignored);
  return () =>
    `${state.cells} ${state.trail} ${state.wallDue} ${counters.map(([owner, key]) => `${key}=${owner[key]}`)}`;
}

function expectSame(actual: string, expected: string) {
  // An `expect` for every frame would take most of the time.
  if (actual !== expected) expect(actual).toBe(expected);
}

test('a copied state plays on as its original does, even in a state that has been used', () => {
  forRandomGames(300, ({ start, moves }) => {
    const original = startPlay(start);
    const used = startPlay({ ...start, seed: start.seed + 1 });
    for (const input of moves.toReversed()) step(used, input);
    const split = start.seed % (moves.length / 2);
    for (const input of moves.slice(0, split)) step(original, input);
    const wanted = countersOf(original);
    countersOf(used).forEach(([owner, key], index) => {
      const value = wanted[index][0][key];
      owner[key] = typeof value === 'number' ? value + 1 : !value;
    });

    const states = [original, original.clone(), used.copyFrom(original)];
    const [ofOriginal, ...ofCopies] = states.map((state) => watch(state));
    const compare = () => {
      const expected = ofOriginal();
      for (const ofCopy of ofCopies) expectSame(ofCopy(), expected);
    };
    compare();
    for (const input of moves.slice(split)) {
      for (const state of states) step(state, input);
      compare();
    }
    expect(ofCopies[0]()).toBe(ofOriginal());
  });
});

test('visiting only active cells gives the same frames as waking every cell', () => {
  forRandomGames(800, ({ start, moves }) => {
    const [lazy, eager] = [startPlay(start), startPlay(start)];
    const [ofLazy, ofEager] = [watch(lazy, 'settleAll'), watch(eager, 'settleAll')];
    for (const input of moves) {
      wakeEveryCell(eager);
      step(lazy, input);
      step(eager, input);
      expectSame(ofLazy(), ofEager());
    }
    expect(ofLazy()).toBe(ofEager());
  });
});

/** Discards what the engine carries from frame to frame to save work. */
function wakeEveryCell(state: State) {
  const { scanStart, scanEnd } = state.rules;
  state.work = 0;
  state.settleAll = true;
  for (let at = scanStart; at < scanEnd; at++) {
    state.active[at >> 5] |= 1 << at;
    state.work += visitCost(state.cells[at]);
  }
}
