import { testTable } from './table.js';

const LEGEND = {
  S: 'STONEFLYl',
  '>': 'DRAGONFLYr',
  '1': 'BITERr',
  m: 'COWl',
  k: 'SKELETON',
  h: 'CHASINGBOULDER',
  z: 'WAITINGBOULDER',
  '*': 'GHOSTEXPLOSION1',
};

testTable(LEGEND, [
  ['a firefly turns left where it can', '   | o |   ', '.', '   |Q  |   '],
  ['a butterfly turns right', '   | b |   ', '.', '   |  B|   '],
  ['a fly goes straight on along a wall', 'O  ', '.2', '  O'],
  ['a blocked fly turns the other way, in place', 'O', '.', 'q'],
  ['a reversed fly travels backwards', '  O', '.', ' O ', { given: 'EnemyDirectionProperties.startbackwards=true' }],
  ['a dragonfly flies straight', '   |>  |   ', '.2', '   |  >|   '],
  ['a firefly explodes on touching the player', 'Q@.', '.5', '  .', { state: { kills: 1 } }],
  ['amoeba turns a butterfly into diamonds', '.Ca', '.5', 'ddd'],
  ['a boulder turns a stonefly into boulders', '.R.|.S.', '.5', 'rrr|rrr'],
  ['a blast takes brick and spares steel', 'wRW|wQW', '.5', '  W|  W'],
  ['a blast may leave something else', 'Q@', '.', 'ww', { given: 'FireflyExplodeTo=WALL' }],
  ['an enclosed cow becomes a skeleton', 'm', '.8', 'k'],
  ['a biter eats dirt and diamonds', '1.d', '.2', '  1'],
  ['a biter puts a boulder behind it', '1r', '.', 'r1'],
  ['a biter waits between moves', '1...', '.4', '  1.', { given: 'BiterProperties=2 DIAMOND' }],
  ['a waiting boulder that falls starts to chase', 'z| ', '.', ' |h'],
  ['a chasing boulder makes for the inbox', 'P   h', '.5', 'Ph   ', { given: 'HatchingDelay=50' }],
  ['a ghost explodes on touch, and its blast spares what is beside it', '.g@', '.', '.*@'],
]);
