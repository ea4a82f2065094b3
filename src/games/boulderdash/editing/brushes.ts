// The elements that an author paints with: the classic ones, and then the others by kind. Passing stages are left out.
import type { Brush } from '../../workbench.js';
import type { Cave } from '../cave.js';
import { El } from '../element-ids.js';
import { ELEMENT_TABLE } from '../element-table.js';
import { ELEMENT_NAMES, PLAIN } from '../elements.js';
import { defaultSettings } from '../settings.js';
import { tileSet } from '../sprites/tiles.js';

// biome-ignore format: as they stand in the palette
const CLASSIC: readonly El[] = [
  El.SPACE, El.DIRT, El.BOULDER, El.DIAMOND, El.WALL, El.STEELWALL, El.INBOX, El.OUTBOX,
  El.FIREFLYl, El.FIREFLYu, El.FIREFLYr, El.FIREFLYd, El.BUTTERFLYl, El.BUTTERFLYu, El.BUTTERFLYr, El.BUTTERFLYd,
  El.MAGICWALL, El.AMOEBA, El.SLIME, El.HEXPANDINGWALL, El.VEXPANDINGWALL, El.EXPANDINGWALL, El.HIDDENOUTBOX, El.DUMMY,
];
const PASSING =
  /BIRTH|EXPLOSION|CRACK|IGNITED|ENCLOSED|^WATER\d|^BLADDERd|^GUY(?!GLUED)|^HAMMER|^ROCKET[lurd]|open$|triggered|^TIMEPENALTY|^UNKNOWN|^NONE/;
/** An element goes with the first that matches its name. */
const GROUPS: readonly (readonly [heading: string, names: RegExp])[] = [
  ['Keys and tools', /KEY|DOOR|CLOCK|SWEET|BOMB|HAMMER|LAUNCHER|SKELETON|POT/],
  ['Machines', /SWITCH|CONVEYOR|REPLICATOR|TELEPORTER|SPENDER/],
  ['Creatures', /FLY[lurd]|BITER|COW|GHOST|GUY/],
  ['Ground and walls', /DIRT|WALL|GRAVESTONE/],
  ['Liquids', /AMOEBA|ACID|LAVA|WATER|BLADDER/],
  ['Stones and gems', /./],
];

export function brushes({ colors }: Cave): Brush[] {
  // A cave may disguise some elements, but its palette tells them apart.
  const tiles = tileSet(colors, defaultSettings());
  const brushOf = (element: El, group?: string): Brush => {
    const { name, code } = ELEMENT_TABLE[element];
    return { name, character: code?.trim() || undefined, group, picture: tiles.sprite(element) };
  };
  const others = [...ELEMENT_NAMES.keys()].filter(
    (element) => PLAIN[element] === element && !CLASSIC.includes(element) && !PASSING.test(ELEMENT_NAMES[element]),
  );
  const groupOf = (element: El): string | undefined =>
    GROUPS.find(([, names]) => names.test(ELEMENT_NAMES[element]))?.[0];
  return [
    ...CLASSIC.map((element) => brushOf(element)),
    ...GROUPS.flatMap(([heading]) => others.filter((it) => groupOf(it) === heading).map((it) => brushOf(it, heading))),
  ];
}
