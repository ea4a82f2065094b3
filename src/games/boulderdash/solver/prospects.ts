// The diamonds that a state may yet yield, each with a worth out of 100 that says how near it is to being had.
import { El } from '../element-ids.js';
import { has } from '../engine/cells.js';
import { Growth, MagicWall } from '../engine/state.js';
import { Flag } from '../flags.js';
import { Kind } from '../kinds.js';
import type { Bot } from './bot.js';
import { Barrier } from './field.js';
import { canGather, countMillings, dropsIntoMagicWall } from './mills.js';
import { type Prospects, Worth } from './worth.js';

/** Diamonds. */
const [LIKELY_PER_BUTTERFLY, MOST_PER_BUTTERFLY] = [6, 9];
/** What each fly on the way to a diamond takes off its worth. Only a cave with few diamonds is worth the tracing. */
const WORTH_PER_GUARD = 6;
const MOST_GUARDS = 5;
const ROUTES_TRACED = 24;

export function countProspects(bot: Bot, prospects: Prospects): void {
  const { barrier } = bot.field;
  const canBlast = hasExplosives(bot);
  const diamonds = bot.finds(Kind.Diamond);
  const guarded = bot.finds(Kind.Fly).count > 0 && diamonds.count <= ROUTES_TRACED;
  const hasSieves = bot.finds(Kind.Sieve).count > 0;
  const milling = bot.state.magicWall === MagicWall.Active;
  for (let i = 0; i < diamonds.count; i++) {
    const cell = diamonds.cells[i];
    const lost = milling && bot.state.cells[cell] === El.DIAMONDf && dropsIntoMagicWall(bot, cell);
    const guards = guarded ? Math.min(MOST_GUARDS, fliesOnRoute(bot, cell)) : 0;
    const worth = behind(bot.barrierAt(cell), Worth.InReach - guards * WORTH_PER_GUARD, canBlast);
    if (!lost) prospects[hasSieves && worth < Worth.OnSlime && drains(bot, cell) ? Worth.OnSlime : worth]++;
  }
  if (diamonds.free >= bot.owed) return;
  const butterflies = bot.finds(Kind.Butterfly);
  for (let i = 0; i < butterflies.count; i++) {
    prospects[behind(barrier[butterflies.cells[i]], Worth.InButterfly, canBlast)] += LIKELY_PER_BUTTERFLY;
    prospects[behind(barrier[butterflies.cells[i]], Worth.InButterfly / 2, canBlast)] +=
      MOST_PER_BUTTERFLY - LIKELY_PER_BUTTERFLY;
  }
  if (bot.finds(Kind.Sieve).count > 0) countMillings(bot, prospects, canBlast);
  if (amoebaMayYield(bot)) countAmoeba(bot, prospects);
}

/** Whether a diamond lies in a heap on slime that lets it through to the player. */
function drains(bot: Bot, diamond: number): boolean {
  let floor = bot.next(diamond, bot.down);
  while (floor !== diamond && (bot.kindAt(floor) === Kind.Diamond || bot.kindAt(floor) === Kind.Boulder))
    floor = bot.next(floor, bot.down);
  return (
    bot.state.cells[floor] === El.SLIME &&
    canGather(bot, floor) &&
    bot.limits.everAllows(bot.state, 'seeped', floor, El.DIAMOND)
  );
}

function fliesOnRoute(bot: Bot, cell: number): number {
  const { from } = bot.field;
  let flies = 0;
  for (let at = cell; at !== bot.state.player; at = from[at]) if (bot.kindAt(at) === Kind.Fly) flies++;
  return flies;
}

export function hasExplosives(bot: Bot): boolean {
  const { state } = bot;
  return (
    bot.finds(Kind.Fly).count + bot.finds(Kind.Butterfly).count > 0 ||
    state.hasHammer ||
    state.cells[state.player] !== El.GUY
  );
}

function behind(barrier: Barrier, worth: number, canBlast: boolean): number {
  if (barrier === Barrier.None) return worth;
  if (barrier >= Barrier.Wall && !canBlast) return Worth.None;
  return Math.ceil((worth * 11) / (12 + barrier));
}

export function amoebaMayYield(bot: Bot): boolean {
  const { amoeba } = bot.state;
  return (
    amoeba.size > 0 &&
    bot.limits.everAllows(bot.state, 'sealed', bot.finds(Kind.Amoeba).cells[0], El.AMOEBA) &&
    amoeba.growth !== Growth.TooBig &&
    bot.kinds[amoeba.rules.enclosed] === Kind.Diamond
  );
}

/**
 * Floods the room that the amoeba could grow into before it is too big, into `bot.spread`, and returns the width of
 * the narrowest front on the way: 0 if it is shut in. `plug` is a cell to treat as shut, in place of the player's.
 */
function narrowestFront(bot: Bot, plug: number): number {
  const { state } = bot;
  const { limit } = state.amoeba.rules;
  const amoebas = bot.finds(Kind.Amoeba);
  const spread = bot.spread.restart();
  for (let i = 0; i < amoebas.count; i++) spread.add(amoebas.cells[i]);
  let narrowest = Infinity;
  for (let head = 0; head < spread.count && spread.count < limit; ) {
    const frontStart = spread.count;
    for (; head < frontStart; head++) {
      for (let direction = 0; direction < 8; direction += 2) {
        const cell = bot.next(spread.cells[head], direction);
        if (cell !== plug && (cell === state.player || has(state.cells[cell], Flag.AmoebaFood))) spread.add(cell);
      }
    }
    narrowest = Math.min(narrowest, spread.count - frontStart);
  }
  return narrowest;
}

function countAmoeba(bot: Bot, prospects: Prospects): void {
  const { amoeba, player } = bot.state;
  if (amoeba.growth === Growth.Enclosed) {
    prospects[Worth.Sealed] += amoeba.size;
    return;
  }
  const front = narrowestFront(bot, player);
  if (front === 0) {
    prospects[Worth.Sealed] += amoeba.size;
    prospects[Worth.Sealed - 15] += bot.spread.count - amoeba.size;
  } else prospects[Math.max(Worth.Remote, 36 - 5 * Math.min(front, 9))] += amoeba.rules.limit >> 1;
}
