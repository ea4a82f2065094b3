// What happens when a player walks into something, or snaps at it.
import { El } from '../element-ids.js';
import { ELEMENT_COUNT, FLAGS } from '../elements.js';
import { Flag } from '../flags.js';
import { sleep, wakeAll, write } from './cells.js';
import { isStraight } from './directions.js';
import { type BehaviourRow, type State, Status } from './state.js';

export const enum Contact {
  Blocked,
  /** The player moves there, or snaps it away. */
  Taken,
  /** It has had its effect, and the player stays. */
  Operated,
}

type Pickup = (state: State) => Contact;

const BITER_DELAYS = 4;

export function collectDiamond(state: State): void {
  const { settings } = state.rules;
  state.score += state.gateOpen ? settings.extraDiamondValue : settings.diamondValue;
  // Only reaching the quota exactly opens the gate.
  if (++state.diamonds !== state.diamondsNeeded) return;
  state.gateOpen = true;
  wakeAll(state);
}

function collectSkeleton(state: State): void {
  state.skeletons++;
  for (let i = 0; i < state.rules.settings.skeletonWorth; i++) collectDiamond(state);
}

function windClock(state: State): void {
  const { rules } = state;
  const overflowMs = rules.toMs(rules.settings.maxTime);
  state.timeMs += rules.toMs(rules.settings.bonusTime);
  if (state.timeMs > overflowMs) state.timeMs -= overflowMs;
}

function gravitySwitch(state: State): Contact {
  if (!state.gravitySwitchArmed || !isStraight(state.direction)) return Contact.Blocked;
  state.gravitySwitchArmed = false;
  state.nextGravity = state.direction;
  state.gravityMs = state.rules.toMs(state.rules.settings.gravityDelay);
  return Contact.Operated;
}

function always(contact: Contact, effect: (state: State) => unknown): Pickup {
  return (state) => {
    effect(state);
    return contact;
  };
}

function toggle(flag: 'creaturesReversed' | 'wallsSwapped' | 'replicatorsOn' | 'beltsOn' | 'beltsReversed'): Pickup {
  return always(Contact.Operated, (state) => {
    state[flag] = !state[flag];
    wakeAll(state);
  });
}

function gain(flag: 'hasSweet' | 'hasHammer' | 'diamondsReleased'): Pickup {
  return always(Contact.Taken, (state) => {
    state[flag] = true;
    wakeAll(state);
  });
}

type Keyring = 'keys1' | 'keys2' | 'keys3';

function key(ring: Keyring): Pickup {
  return always(Contact.Taken, (state) => state[ring]++);
}

function door(ring: Keyring): Pickup {
  return (state) => {
    if (state[ring] === 0) return Contact.Blocked;
    state[ring]--;
    return Contact.Taken;
  };
}

const free: Pickup = () => Contact.Taken;
const blocked: Pickup = () => Contact.Blocked;

const ROWS: readonly (readonly [elements: readonly El[], pickup: Pickup])[] = [
  [[El.SPACE, El.LAVA, El.STEELWALLEATABLE, El.WALLEATABLE], free],
  [[El.DIAMOND, El.FLYINGDIAMOND], always(Contact.Taken, collectDiamond)],
  [
    [El.OUTBOXopen, El.HIDDENOUTBOXopen],
    always(Contact.Taken, (state) => {
      state.status = Status.Exited;
    }),
  ],
  [[El.SKELETON], always(Contact.Taken, collectSkeleton)],
  [[El.KEY1], key('keys1')],
  [[El.KEY2], key('keys2')],
  [[El.KEY3], key('keys3')],
  [[El.DOOR1], door('keys1')],
  [[El.DOOR2], door('keys2')],
  [[El.DOOR3], door('keys3')],
  [[El.DIAMONDRELEASEKEY], gain('diamondsReleased')],
  [[El.SWEET], gain('hasSweet')],
  [[El.PNEUMATIC_HAMMER], gain('hasHammer')],
  [[El.CLOCK], always(Contact.Operated, windClock)],
  [[El.FIREFLYBUTTERFLYSWITCH], toggle('creaturesReversed')],
  [[El.EXPANDINGWALLSWITCH], toggle('wallsSwapped')],
  [[El.REPLICATORSWITCH], toggle('replicatorsOn')],
  [[El.CONVEYORSWITCH], toggle('beltsOn')],
  [[El.CONVEYORDIRECTIONSWITCH], toggle('beltsReversed')],
  [
    [El.BITERSWITCH],
    always(Contact.Operated, (state) => {
      if (++state.biterDelay === BITER_DELAYS) state.biterDelay = 0;
    }),
  ],
  [[El.GRAVITY_SWITCH], gravitySwitch],
];

const PICKUPS = Array.from({ length: ELEMENT_COUNT }, (_, element) => (FLAGS[element] & Flag.Dirt ? free : blocked));
for (const [elements, pickup] of ROWS) for (const element of elements) PICKUPS[element] = pickup;

export function touch(state: State, element: El): Contact {
  return PICKUPS[element](state);
}

function outbox(state: State, at: number, element: El): void {
  if (state.gateOpen) write(state, at, element === El.OUTBOX ? El.OUTBOXopen : El.HIDDENOUTBOXopen);
  else sleep(state, at);
}

function trappedDiamond(state: State, at: number): void {
  if (state.diamondsReleased) write(state, at, El.DIAMOND);
  else sleep(state, at);
}

export const PICKUP_BEHAVIOURS: readonly BehaviourRow[] = [
  [[El.OUTBOX, El.HIDDENOUTBOX], outbox],
  [[El.TRAPPEDDIAMOND], trappedDiamond],
];
