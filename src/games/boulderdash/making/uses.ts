// What it means to use each element, which is what `needs` asks for.
import { El } from '../element-ids.js';
import { ELEMENT_NAMES, PLAIN } from '../elements.js';
import type { EventKind } from '../engine/event-kinds.js';
import type { EventPattern } from '../referee.js';
import { familyOf } from '../vocabulary.js';

/** How `needs` is checked for an element. Without a `standIn`, a player does without it if its `events` are banned. */
export interface Use {
  /** The solution must have one of these. */
  readonly events?: EventPattern;
  /** What takes the element's place on the map, where no ban could switch it off. */
  readonly standIn?: El;
}

interface Row {
  readonly families: RegExp;
  readonly kinds?: readonly EventKind[];
  /** The families that the events happen to, if that is not the element's own. */
  readonly of?: (family: string) => RegExp;
  readonly standIn?: El;
}

const ANYTHING = (): RegExp => /./;

/** The first row that matches counts. */
const ROWS: readonly Row[] = [
  { families: /FLY$/, kinds: ['crushed', 'fed'] },
  { families: /^AMOEBA2?$/, kinds: ['sealed', 'fed', 'overgrown'], of: (own) => new RegExp(`^${own}$|FLY$`) },
  { families: /^MAGICWALL$/, kinds: ['milled'], of: ANYTHING },
  { families: /^SLIME$/, kinds: ['seeped'], of: ANYTHING },
  { families: /^(KEY|DOOR)\d$/, kinds: ['unlocked'], of: (own) => new RegExp(`^DOOR${own.at(-1)}$`) },
  { families: /^(FLYING|MEGA|WAITING)?BOULDER$|^SOKOBANBOX$/, kinds: ['pushed', 'dropped'] },
  { families: /^(FLYING)?DIAMOND$/, kinds: ['collected'] },
  { families: /^NUT$/, kinds: ['crushed'] },
  { families: /^DUMMY$/, kinds: ['delivered'] },
  { families: /^WALL(SLOPED.*|NONSLOPED)?$|^STEELWALLDESTRUCTABLE$/, kinds: ['blasted'] },
  { families: /EXPANDING(STEEL)?WALL$|^WATER$/, kinds: ['grew', 'blasted'] },
  { families: /SWITCH$|^(TELEPORTER|POT)$/, kinds: ['operated'] },
  // An item may lie in the only corridor, where banning it would block the way. So dirt takes its place.
  { families: /^CLOCK$/, kinds: ['operated'], standIn: El.DIRT },
  {
    families: /^(SWEET|SKELETON|BOMB|ROCKET_LAUNCHER|PNEUMATIC_HAMMER|DIAMONDRELEASEKEY)$/,
    kinds: ['took'],
    standIn: El.DIRT,
  },
  { families: /^NITRO$/, standIn: El.DIRT },
  // These leave their cells by themselves, so steel would shut a way that is open.
  { families: /^(GHOST|BITER|COW|ACID|BLADDER|CHASINGBOULDER|FALLINGWALL|ROCKET)$/, standIn: El.SPACE },
];

/** The families of which an event takes one, and what a message calls them. */
const CAUSES: Readonly<Partial<Record<EventKind, { readonly families: RegExp; readonly name: string }>>> = {
  milled: { families: /^MAGICWALL$/, name: 'MAGICWALL' },
  seeped: { families: /^SLIME$/, name: 'SLIME' },
  fed: { families: /^AMOEBA/, name: 'AMOEBA' },
  sealed: { families: /^AMOEBA/, name: 'AMOEBA' },
  overgrown: { families: /^AMOEBA/, name: 'AMOEBA' },
  delivered: { families: /^DUMMY$/, name: 'DUMMY' },
  unlocked: { families: /^DOOR/, name: 'door' },
  crushed: { families: /FLY$|^NUT|^NITRO/, name: 'fly, nut or nitro pack' },
  grew: { families: /EXPANDING|^WATER/, name: 'expanding wall or water' },
};

const FAMILIES = ELEMENT_NAMES.map((_, element) => familyOf(element).replace(/open$/, ''));

function membersOf(isWanted: (family: string) => boolean): El[] {
  return FAMILIES.flatMap((family, element) => (PLAIN[element] === element && isWanted(family) ? [element] : []));
}

/** The element in all its facings and forms, without marks. */
export function kinOf(element: El): El[] {
  return membersOf((family) => family === FAMILIES[element]);
}

export function useOf(element: El): Use {
  const own = FAMILIES[element];
  const { kinds, of, standIn } = ROWS.find(({ families }) => families.test(own)) ?? { standIn: El.STEELWALL };
  const others = of?.(own);
  const elements = others ? membersOf((family) => others.test(family)) : kinOf(element);
  return { events: kinds && { kinds, elements }, standIn };
}

/** Elements of which a map must have one for this event to happen. Undefined if it takes nothing special. */
export function causesOf(kind: EventKind): { elements: El[]; name: string } | undefined {
  const row = CAUSES[kind];
  return row && { elements: membersOf((family) => row.families.test(family)), name: row.name };
}
