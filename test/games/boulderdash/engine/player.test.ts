import { Status } from '../../../../src/games/boulderdash/engine/state.js';
import { testTable } from './table.js';

const SURE_PUSH = { given: 'PushingBoulderProb=1 1' };
const QUOTA = 'DiamondsRequired=1|DiamondValue=10 25';

testTable({ Y: 'OUTBOXopen', '*': 'EXPLOSION2', '+': 'EXPLOSION3' }, [
  ['the inbox waits for hatching', 'P', '.9', 'P', { given: 'HatchingDelay=10', state: { status: Status.Unborn } }],
  ['the player first moves in the frame after his birth', 'P..', 'r6', ' @.'],
  ['he digs, and walls stop him', '@.w.', 'r3', ' @w.'],
  ['with fire he takes without moving', '@d', 'R', '@ ', { state: { diamonds: 1 } }],
  ['snapping may leave something', '@.', 'R', '@w', { given: 'SnapEffect=WALL' }],
  ['a diagonal counts as its horizontal part', '@.|..', 'dr', ' @|..'],
  ['unless diagonals are allowed', '@.|..', 'dr', ' .|.@', { given: 'DiagonalMovement=true' }],
  ['he pushes a boulder into space', '@r ', 'r', ' @r', { ...SURE_PUSH, state: { pushes: 1 } }],
  ['he cannot push two', '@rr ', 'r3', '@rr ', SURE_PUSH],
  ['he cannot push upwards', ' |r|@', 'u3', ' |r|@', SURE_PUSH],
  ['a push may fail', '@r ', 'r9', '@r ', { given: 'PushingBoulderProb=0 1' }],
  ['the exit is shut until the quota is met', '@X', 'r3', '@X', { state: { status: Status.Alive } }],
  ['the quota opens it, and raises the value', '@ddX', 'r2', '  @Y', { given: QUOTA, state: { score: 35 } }],
  ['an open exit wins', '@dX', 'r2', '  @', { given: QUOTA, state: { status: Status.Exited } }],
  [
    'a quota below 1 counts from the diamonds present',
    '@ddd',
    '.',
    '@ddd',
    { given: 'DiamondsRequired=-1', state: { diamondsNeeded: 2 } },
  ],
  [
    'running out of time beats leaving',
    '@dX',
    'r2',
    '  @',
    { given: `${QUOTA}|CaveTime=1|FrameTime=1000`, state: { status: Status.Timeout } },
  ],
  ['giving up makes no blast', '.@.', '. k .5', '. .'],
  ['the game goes on for 15 frames without a player', '@', '. k .14', ' ', { state: { status: Status.Alive } }],
  ['and is lost in the 16th', '@', '. k .15', ' ', { state: { status: Status.Dead } }],
  ['all players obey the same input', '@.|@.', 'r', ' @| @'],
  ['he wraps round to the same row', 'WWW|. @|.WW', 'r', 'WWW|@  |.WW', { open: true }],
  [
    'or with lineshift to the next',
    'WWW|. @|.WW',
    'r',
    'WWW|.  |@WW',
    { open: true, given: 'BorderProperties.lineshift=true' },
  ],
  ['a fly that touches a dummy dooms him', '@..FQ', '.2', '**.++', { state: { status: Status.Dead } }],
  [
    'a dummy may collect diamonds',
    'D|F',
    '.',
    ' |F',
    { given: 'DummyProperties.diamondcollector=true', state: { diamonds: 1 } },
  ],
  [
    'a boulder on a dummy may cost time',
    'R|F',
    '.5',
    'W|G',
    { given: 'DummyProperties.penalty=true|CaveTime=40|FrameTime=250', state: { timeMs: 9000 } },
  ],
]);
