// What happens in a replay, and the plan that it shows.
import { pointOf } from '../../grid/grid.js';
import { amount, type Deed, nounOf, several, tellPlan } from '../events.js';
import { El } from './element-ids.js';
import { isDiamond } from './elements.js';
import type { Input } from './input.js';
import { isFly, Kind } from './kinds.js';
import type { CaveEvent, Level } from './level.js';
import { familyOf } from './vocabulary.js';

/** The engine's events, after the player's coming into the cave. */
export function eventsOf(level: Level, moves: ArrayLike<Input>): CaveEvent[] {
  return [{ kind: 'entered', frame: 0, cell: level.begin().player, element: El.INBOX }, ...level.events(moves)];
}

const NOUNS: Readonly<Record<string, string>> = {
  A_FIREFLY: 'firefly',
  A_BUTTERFLY: 'butterfly',
  KEY1: 'key',
  KEY2: 'key',
  KEY3: 'key',
  NITRO: 'nitro pack',
  SOKOBANBOX: 'box',
  DIAMONDRELEASEKEY: 'diamond key',
};

function nounFor(element: El): string {
  const family = familyOf(element);
  return (
    NOUNS[family] ?? (/SWITCH$/.test(family) ? 'switch' : nounOf(family).replace(/(?<=.)(boulder|diamond)$/, ' $1'))
  );
}

/** Pushes are told only if there are this many, and nothing else is done but collecting. */
const MANY_PUSHES = 5;

/** `moves` win the level. */
export function planOf(level: Level, moves: ArrayLike<Input>): string {
  const all = level.events(moves);
  const breaches = breachesOf(level, all);
  const pushes = all.filter(({ kind }) => kind === 'pushed').length;
  const hasMechanic = all.some((it) => it.kind !== 'pushed' && it.kind !== 'collected' && wordsOf(it, level.kinds));
  const deeds = all.flatMap((event): Deed[] => {
    if (event.kind === 'pushed' && (pushes < MANY_PUSHES || hasMechanic)) return [];
    const breach = breaches.get(event);
    const words = breach ? blastWords : wordsOf(event, level.kinds);
    const cell = pointOf(level.start.grid, (breach ?? event).cell);
    return words ? [{ topic: words(1, ''), cell, words, isToldLast: event.kind === 'collected' }] : [];
  });
  const end = level.play(moves);
  // He may leave by snapping at the exit, without entering it.
  const last = all.findLast(({ kind }) => kind === 'entered');
  const hasStepped = last && level.kinds[last.element] === Kind.Exit;
  const exit = hasStepped ? last.cell : end.rules.topology.around[end.player * 8 + end.direction];
  return tellPlan([
    ...deeds,
    { topic: 'leave', cell: pointOf(level.start.grid, exit), words: (_, at) => `leave${at}` },
  ]);
}

const blastWords: Deed['words'] = (count, where) => `blast ${several(count, 'wall')}${where}`;

/** For each blast that opened a wall where the player later goes: the event to tell it at, and that of the wall. */
function breachesOf({ kinds }: Level, all: readonly CaveEvent[]): Map<CaveEvent, CaveEvent> {
  const lastEntry = new Map(all.flatMap(({ kind, cell, frame }) => (kind === 'entered' ? [[cell, frame]] : [])));
  const breaches = new Map<CaveEvent, CaveEvent>();
  let cause: CaveEvent | undefined;
  for (const event of all) {
    if (event.kind !== 'blasted') {
      // A butterfly's death is told anyway, for its diamonds.
      cause = ['crushed', 'fed'].includes(event.kind) && kinds[event.element] !== Kind.Butterfly ? event : undefined;
      continue;
    }
    const isWall = [Kind.Wall, Kind.Sieve, Kind.Door].includes(kinds[event.element]);
    if (!isWall || (lastEntry.get(event.cell) ?? 0) <= event.frame) continue;
    if (cause?.frame !== event.frame) cause = event;
    if (!breaches.has(cause)) breaches.set(cause, event);
  }
  return breaches;
}

/** Undefined for what is not worth telling. */
function wordsOf({ kind, element }: CaveEvent, kinds: Uint8Array): Deed['words'] | undefined {
  const noun = nounFor(element);
  switch (kind) {
    case 'collected':
      return (count) => `collect ${amount(count, 'diamond')}`;
    case 'took':
      return (count, where) => `take ${several(count, noun)}${where}`;
    case 'unlocked':
      return (count, where) => `open ${several(count, 'door')}${where}`;
    case 'operated':
      return (count, where) => `use the ${noun}${where}${count > 1 ? ` ${count} times` : ''}`;
    case 'pushed':
      return (count) => `push a ${noun} ${amount(count, 'time')}`;
    case 'crushed':
      return (count) => `${isFly(kinds[element]) ? 'crush' : 'hit'} ${amount(count, noun)}`;
    case 'fed':
      return (count) => `lead ${amount(count, noun)} to the amoeba`;
    case 'milled':
      // A diamond that falls in is a loss.
      return isDiamond(element) ? undefined : (count) => `bring ${amount(count, noun)} to the mill`;
    case 'seeped':
      return isDiamond(element) ? (count) => `let ${amount(count, noun)} through the slime` : undefined;
    case 'delivered':
      return (count) => `drop ${amount(count, 'diamond')} on the dummy`;
    case 'sealed':
      return () => 'seal the amoeba';
    default:
      return undefined;
  }
}
