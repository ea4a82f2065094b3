// Carries out a haul, leg by leg.
import { El } from '../../element-ids.js';
import { opposite } from '../../engine/directions.js';
import type { Direction } from '../../input.js';
import { Kind } from '../../kinds.js';
import type { Bot } from '../bot.js';
import { CAREFUL, dig, stepAside } from './dig.js';
import { type Hop, hopsTo, Move } from './haul.js';

const LEG_TRIES = 2;
/** Frames that a boulder may take to get through slime. */
const SEEPING = 60;

/** Brings a boulder to the end of its haul. With `lingers` unset, the player does not watch its last fall. */
export function ferry(bot: Bot, end: Hop, lingers = true, tries = LEG_TRIES): boolean {
  const hops = hopsTo(end);
  for (let at = 0; at < hops.length - 1; ) {
    const leg = legFrom(bot, hops, at);
    const rest = hops.slice(at);
    at += leg.length - 1;
    const isLast = at === hops.length - 1;
    const isDone = bot.sparing(floorsOf(bot, rest), () =>
      bot.attempt(tries, () => moveAlong(bot, leg, hops[at + 1]) && ((isLast && !lingers) || lands(bot, leg))),
    );
    if (!isDone) return false;
  }
  return true;
}

/** One thing that the player does, and all that the boulder then does by itself. */
function legFrom(bot: Bot, hops: readonly Hop[], first: number): Hop[] {
  const { move } = hops[first + 1];
  let last = first + 1;
  if (move === Move.Rolls && last + 1 < hops.length) last++;
  else
    while (hops[last + 1]?.move === move && (move !== Move.Pushed || !bot.isClear(bot.next(hops[last].cell, bot.down))))
      last++;
  const isUnaided = (index: number): boolean =>
    hops[index].move !== Move.Pushed &&
    bot.isClear(hops[index].cell) &&
    (hops[index].move === Move.Falls || bot.isClear(bot.next(hops[index].cell, bot.down)));
  while (last + 1 < hops.length && isUnaided(last + 1)) last++;
  return hops.slice(first, last + 1);
}

/** The cells that the boulder has to rest on. */
export function floorsOf(bot: Bot, hops: readonly Hop[]): number[] {
  const rests = hops.filter((_, index) => index === 0 || hops[index + 1]?.move !== Move.Falls);
  return rests.map(({ cell }) => bot.next(cell, bot.down));
}

function moveAlong(bot: Bot, leg: readonly Hop[], after: Hop | undefined): boolean {
  const [{ cell: boulder }, { cell: next, move }] = leg;
  const cells = leg.slice(1).map(({ cell }) => cell);
  if (move === Move.Pushed) {
    const pushes = leg.filter((hop, index) => index > 0 && hop.move === Move.Pushed).length;
    return push(bot, boulder, bot.directionTo(boulder, next), cells.slice(0, pushes));
  }
  // The side from which the next leg pushes is the best to step out to.
  const end = cells[cells.length - 1];
  const side = after?.move === Move.Pushed ? bot.directionTo(after.cell, end) : bot.anySide();
  const shaft = cells.filter((cell) => !bot.isClear(cell) || cell === bot.state.player);
  const isFromTop = move === Move.Falls && shaft.length > 1 && bot.random.chance(0.5);
  const order = isFromTop ? shaft : shaft.reverse();
  const last = order.pop();
  if (last === undefined) return true;
  return (
    order.every((cell) => dig(bot, cell)) &&
    dig(bot, last, !isFromTop && bot.random.chance(0.5)) &&
    (!cells.includes(bot.state.player) || stepAside(bot, side))
  );
}

/** Digs the way that the boulder is to go, and pushes it there. */
function push(bot: Bot, boulder: number, way: Direction, cells: readonly number[]): boolean {
  const { player } = bot.state;
  const isFarEndNearer = bot.distance(player, cells[cells.length - 1]) < bot.distance(player, cells[0]);
  const order = isFarEndNearer || bot.random.chance(0.3) ? cells.toReversed() : cells;
  const dirt = order.filter((cell) => !bot.isClear(cell));
  return (
    dirt.every((cell, index) => dig(bot, cell, index === dirt.length - 1 && bot.random.chance(0.5))) &&
    bot.goTo(bot.next(boulder, opposite(way)), CAREFUL) &&
    bot.kindAt(boulder) === Kind.Boulder &&
    bot.go(way, cells.length)
  );
}

function lands(bot: Bot, leg: readonly Hop[]): boolean {
  const { cell } = leg[leg.length - 1];
  const seeps = leg.some((hop) => bot.state.cells[bot.next(hop.cell, bot.down)] === El.SLIME);
  const isThere = (): boolean => bot.kindAt(cell) === Kind.Boulder || bot.state.cells[cell] === El.DIAMOND;
  for (let frames = leg.length + 2 + (seeps ? SEEPING : 0); frames > 0 && !isThere() && bot.wait(1); frames--);
  return isThere();
}
