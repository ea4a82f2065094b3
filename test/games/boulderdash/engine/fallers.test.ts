import { MagicWall } from '../../../../src/games/boulderdash/engine/state.js';
import { testTable } from './table.js';

testTable({ n: 'NUT', f: 'FLYINGBOULDER', t: 'NITRO', T: 'NITROf', L: 'LAVA', '/': 'WALLSLOPEDUPLEFT' }, [
  ['a boulder falls one cell a frame', 'r| | ', '.', ' |R| '],
  ['it lands in the frame after it arrives', 'r| | ', '.3', ' | |r'],
  ['it rolls off a wall, to the left by preference', ' r | w ', '.', 'R  | w '],
  ['it rolls right if the left is blocked', ' r |.w ', '.', '  R|.w '],
  ['it does not roll off steel', ' r | W ', '.2', ' r | W '],
  ['it does not roll up a slope', '.r | / ', '.2', '.r | / '],
  ['a resting boulder harms nobody', 'r|@', '.3', 'r|@'],
  ['a falling one blows the player up', '.R.|.@.|...|...', '.5', '   |   |   |...'],
  ['a boulder at rest falls once its support is dug away', 'r |.@|  ', '.5 L .', '  |R@|  '],
  ['a magic wall swaps boulders and diamonds', 'RD|MM|  ', '.', '  |MM|DR', { state: { magicWall: MagicWall.Active } }],
  ['a blocked magic wall swallows them', 'R|M|.', '.', ' |M|.'],
  ['a resting boulder does not start it', 'r|M| ', '.2', 'r|M| ', { state: { magicWall: MagicWall.Dormant } }],
  ['an expired one gives nothing', 'RR|M | M|  ', '.2', '  |M | M|D ', { given: 'MagicWallTime=1|FrameTime=1000' }],
  ['a boulder cracks a nut', 'R|n', '.5', 'r|d'],
  ['a flying boulder rises', ' |f', '.2', 'f| '],
  ['gravity may point sideways', '  r', '.3', 'r  ', { given: 'Gravitation=LEFT' }],
  ['nitro lands softly on dirt', 'T|.', '.', 't|.'],
  ['nitro explodes on anything else, and sets off more', 'Tt..|w...', '.6', '   .|   .'],
  ['lava swallows what falls in', 'r|L', '.', ' |L'],
  ['an effect changes what lands', 'R|.', '.', 'd|.', { given: 'Effect=BOULDERbouncingeffect DIAMOND' }],
  ['a fall wraps round the map', 'W W|W W|WrW', '.', 'WRW|W W|W W', { open: true }],
  [
    'an unscanned top row stands still',
    'WrW|W W|WWW',
    '.2',
    'WrW|W W|WWW',
    { open: true, given: 'BorderProperties.scan=false' },
  ],
]);
