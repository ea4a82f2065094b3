// What `Engine=` sets: the rules of the six engines that ran on the C64.
import { El } from '../element-ids.js';
import { type Settings, SLOTS } from '../settings.js';

type Preset = Partial<Settings>;

const EVERY: Preset = {
  palTiming: true,
  lineShift: true,
  objectsWrap: true,
  dummyDestructible: true,
  dummyKillsPlayer: false,
  amoebaStartsAtOnce: false,
  amoebaSlowChance: SLOTS.amoebaSlowChance.initial,
  amoebaFastChance: SLOTS.amoebaFastChance.initial,
  pushChance: SLOTS.pushChance.initial,
  sweetPushChance: SLOTS.sweetPushChance.initial,
  hatchingSeconds: SLOTS.hatchingSeconds.initial,
  maxTime: SLOTS.maxTime.initial,
  reverseAtHatching: false,
};

/** What the later engines all turned round. */
function generation(later: boolean): Preset {
  return {
    ...EVERY,
    amoebaWaitsForHatching: later,
    magicWaitsForHatching: later,
    dummyCollects: later,
    dummyPenalty: later,
    rewardLife: later,
    activeGuyIsFirst: later,
    instantLife: !later,
    shortExplosions: !later,
  };
}

const EARLY: Preset = {
  ...generation(false),
  diagonalMovement: false,
  creaturesReversed: false,
  magicConvertsAmoeba: false,
  reversalTime: 0,
  magicZeroIsInfinite: true,
  snapEffect: El.SPACE,
};

const ORIGINAL: Preset = { ...EARLY, amoebaLimit: SLOTS.amoebaLimit.initial, slimePredictable: true };

const LATE: Preset = {
  ...generation(true),
  scheduling: 'plck',
  magicZeroIsInfinite: false,
  amoebaEnclosed: El.DIAMONDBIRTH1,
  slimePredictable: true,
};

export const PRESETS: Readonly<Record<string, Preset>> = {
  BD1: { ...ORIGINAL, scheduling: 'bd1', caveDelay: [12, 6, 3, 1, 0], amoebaStartsAtOnce: true, magicBreaksScan: true },
  BD2: { ...ORIGINAL, scheduling: 'bd2', caveDelay: [9, 8, 7, 6] },
  PLCK: { ...EARLY, scheduling: 'plck', scanBorder: false },
  '1stB': {
    ...LATE,
    reverseAtHatching: true,
    magicZeroIsInfinite: true,
    snapEffect: El.SPACE,
    dirtLooksLike: El.DIRT2,
  },
  CrDr: {
    ...LATE,
    scheduling: 'crdr7',
    snapEffect: El.SPACE,
    waterStaysUp: true,
    skeletonWorth: 1,
    gravityAffectsAll: false,
  },
  CrLi: LATE,
};
