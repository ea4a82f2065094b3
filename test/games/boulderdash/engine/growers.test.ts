import { testTable } from './table.js';

const STILL = 'AmoebaGrowthProb=0 0';
const LEGEND = {
  '~': 'WATER',
  A: 'ACID',
  '%': 'REPLICATOR',
  '>': 'CONVEYORRIGHT',
  '0': 'BLADDER',
  '1': 'BLADDERd1',
  k: 'CLOCK',
  f: 'FALLINGWALL',
};

testTable(LEGEND, [
  ['amoeba that never had room stays asleep', 'a', '.9', 'a'],
  ['amoeba fills its room and turns into diamonds', 'a. ', '.60', 'ddd', { given: 'AmoebaGrowthProb=1 1' }],
  ['amoeba that is too big turns into boulders', 'aaa.', '.2', 'rrr.', { given: `${STILL}|AmoebaThreshold=0.1` }],
  ['amoeba grows fast once its time is up', 'a.', '.60', 'dd', { given: 'AmoebaGrowthProb=0 1|AmoebaTime=1' }],
  ['a running magic wall converts amoeba', 'R.|Ma', '.2', ' .|Md', { given: STILL }],
  ['slime lets a boulder through', 'r|s| ', '.', ' |s|R'],
  ['impermeable slime holds it', 'r|s| ', '.9', 'r|s| ', { given: 'SlimePermeability=0' }],
  ['a horizontal wall grows left first', ' x ', '.', 'xx '],
  ['a vertical wall grows up and down only', '   | v |   ', '.3', ' v | v | v '],
  ['a swapped wall grows the other way', ' x|  ', '.3', ' x| x', { given: 'ExpandingWallDirection.changed=true' }],
  ['an expanding wall grows every way at once', '   | e |   ', '.', ' e |eee| e '],
  ['a wall at rest follows the player', 'x@.', '.3 r .', 'xx@'],
  ['water spreads', '~ ', '.16', '~~'],
  ['acid eats its way through dirt', 'A..w.', '.9', '   w.', { given: 'AcidProperties=DIRT 1' }],
  ['a replicator copies what is above it', 'd|%| ', '.', 'd|%|d'],
  ['a replicator that is off does not', 'd|%| ', '.9', 'd|%| ', { given: 'ReplicatorActive=false' }],
  ['a belt carries a boulder', 'r  |>>W', '.3', '  r|>>W'],
  ['a reversed belt carries it back', '  r|W>>', '.3', 'r  |W>>', { given: 'ConveyorBeltDirection.changed=true' }],
  ['a bladder rises after it has aged', ' |0', '.9', '1| '],
  ['a bladder that touches a dummy becomes a clock', 'F0', '.6', 'Fk'],
  ['a falling wall hangs over nothing', 'f| | ', '.3', 'f| | '],
  ['it drops on a player below', 'f| |@', '.6', ' | | '],
]);
