import type { Learnt } from '../games/tools.js';
import { learnFrom } from '../pipeline/generators/learning.js';
import { CaveHandle } from './cave.js';
import type { Cave } from './types.js';

/** Writes a generator of caves like this one, for `parseGenerator`. Throws an `InputError` for another game's level. */
export function learn(cave: Cave): Learnt {
  const { home, data } = CaveHandle.open(cave);
  return learnFrom(home.game, data, home.header);
}
