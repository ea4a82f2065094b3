// What each element means to someone who plans a route.
import { El } from './element-ids.js';
import { ELEMENT_COUNT, elementRange, FLAGS, isDiamond } from './elements.js';
import { CHAINS, flyBlast } from './engine/explosions.js';
import { Flag } from './flags.js';
import type { Settings } from './settings.js';

export const enum Kind {
  /** Space, dirt and whatever else can be walked through at once. */
  Ground,
  /** Something that will have moved or cleared in a moment. */
  Passing,
  Diamond,
  /** A key, a tool, or anything else that is worth walking onto. */
  Item,
  /** A fly whose blast leaves no diamonds. */
  Fly,
  /** A fly whose blast does. */
  Butterfly,
  // From here on, a route can end at the cell but not lead through it as it is.
  Exit,
  Switch,
  Teleporter,
  Door,
  Boulder,
  Amoeba,
  /** A magic wall or slime: things fall through it. */
  Sieve,
  Wall,
  Steel,
}

export const KIND_COUNT = Kind.Steel + 1;

export function isFly(kind: Kind): boolean {
  return kind === Kind.Fly || kind === Kind.Butterfly;
}

const ROWS: readonly (readonly [Kind, readonly El[]])[] = [
  [Kind.Ground, [El.SPACE, El.STEELWALLEATABLE, El.WALLEATABLE]],
  [
    Kind.Passing,
    [
      El.BOULDERf,
      El.DIRTBALLf,
      El.DIRTLOOSEf,
      El.GHOST,
      ...elementRange(El.BITERu, El.BITERl),
      ...elementRange(El.COWl, El.COWd),
    ],
  ],
  [
    Kind.Item,
    [
      El.KEY1,
      El.KEY2,
      El.KEY3,
      El.SWEET,
      El.DIAMONDRELEASEKEY,
      El.PNEUMATIC_HAMMER,
      El.BOMB,
      El.ROCKET_LAUNCHER,
      El.SKELETON,
    ],
  ],
  [Kind.Exit, [El.OUTBOX, El.OUTBOXopen, El.HIDDENOUTBOX, El.HIDDENOUTBOXopen]],
  [
    Kind.Switch,
    [El.CLOCK, El.POT, El.GRAVITY_SWITCH, ...elementRange(El.EXPANDINGWALLSWITCH, El.CONVEYORDIRECTIONSWITCH)],
  ],
  [Kind.Teleporter, [El.TELEPORTER]],
  [Kind.Door, [El.DOOR1, El.DOOR2, El.DOOR3]],
  [Kind.Boulder, elementRange(El.BLADDER, El.BLADDERd8)],
  [Kind.Amoeba, [El.AMOEBA, El.AMOEBA2]],
  [Kind.Sieve, [El.MAGICWALL, El.SLIME]],
];

const FIXED_KINDS = Uint8Array.from(FLAGS, (flags, element) => {
  if (isDiamond(element)) return Kind.Diamond;
  if (flags & (Flag.Dirt | Flag.Player)) return Kind.Ground;
  if (flags & Flag.Pushable) return Kind.Boulder;
  return flags & Flag.Indestructible ? Kind.Steel : Kind.Wall;
});
for (const [kind, elements] of ROWS) for (const element of elements) FIXED_KINDS[element] = kind;

/** What an element ends as, once it has run through any stages. */
function finalForm(settings: Settings, element: El): El {
  let form = element;
  // Bounded, since effects can make a chain lead back into itself.
  for (let links = 0; links < CHAINS.length; links++) {
    const chain = CHAINS.find(({ first, last }) => form >= first && form <= last);
    if (!chain) break;
    form = chain.leaves(settings);
  }
  return form;
}

/** Each element's `Kind` under a cave's settings, which decide what explosions leave. */
export function kindsOf(settings: Settings): Uint8Array {
  const kinds = FIXED_KINDS.slice();
  for (const { first, last } of CHAINS) {
    const kind = FIXED_KINDS[finalForm(settings, first)];
    kinds.fill(kind === Kind.Ground ? Kind.Passing : kind, first, last + 1);
  }
  for (let element = 0; element < ELEMENT_COUNT; element++) {
    const blast = flyBlast(settings, element);
    if (blast !== undefined) kinds[element] = kinds[blast] === Kind.Diamond ? Kind.Butterfly : Kind.Fly;
  }
  if (settings.skeletonWorth > 0) kinds[El.SKELETON] = Kind.Diamond;
  return kinds;
}
