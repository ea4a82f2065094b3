import { testTable } from './table.js';

const LEGEND = {
  k: 'KEY1',
  '1': 'DOOR1',
  '2': 'DOOR2',
  y: 'SWEET',
  t: 'CLOCK',
  '#': 'SOKOBANBOX',
  T: 'TELEPORTER',
  '!': 'BOMB',
  L: 'ROCKET_LAUNCHER',
  h: 'PNEUMATIC_HAMMER',
  $: 'WALLED_DIAMOND',
  K: 'DIAMONDRELEASEKEY',
  '?': 'TRAPPEDDIAMOND',
  U: 'POT',
  '&': 'SKELETON',
  S: 'GRAVITY_SWITCH',
  '=': 'EXPANDINGWALLSWITCH',
  '%': 'CONVEYORSWITCH',
  '>': 'CONVEYORRIGHT',
};
const HAMMER = 'PneumaticHammer.frames=2';
const REAPPEAR = `${HAMMER}|PneumaticHammer.wallsreappear=true|PneumaticHammer.wallsreappearframes=3`;

testTable(LEGEND, [
  ['a key opens one door', '@k11', 'r3', '  @1'],
  ['and only one of its own number', '@k2', 'r2', ' @2', { state: { keys1: 1 } }],
  ['the sweet makes pushing easy', '@yr ', 'r2', '  @r', { given: 'PushingBoulderProb=0 1' }],
  [
    'a clock gives time and leaves dirt',
    '@t',
    'r',
    '@.',
    { given: 'CaveTime=10|BonusTime=5', state: { timeMs: 15_000 } },
  ],
  ['a box does not move without fire', '@# ', 'r', '@# '],
  ['with fire it does', '@# ', 'R', '@ #'],
  ['a teleporter leads to the next one with room', '@TwTwT ', 'r', ' TwTwT@'],
  ['a bomb leaves a cross of wall', '.....|@!...|.....', 'r2 R l2 .12', '...w.|@ www|...w.'],
  ['a rocket explodes on what it hits', '@L   w.', 'r R .9', ' @    .'],
  ['the hammer frees a walled diamond', '@h |WW$', 'r R .2', ' @ |WWd', { given: HAMMER }],
  ['a hammered wall stays away for a time', '@h |WWw', 'r R .4', ' @ |WW ', { given: REAPPEAR }],
  ['and then comes back', '@h |WWw', 'r R .5', ' @ |WWw', { given: REAPPEAR }],
  ['a key releases trapped diamonds', '?@K?', '.3 r .', 'd @d'],
  ['the pot needs skeletons', '@U', 'r', '@U'],
  [
    'stirring it arms the gravity switch',
    '@&U',
    'r2 F',
    '  @',
    { given: 'SkeletonsForPot=1', state: { gravitySwitchArmed: true, skeletons: 0 } },
  ],
  [
    'the gravity switch moves what was at rest',
    '@S|r ',
    '.3 r .9',
    '@S| r',
    { given: 'GravitationSwitchActive=true|GravitationChangeDelay=1' },
  ],
  ['a switch turns walls that were at rest', '@=x|WW ', '.3 r', '@=x|WWx'],
  ['a switch starts the belts', '@%r |WW>W', '.3 r', '@% r|WW>W', { given: 'ConveyorBeltActive=false' }],
]);
