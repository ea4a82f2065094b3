// Digging cells out, and keeping from under what comes down.
import { opposite } from '../../engine/directions.js';
import type { Direction } from '../../input.js';
import { Kind } from '../../kinds.js';
import type { Bot, Walk } from '../bot.js';

/** Other boulders may be needed where they are. */
export const CAREFUL: Walk = { care: 2 };
const MOST_FAILURES = 4;

/** Empties a cell, by snapping or by walking into it. */
export function dig(bot: Bot, cell: number, snaps = false): boolean {
  return bot.isWalkable(cell) && bot.goTo(cell, { ...CAREFUL, snaps });
}

export function stepAside(bot: Bot, preferred = bot.anySide()): boolean {
  const step = (side: Direction): boolean => {
    const cell = bot.next(bot.state.player, side);
    return bot.isWalkable(cell) && (bot.isClear(cell) || !bot.isReserved(cell)) && bot.go(side, 1);
  };
  return step(preferred) || step(opposite(preferred));
}

/** Steps out from under whatever is above, and lets it fall. */
export function standClear(bot: Bot): void {
  if (bot.kindAt(bot.next(bot.state.player, bot.up)) === Kind.Boulder) stepAside(bot);
  bot.wait(bot.random.below(4));
}

/** Digs out all the dirt among these cells that the player can get to. He takes the nearest, or of those the earliest. */
export function excavate(bot: Bot, cells: readonly number[]): void {
  let left = [...cells];
  for (let failures = 0; failures < MOST_FAILURES && bot.pilot.canPlay; ) {
    left = left.filter((cell) => bot.isDirt(cell) && !bot.isReserved(cell));
    if (left.length === 0) return;
    const { player } = bot.state;
    let nearest = left.find((cell) => bot.distance(player, cell) === 1);
    if (nearest === undefined) {
      const { steps } = bot.field;
      const free = left.filter((cell) => bot.isFree(cell));
      if (free.length === 0) return;
      nearest = free.reduce((best, cell) => (steps[cell] < steps[best] ? cell : best));
    }
    const target = nearest;
    if (bot.attempt(1, () => bot.goTo(target, { care: 1 }))) continue;
    left = left.filter((cell) => cell !== target);
    failures++;
  }
}
