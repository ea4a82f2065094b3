// The one table of cave attributes. Reading, writing, defaults and the reference page all follow from it.
import { El } from './element-ids.js';
import { Direction } from './input.js';

export const SCHEDULINGS = ['ms', 'bd1', 'bd2', 'plck', 'crdr7', 'bd1atari', 'bd2ckatari'] as const;
type Scheduling = (typeof SCHEDULINGS)[number];

/** Probabilities are kept in millionths. */
export const CERTAIN = 1_000_000;

/** What each type of word is kept as. A `ratio` is written as a share of the cave's area and kept in cells. */
interface SlotValues {
  int: number;
  bool: boolean;
  prob: number;
  ratio: number;
  element: El;
  /** An element given as `Effect=NAME ELEMENT`. */
  effect: El;
  direction: Direction;
  scheduling: Scheduling;
}

export type SlotType = keyof SlotValues;

/** One word of an attribute's value, or one word per level. Slots of one attribute are filled in the table's order. */
export interface Slot<Value> {
  readonly attribute: string;
  readonly type: SlotType;
  readonly initial: Value;
  readonly meaning: string;
}

function one<Type extends SlotType>(
  attribute: string,
  type: Type,
  initial: SlotValues[Type],
  meaning: string,
): Slot<SlotValues[Type]> {
  return { attribute, type, initial, meaning };
}

function perLevel(
  attribute: string,
  type: 'int' | 'prob' | 'ratio',
  initial: number | number[],
  meaning: string,
): Slot<readonly number[]> {
  return { attribute, type, initial: [initial].flat(), meaning };
}

// biome-ignore format: one row a line
export const SLOTS = {
  width: one('Size', 'int', 40, 'width'),
  height: one('Size', 'int', 22, 'height'),
  visibleLeft: one('Size', 'int', 0, 'first visible column'),
  visibleTop: one('Size', 'int', 0, 'first visible row'),
  visibleRight: one('Size', 'int', 39, 'last visible column'),
  visibleBottom: one('Size', 'int', 21, 'last visible row'),
  selectable: one('Selectable', 'bool', true, 'a game may start here'),
  intermission: one('Intermission', 'bool', false, 'a bonus cave'),
  instantLife: one('IntermissionProperties.instantlife', 'bool', false, 'arriving gives a life'),
  rewardLife: one('IntermissionProperties.rewardlife', 'bool', true, 'finishing gives a life'),

  diamondsRequired: perLevel('DiamondsRequired', 'int', 10, 'the quota; 0 or less is added to the diamonds present at hatching'),
  diamondValue: one('DiamondValue', 'int', 0, 'points per diamond'),
  extraDiamondValue: one('DiamondValue', 'int', 0, 'points per diamond once the exit is open'),
  caveTime: perLevel('CaveTime', 'int', 999, 'seconds on the clock'),
  maxTime: one('CaveMaxTime', 'int', 999, 'seconds at which the clock overflows'),
  timeValue: perLevel('TimeValue', 'int', [1, 2, 3, 4, 5], 'points per second left'),

  scheduling: one('CaveScheduling', 'scheduling', 'ms', 'how the length of a frame is worked out'),
  frameTime: perLevel('FrameTime', 'int', [180, 160, 140, 120, 120], 'milliseconds per frame under `ms`'),
  caveDelay: perLevel('CaveDelay', 'int', 0, 'delay under the other schedulings'),
  hatchingFrames: perLevel('HatchingDelay', 'int', 21, 'frames until hatching under `ms`'),
  hatchingSeconds: perLevel('HatchingTime', 'int', 2, 'seconds until hatching under the other schedulings'),
  palTiming: one('PALTiming', 'bool', false, 'a second lasts 1200 ms'),

  randSeed: perLevel('RandSeed', 'int', [0, 1, 2, 3, 4], 'seed of the ground; negative takes the play seed'),
  initialBorder: one('InitialBorder', 'element', El.STEELWALL, 'the outer ring'),
  initialFill: one('InitialFill', 'element', El.DIRT, 'the ground'),
  randomElement1: one('RandomFill', 'element', El.DIRT, 'first element strewn on the ground'),
  randomLimit1: one('RandomFill', 'int', 0, 'its limit, of 256'),
  randomElement2: one('RandomFill', 'element', El.DIRT, 'second element'),
  randomLimit2: one('RandomFill', 'int', 0, 'its limit'),
  randomElement3: one('RandomFill', 'element', El.DIRT, 'third element'),
  randomLimit3: one('RandomFill', 'int', 0, 'its limit'),
  randomElement4: one('RandomFill', 'element', El.DIRT, 'fourth element'),
  randomLimit4: one('RandomFill', 'int', 0, 'its limit'),

  diagonalMovement: one('DiagonalMovement', 'bool', false, 'the player may move diagonally'),
  activeGuyIsFirst: one('ActiveGuyIsFirst', 'bool', true, 'the first of several players is followed, not the last'),
  snapEffect: one('SnapEffect', 'element', El.SPACE, 'what snapping leaves'),
  pushChance: one('PushingBoulderProb', 'prob', 250_000, 'chance that a push succeeds'),
  sweetPushChance: one('PushingBoulderProb', 'prob', CERTAIN, 'the same with the sweet'),
  sweetPushesMegaBoulders: one('PushingMegaStonesAfterSweet', 'bool', false, 'the sweet lets the player push mega boulders'),
  infiniteRockets: one('RocketLauncher.infinite', 'bool', false, 'the launcher is kept after a shot'),
  hammerFrames: one('PneumaticHammer.frames', 'int', 5, 'frames that hammering takes'),
  wallsReappear: one('PneumaticHammer.wallsreappear', 'bool', false, 'hammered walls come back'),
  wallsReappearFrames: one('PneumaticHammer.wallsreappearframes', 'int', 100, 'frames until they do'),
  skeletonsForPot: one('SkeletonsForPot', 'int', 5, 'skeletons needed to stir the pot'),
  skeletonWorth: one('SkeletonsWorthDiamonds', 'int', 0, 'diamonds that a skeleton counts for'),
  bonusTime: perLevel('BonusTime', 'int', 30, 'seconds gained per clock'),
  penaltyTime: perLevel('PenaltyTime', 'int', 30, 'seconds lost per dummy'),

  dummyCollects: one('DummyProperties.diamondcollector', 'bool', false, 'a dummy collects diamonds that fall on it'),
  dummyPenalty: one('DummyProperties.penalty', 'bool', false, 'a boulder that hits a dummy costs time'),
  dummyKillsPlayer: one('DummyProperties.alwayskillsplayer', 'bool', false, 'any harm to a dummy kills the player'),
  dummyDestructible: one('DummyProperties.destructable', 'bool', true, 'explosions destroy a dummy'),

  amoebaStartsAtOnce: one('AmoebaProperties.immediately', 'bool', true, 'the timers of both amoebas run from the first frame'),
  amoebaWaitsForHatching: one('AmoebaProperties.waitforhatching', 'bool', false, 'otherwise, they wait for hatching'),
  amoebaLimit: perLevel('AmoebaThreshold', 'ratio', 200, 'size at which amoeba is too big'),
  amoebaTime: perLevel('AmoebaTime', 'int', 999, 'seconds of slow growth'),
  amoebaSlowChance: one('AmoebaGrowthProb', 'prob', 31_250, 'chance of slow growth'),
  amoebaFastChance: one('AmoebaGrowthProb', 'prob', 250_000, 'chance of fast growth'),
  amoeba2Limit: perLevel('Amoeba2Threshold', 'ratio', 200, 'size at which the second amoeba is too big'),
  amoeba2Time: perLevel('Amoeba2Time', 'int', 999, 'its seconds of slow growth'),
  amoeba2SlowChance: one('Amoeba2GrowthProb', 'prob', 31_250, 'its chance of slow growth'),
  amoeba2FastChance: one('Amoeba2GrowthProb', 'prob', 250_000, 'its chance of fast growth'),
  amoeba2Explodes: one('Amoeba2Properties.explode', 'bool', true, 'it explodes on touching the first'),

  magicWallTime: perLevel('MagicWallTime', 'int', 999, 'seconds that magic walls run'),
  magicDiamondTo: one('MagicWallProperties', 'element', El.BOULDERf, 'what they make of a diamond'),
  magicBoulderTo: one('MagicWallProperties', 'element', El.DIAMONDf, 'of a boulder'),
  magicMegaBoulderTo: one('MagicWallProperties.megastoneto', 'element', El.NITROf, 'what they make of a mega boulder'),
  magicNitroTo: one('MagicWallProperties.nitropackto', 'element', El.MEGABOULDERf, 'what they make of a nitro pack'),
  magicNutTo: one('MagicWallProperties.nutto', 'element', El.NUTf, 'what they make of a nut'),
  magicFlyingBoulderTo: one('MagicWallProperties.flyingstoneto', 'element', El.FLYINGDIAMONDf, 'what they make of a flying boulder'),
  magicFlyingDiamondTo: one('MagicWallProperties.flyingdiamondto', 'element', El.FLYINGBOULDERf, 'what they make of a flying diamond'),
  magicZeroIsInfinite: one('MagicWallProperties.zeroisinfinite', 'bool', true, 'a time of 0 never runs out'),
  magicConvertsAmoeba: one('MagicWallProperties.convertamoeba', 'bool', true, 'a running wall turns amoeba into diamonds'),
  magicWaitsForHatching: one('MagicWallProperties.waitforhatching', 'bool', false, 'its timer waits for hatching'),
  magicBreaksScan: one('MagicWallProperties.breakscan', 'bool', false, 'imitates a fault of the first game that converts amoeba'),

  slimeChance: perLevel('SlimePermeability', 'prob', CERTAIN, 'chance that random slime lets a thing through'),
  slimeMask: perLevel('SlimePermeabilityC64', 'int', 0, 'bits that stop predictable slime'),
  slimeSeed: perLevel('SlimePredictableC64.seed', 'int', -1, 'seed of predictable slime; -1 carries on from the ground'),
  slimeTakes1: one('SlimeProperties', 'element', El.DIAMOND, 'goes into slime'),
  slimeGives1: one('SlimeProperties', 'element', El.DIAMONDf, 'comes out'),
  slimeTakes2: one('SlimeProperties', 'element', El.BOULDER, 'goes in'),
  slimeGives2: one('SlimeProperties', 'element', El.BOULDERf, 'comes out'),
  slimeTakes3: one('SlimeProperties', 'element', El.NUT, 'goes in'),
  slimeGives3: one('SlimeProperties', 'element', El.NUTf, 'comes out'),

  acidFood: one('AcidProperties', 'element', El.DIRT, 'what acid eats'),
  acidChance: one('AcidProperties', 'prob', 31_250, 'its chance to spread'),
  biterDelay: one('BiterProperties', 'int', 0, 'frames between the moves of biters'),
  biterFood: one('BiterProperties', 'element', El.DIAMOND, 'what they eat besides dirt'),
  bladderConverter: one('BladderProperties', 'element', El.DUMMY, 'turns a bladder that touches it into a clock'),
  replicatorsOn: one('ReplicatorActive', 'bool', true, 'replicators start switched on'),
  replicatorDelay: one('ReplicatorDelayFrame', 'int', 4, 'frames between copies'),
  beltsOn: one('ConveyorBeltActive', 'bool', true, 'belts start switched on'),
  beltsReversed: one('ConveyorBeltDirection.changed', 'bool', false, 'belts start reversed'),
  expandingWallsSwapped: one('ExpandingWallDirection.changed', 'bool', false, 'horizontal and vertical walls start swapped'),
  waterStaysUp: one('WaterProperties.doesnotflowdown', 'bool', false, 'water does not spread downwards'),
  crushedNut: one('Nut.whencrushed', 'element', El.NUTCRACK1, 'what a boulder makes of a nut'),

  fireflyBlast: one('FireflyExplodeTo', 'element', El.EXPLOSION1, 'what a firefly explodes to'),
  altFireflyBlast: one('AltFireflyExplodeTo', 'element', El.EXPLOSION1, 'what the other firefly explodes to'),
  butterflyBlast: one('ButterflyExplodeTo', 'element', El.DIAMONDBIRTH1, 'what a butterfly explodes to'),
  altButterflyBlast: one('AltButterflyExplodeTo', 'element', El.DIAMONDBIRTH1, 'what the other butterfly explodes to'),
  stoneflyBlast: one('StoneflyExplodeTo', 'element', El.BOULDERBIRTH1, 'what a stonefly explodes to'),
  dragonflyBlast: one('DragonflyExplodeTo', 'element', El.EXPLOSION1, 'what a dragonfly explodes to'),
  creaturesReversed: one('EnemyDirectionProperties.startbackwards', 'bool', false, 'creatures start reversed'),
  reverseAtHatching: one('EnemyDirectionProperties.changeathatching', 'bool', false, 'they reverse at hatching, if they do by time'),
  reversalTime: one('EnemyDirectionProperties.time', 'int', 0, 'seconds between reversals; 0 is never'),

  gravity: one('Gravitation', 'direction', Direction.Down, 'where things fall'),
  gravitySwitchArmed: one('GravitationSwitchActive', 'bool', false, 'the gravity switch starts armed'),
  gravityDelay: one('GravitationChangeDelay', 'int', 10, 'seconds from the switch to the change'),
  gravityAffectsAll: one('GravityAffectsAll', 'bool', true, 'bladders, waiting boulders and falling walls follow gravity'),
  lineShift: one('BorderProperties.lineshift', 'bool', false, 'the right edge leads on to the next row'),
  objectsWrap: one('BorderProperties.objectwraparound', 'bool', false, 'objects wrap round the edges'),
  scanBorder: one('BorderProperties.scan', 'bool', true, 'things in the top and bottom rows act'),
  shortExplosions: one('ShortExplosions', 'bool', true, 'explosions skip their first stage'),

  amoebaTooBig: one('AMOEBABOULDEReffect', 'effect', El.BOULDER, 'what overgrown amoeba becomes'),
  amoebaEnclosed: one('AMOEBADIAMONDeffect', 'effect', El.DIAMOND, 'what enclosed amoeba becomes'),
  amoeba2TooBig: one('AMOEBA2BOULDEReffect', 'effect', El.BOULDER, 'what the second amoeba becomes when overgrown'),
  amoeba2Enclosed: one('AMOEBA2DIAMONDeffect', 'effect', El.DIAMOND, 'what it becomes when enclosed'),
  explosionEnd: one('EXPLOSIONEffect', 'effect', El.SPACE, 'what an explosion leaves'),
  afterExplosion3: one('EXPLOSION3S', 'effect', El.EXPLOSION4, 'what follows its third stage'),
  nitroExplosionEnd: one('NITROEXPLOSIONeffect', 'effect', El.SPACE, 'what a nitro explosion leaves'),
  amoeba2ExplosionEnd: one('AMOEBA2EXPLOSIONeffect', 'effect', El.SPACE, 'what the explosion of the second amoeba leaves'),
  bombExplosionEnd: one('BOMBEXPLOSIONeffect', 'effect', El.WALL, 'what a bomb leaves'),
  diamondBirthEnd: one('DIAMONDBIRTHEffect', 'effect', El.DIAMOND, 'what the birth of a diamond leaves'),
  acidLeaves: one('ACIDEffect', 'effect', El.EXPLOSION3, 'what acid leaves behind'),
  boulderFallsAs: one('BOULDERfallingeffect', 'effect', El.BOULDERf, 'what a boulder becomes as it starts to fall'),
  boulderLandsAs: one('BOULDERbouncingeffect', 'effect', El.BOULDER, 'what it becomes on landing'),
  diamondFallsAs: one('DIAMONDfallingeffect', 'effect', El.DIAMONDf, 'what a diamond becomes as it starts to fall'),
  diamondLandsAs: one('DIAMONDbouncingeffect', 'effect', El.DIAMOND, 'what it becomes on landing'),
  dirtLooksLike: one('DIRTLOOKSLIKEeffect', 'effect', El.DIRT, 'how dirt is drawn'),
  expandingWallLooksLike: one('EXPANDINGWALLLOOKSLIKEeffect', 'effect', El.WALL, 'how expanding walls are drawn'),
  amoeba2LooksLike: one('AMOEBA2LOOKSLIKEeffect', 'effect', El.AMOEBA2, 'how the second amoeba is drawn'),
};

/** A cave's attributes. A per-level list is never empty, and its last entry serves all later levels. */
export type Settings = { [Key in keyof typeof SLOTS]: (typeof SLOTS)[Key]['initial'] } & {
  /** Follows from which of the two permeability attributes the cave gives. */
  slimePredictable: boolean;
};

/** The settings that name an element which play may put on the map, or look for there. */
export const PRODUCT_SETTINGS = (Object.keys(SLOTS) as (keyof typeof SLOTS)[]).filter(
  (key) => (SLOTS[key].type === 'element' || SLOTS[key].type === 'effect') && !/^(initial|random)|LooksLike$/.test(key),
);

export function defaultSettings(): Settings {
  const initials = Object.entries(SLOTS).map(([key, slot]) => [key, slot.initial]);
  return Object.fromEntries([...initials, ['slimePredictable', true]]) as Settings;
}

/** The entry of a per-level list for this level, counted from 1. */
export function atLevel<Value>(values: readonly Value[], level: number): Value {
  return values[Math.min(level, values.length) - 1];
}
