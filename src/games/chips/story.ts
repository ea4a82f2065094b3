// What happens in a solution, and the plan that it shows. Events are read off the states, so the engine pays nothing.

import type { EventName } from '../../graph/vocabulary.js';
import { pointOf } from '../../grid/grid.js';
import { amount, type Deed, nounOf, several, tellPlan } from '../events.js';
import { familyOf } from './elements.js';
import { startPlay } from './engine/start.js';
import { type Actor, Life, type State } from './engine/state.js';
import { isBoots, isDoor, isKey, SURFACES, Surface } from './engine/terrain.js';
import { type Level, MAP_SIZE, type Solution } from './level.js';
import { playSolution } from './replay.js';
import { Tile } from './tiles.js';

/** Those that an author may name: what Chip himself does. */
export const EVENTS: readonly EventName[] = [
  { name: 'entered', help: 'Chip moves into a cell. The element is its terrain.' },
  { name: 'collected', help: 'He collects a chip.' },
  { name: 'took', help: 'He picks up a key or boots.' },
  { name: 'unlocked', help: 'He opens a door or the socket.' },
  { name: 'pressed', help: 'He steps on a button.' },
  { name: 'pushed', help: 'He pushes a block. The cell is where it lay.' },
];

/** The others are `reached`, when a block or a monster comes to anything but floor, and `released`, from a trap or a clone machine. */
export interface LevelEvent {
  readonly kind: string;
  readonly frame: number;
  readonly cell: number;
  readonly element: Tile;
  readonly actor: Tile;
}

const BUTTONS: readonly Tile[] = [Tile.GreenButton, Tile.RedButton, Tile.BrownButton, Tile.BlueButton];
const HOLDERS: readonly Tile[] = [Tile.Trap, Tile.CloneMachine];

/** What Chip does by entering this terrain, if that is more than walking. */
export function actOn(tile: Tile): string | undefined {
  if (tile === Tile.IcChip) return 'collected';
  if (isKey(tile) || isBoots(tile)) return 'took';
  if (isDoor(tile) || tile === Tile.Socket) return 'unlocked';
  return BUTTONS.includes(tile) ? 'pressed' : undefined;
}

/** The level must be legal. */
export function eventsOf(level: Level, solution: Solution): LevelEvent[] {
  const before = startPlay(level, solution);
  const { cell } = before.chip;
  const events: LevelEvent[] = [{ kind: 'entered', frame: 0, cell, element: before.terrain[cell], actor: Tile.Chip }];
  playSolution(level, solution, (state) => {
    events.push(...eventsBetween(before, state));
    before.copyFrom(state);
  });
  return events;
}

/** Those of one tick, in the order of the engine's turns, which ends with Chip's. */
export function eventsBetween(before: State, now: State): LevelEvent[] {
  const events: LevelEvent[] = [];
  for (let slot = before.actors.length - 1; slot >= 0; slot--) {
    const [was, is] = [before.actors[slot], now.actors[slot]];
    if (was.life === Life.Alive && was.cell !== is.cell) events.push(...eventsOfMove(before, was, is.cell));
  }
  return events;
}

function eventsOfMove({ terrain, tick }: State, { kind: actor, cell: from }: Actor, to: number): LevelEvent[] {
  const event = (kind: string, cell: number, element: Tile = terrain[cell]): LevelEvent[] => [
    { kind, frame: tick + 1, cell, element, actor },
  ];
  if (actor === Tile.Chip) {
    const act = actOn(terrain[to]);
    return [...(act ? event(act, to) : []), ...event('entered', to)];
  }
  const isHeld = HOLDERS.includes(terrain[from]);
  const isAtRest = !isHeld && SURFACES[terrain[from]] === Surface.Firm && terrain[from] !== Tile.Teleport;
  return [
    ...(isHeld ? event('released', from) : []),
    ...(actor === Tile.Block && isAtRest ? event('pushed', from, actor) : []),
    ...(terrain[to] === Tile.Floor ? [] : event('reached', to)),
  ];
}

/** The solution must win. */
export function planOf(level: Level, solution: Solution): string {
  return tellPlan(
    eventsOf(level, solution).flatMap((event): Deed[] => {
      const words = wordsOf(event);
      const cell = pointOf(MAP_SIZE, event.cell);
      return words ? [{ topic: words(1, ''), cell, words, isToldLast: event.kind === 'collected' }] : [];
    }),
  );
}

/** Undefined for what is not worth telling. Locks come in numbers, so their colours are left out. */
function wordsOf({ kind, element, actor }: LevelEvent): Deed['words'] | undefined {
  const noun = nounOf(familyOf(element));
  if (kind === 'collected') return (count) => `collect ${amount(count, 'chip')}`;
  if (kind === 'took' && isKey(element)) return (count, where) => `take ${several(count, 'key')}${where}`;
  if (kind === 'took') return (_, where) => `take the ${noun}${where}`;
  if (kind === 'unlocked' && isDoor(element)) return (count, where) => `open ${several(count, 'door')}${where}`;
  if (kind === 'pressed') return (_, where) => `press the ${noun}${where || 's'}`;
  if (kind === 'entered' && element === Tile.Exit) return (_, where) => `leave${where}`;
  if (kind !== 'reached' || actor !== Tile.Block) return undefined;
  if (element === Tile.Water) return (count, where) => `push ${amount(count, 'block')} into the water${where}`;
  if (element === Tile.Bomb) return (count, where) => `set off ${several(count, 'bomb')}${where}`;
  return element === Tile.BrownButton ? (_, where) => `push a block onto the ${noun}${where || 's'}` : undefined;
}
