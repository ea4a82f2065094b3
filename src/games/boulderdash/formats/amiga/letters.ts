// The map letters, and what stands in for the elements that have none.
import { El } from '../../element-ids.js';
import { ELEMENT_NAMES, PLAIN } from '../../elements.js';

export const STEEL = 's';

/** Of two letters for one element, the later is written. */
export const ELEMENTS: ReadonlyMap<string, El> = new Map([
  ['j', El.INBOX],
  ['B', El.STEELWALL],
  [' ', El.SPACE],
  ['a', El.AMOEBA],
  ['b', El.BOULDER],
  ['c', El.HEXPANDINGWALL],
  ['d', El.DIAMOND],
  ['g', El.DIRT],
  ['l', El.SLIME],
  ['m', El.MAGICWALL],
  ['r', El.FIREFLYl],
  [STEEL, El.STEELWALL],
  ['v', El.BUTTERFLYd],
  ['w', El.WALL],
  ['S', El.INBOX],
  ['X', El.OUTBOX],
]);

const LETTERS = new Map([...ELEMENTS].map(([letter, element]) => [element, letter]));

/** The first row that fits an element's name counts. What none fits, such as a key, a door or a switch, becomes space. */
const STAND_INS: readonly (readonly [RegExp, El])[] = [
  [/SWITCH|RELEASEKEY/, El.SPACE],
  [/BUTTERFLY/, El.BUTTERFLYd],
  [/FLY[lurd]$|^GHOST$/, El.FIREFLYl],
  [/^H?EXPANDING/, El.HEXPANDINGWALL],
  [/STEELWALL|^(LAVA|REPLICATOR|CONVEYOR|BLADDERSPENDER)/, El.STEELWALL],
  [/WALL/, El.WALL],
  [/BOULDER|^(NUTf?|NITROf?|SOKOBANBOX)$/, El.BOULDER],
  [/DIAMOND/, El.DIAMOND],
  [/DIRT/, El.DIRT],
  [/OUTBOX/, El.OUTBOX],
  [/^GUY/, El.INBOX],
  [/^AMOEBA2$/, El.AMOEBA],
];

/** For each element, itself if it has a letter, or else the nearest that has. */
export const NEAREST: readonly El[] = Array.from(PLAIN, (plain) =>
  LETTERS.has(plain) ? plain : (STAND_INS.find(([names]) => names.test(ELEMENT_NAMES[plain]))?.[1] ?? El.SPACE),
);

export function letterOf(element: El): string {
  return LETTERS.get(NEAREST[element]) ?? STEEL;
}

/** Whether the format has this element, if perhaps facing another way. */
export function hasLetter(element: El): boolean {
  const plain = PLAIN[element];
  return LETTERS.has(plain) || /^(FIRE|BUTTER)FLY[lurd]$/.test(ELEMENT_NAMES[plain]);
}
