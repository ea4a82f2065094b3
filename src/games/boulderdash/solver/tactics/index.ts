import type { Tactic } from '../run.js';
import { blastWall, crushFly } from './ambush.js';
import { feedAmoeba, plugAmoeba } from './amoeba.js';
import { breach, shiftBoulder } from './boulders.js';
import { fetchDiamond, fetchItem, leave, operate } from './collect.js';
import { release } from './dens.js';
import { clearAbove, clearOutlet, deliver, digShaft, liftLids, loosenAbove, sweepAbove } from './sieves.js';
import { fireAtWall, hammerWall } from './tools.js';
import { fumble, pause, wander } from './wander.js';

export const TACTICS: readonly Tactic[] = [
  fetchDiamond,
  leave,
  fetchItem,
  operate,
  breach,
  shiftBoulder,
  release,
  crushFly,
  blastWall,
  clearOutlet,
  clearAbove,
  sweepAbove,
  digShaft,
  deliver,
  liftLids,
  loosenAbove,
  plugAmoeba,
  feedAmoeba,
  fireAtWall,
  hammerWall,
  wander,
  fumble,
  pause,
];
