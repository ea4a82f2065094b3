// Dropping something on a fly at a chosen place.
import { opposite } from '../../engine/directions.js';
import { type Direction, Input } from '../../input.js';
import { isFly, Kind } from '../../kinds.js';
import type { Bot } from '../bot.js';
import { FAR_AWAY } from '../walking/distances.js';
import { cavesIn } from '../walking/tolls.js';
import { type Den, denAround, fliesOf, TUNNELLING, trackOf, tunnelTo } from './dens.js';
import { CAREFUL, dig } from './dig.js';
import { ferry } from './ferry.js';
import { cheapestHaul, type Hop, Move } from './haul.js';

/** What a trap is for. */
export interface Quarry {
  readonly den: Den;
  /** In frames, what it costs to have the blast in this cell and not in the best. Infinity if it is of no use there. */
  costAt(cell: number): number;
}

/** A boulder over a shaft. If nothing holds it up there, its last push springs the trap. */
export interface Trap {
  readonly top: Hop;
  /** From the cell under the boulder down to that of the blast. */
  readonly shaft: readonly number[];
}

const DEEPEST = 9;
/** In frames. */
const COST = {
  perShaftCell: 1,
  perLeadStep: 1.5,
  /** A push works one time in four, so a person cannot time it. */
  pushToSpring: 25,
  caveIn: 25,
  noise: 14,
} as const;
/** Frames for which a fly is awaited after it is due. */
const SHORT_WATCH = 30;
const MOST_SIGHTINGS = 5;
const BLAST_FRAMES = 4;
/** A push may take several tries, so it is begun so many frames earlier than a plain move would be. */
const PUSH_LEADS = [0, 1, 2, 3, 4, 5];

/** The cheapest trap, by what it takes to bring both the boulder and the fly there. */
export function chooseTrap(bot: Bot, { den, costAt }: Quarry): Trap | undefined {
  const { random } = bot;
  const things = [...bot.finds(Kind.Boulder).reachable(), ...bot.finds(Kind.Diamond).reachable()];
  bot.measure(trackOf(bot, fliesOf(bot, den)[0]), TUNNELLING);
  const { leaving, entering } = bot.distances;
  const noise = COST.noise * (1 + 3 * random.fraction() ** 2);
  let [best, least]: [Trap | undefined, number] = [undefined, Infinity];
  cheapestHaul(bot, things, (top) => {
    if (top.cost >= least) return true;
    const prop = bot.next(top.cell, bot.down);
    const isHeld = !bot.isClear(prop) || (top.move === Move.Lies && prop === bot.state.player);
    if (!bot.isFree(prop) || bot.isReserved(prop) || top.move === Move.Rolls || (!isHeld && top.move !== Move.Pushed))
      return false;
    let base = top.cost + (isHeld ? 0 : COST.pushToSpring) + random.fraction() * noise;
    const shaft = [prop];
    for (
      let cell = bot.next(prop, bot.down);
      shaft.length < DEEPEST && base + shaft.length < least && bot.isWalkable(cell);
      cell = bot.next(cell, bot.down)
    ) {
      shaft.push(cell);
      if (!bot.isClear(cell) && cavesIn(bot.state, cell)) base += COST.caveIn;
      const lead = entering[cell] === FAR_AWAY ? Infinity : leaving[cell];
      const cost =
        base + shaft.length * COST.perShaftCell + lead * COST.perLeadStep + costAt(cell) + random.fraction() * 4;
      if (cost < least) [best, least] = [{ top, shaft: [...shaft] }, cost];
    }
    return false;
  });
  return best;
}

function isSprungByPush(bot: Bot, { top, shaft }: Trap): boolean {
  return top.move === Move.Pushed && bot.isClear(shaft[0]);
}

/** Brings the boulder into place, with the den left shut. */
export function setTrap(bot: Bot, trap: Trap, den: Den): boolean {
  const { top, shaft } = trap;
  const end = (isSprungByPush(bot, trap) && top.before) || top;
  const way = new Set<number>();
  for (let hop: Hop | undefined = top; hop; hop = hop.before) way.add(hop.cell);
  const shut = den.rim.includes(bot.state.player) ? [] : den.rim.filter((cell) => !way.has(cell));
  return bot.sparing([...shut, shaft[0]], () => ferry(bot, end));
}

/** Leads a fly of the den into the shaft, and lets the boulder go when it is there. */
export function springTrap(bot: Bot, trap: Trap, quarry: Quarry): boolean {
  const { top, shaft } = trap;
  const pushedFrom = bot.kindAt(top.cell) === Kind.Ground ? top.before?.cell : undefined;
  const prop = pushedFrom === undefined ? shaft[0] : bot.next(pushedFrom, bot.down);
  return bot.sparing([prop, top.cell], () => {
    if (!leadIn(bot, shaft, quarry.den)) return false;
    return bot.attempt(2, () => {
      const side = bot.anySide();
      if (pushedFrom !== undefined) return watchToPush(bot, trap, quarry, pushedFrom);
      const inputs = (bot.random.chance(0.5) ? standUnder : standBeside)(
        bot,
        shaft,
        bot.isWalkable(bot.next(prop, side)) ? side : opposite(side),
      );
      return inputs !== undefined && watch(bot, trap, quarry, (frames) => replay(bot, inputs, frames), [0]);
    });
  });
}

/** Digs the shaft, then a tunnel from its foot to the den. The den is opened last, so that the player has a head start. */
function leadIn(bot: Bot, shaft: readonly number[], den: Den): boolean {
  const dirt = shaft.slice(1).filter((cell) => !bot.isClear(cell));
  const isInside = den.rim.includes(bot.state.player);
  const dug = bot.sparing(isInside ? [] : den.rim, () =>
    dirt.every((cell) => bot.isClear(cell) || dig(bot, cell, den.rim.includes(cell) && bot.random.chance(0.8))),
  );
  if (!dug) return false;
  const foot = shaft[shaft.length - 1];
  if (arrivalIn(bot, shaft) < Infinity) return true;
  if (!bot.sparing(isInside ? [] : den.rim, () => bot.goTo(foot, CAREFUL))) return false;
  const spot =
    [...den.cells].find((cell) => isFly(bot.kindAt(cell))) ?? [...den.cells].find((cell) => bot.isClear(cell));
  const [fly] = spot === undefined ? [] : fliesOf(bot, denAround(bot, spot));
  return fly !== undefined && tunnelTo(bot, trackOf(bot, fly));
}

/** In how many frames a fly would be at the foot of the shaft. */
function arrivalIn(bot: Bot, shaft: readonly number[]): number {
  const foot = shaft[shaft.length - 1];
  const frames = fliesOf(bot, denAround(bot, foot)).map((fly) => trackOf(bot, fly).indexOf(foot, shaft.length));
  return Math.min(...frames.filter((frame) => frame >= 0));
}

const BACK_ALONG_TUNNELS = { care: 3, digging: 2 };

/** Returns the inputs that spring the trap. */
function standUnder(bot: Bot, shaft: readonly number[], side: Direction): Input[] | undefined {
  const isThere = bot.goTo(shaft[1], BACK_ALONG_TUNNELS) && bot.go(bot.up, 1);
  return isThere ? [side as number, awayFrom(bot, side, 1)] : undefined;
}

function standBeside(bot: Bot, shaft: readonly number[], side: Direction): Input[] | undefined {
  const stand = bot.next(shaft[0], side);
  if (!bot.isWalkable(stand) || !bot.goTo(stand, { care: 3, digging: bot.random.below(3) })) return undefined;
  return [opposite(side) | Input.Fire, awayFrom(bot, side, 0)];
}

/** The step that takes a player who has gone this far to the side out of the blast. */
function awayFrom(bot: Bot, side: Direction, gone: number): Input {
  const stand = gone > 0 ? bot.next(bot.state.player, side) : bot.state.player;
  return (bot.isWalkable(bot.next(stand, side)) ? side : bot.up) as number;
}

function watchToPush(bot: Bot, trap: Trap, quarry: Quarry, boulder: number): boolean {
  const way = bot.directionTo(boulder, trap.top.cell);
  if (!bot.isClear(trap.top.cell) && !dig(bot, trap.top.cell, true)) return false;
  if (!bot.goTo(bot.next(boulder, opposite(way)), BACK_ALONG_TUNNELS)) return false;
  const pushOff = (frames: number): boolean => {
    const { pushes } = bot.state;
    for (let frame = 0; frame < frames; frame++)
      if (!bot.pilot.press(bot.state.pushes === pushes ? (way as number) : Input.Idle)) return false;
    return true;
  };
  return watch(bot, trap, quarry, pushOff, PUSH_LEADS);
}

function replay(bot: Bot, inputs: readonly Input[], frames: number): boolean {
  for (let frame = 0; frame < frames; frame++) if (!bot.pilot.press(inputs[frame] ?? Input.Idle)) return false;
  return true;
}

/** How far the boulder has to fall to hit a fly where its blast is of use; 0 if there is none. */
function fallToFly(bot: Bot, { shaft }: Trap, quarry: Quarry): number {
  for (let depth = 1, cell = shaft[1]; depth < DEEPEST; depth++, cell = bot.next(cell, bot.down)) {
    if (isFly(bot.kindAt(cell))) return quarry.costAt(cell) < Infinity ? depth : 0;
    if (!bot.isClear(cell)) break;
  }
  return 0;
}

/** Waits until a fly is in the shaft, then goes back to when the boulder should have been let go. */
function watch(
  bot: Bot,
  trap: Trap,
  quarry: Quarry,
  spring: (frames: number) => boolean,
  leads: readonly number[],
): boolean {
  const { pilot } = bot;
  const start = bot.bookmark.copyFrom(bot.state);
  const played = pilot.moves.length;
  const sightings: { frame: number; fall: number }[] = [];
  const due = arrivalIn(bot, trap.shaft);
  if (due === Infinity && bot.random.chance(0.85)) return false;
  const longest = (due === Infinity ? 0 : due) + SHORT_WATCH;
  for (
    let frame = 1, end = longest;
    frame <= end && sightings.length < MOST_SIGHTINGS && pilot.press(Input.Idle);
    frame++
  ) {
    const fall = fallToFly(bot, trap, quarry);
    if (fall === 0 || frame <= fall) continue;
    sightings.push({ frame, fall });
    end = Math.min(end, frame + SHORT_WATCH);
  }
  const springs = sightings
    .flatMap(({ frame, fall }) => leads.map((lead) => ({ at: frame - fall - 1 - lead, frames: fall + 2 + lead })))
    .filter(({ at }) => at >= 0)
    .sort((a, b) => a.at - b.at);
  pilot.moves.length = played;
  bot.load(start, pilot.moves);
  let waited = 0;
  return springs.some(({ at, frames }) => {
    replay(bot, [], at - waited);
    waited = at;
    const { kills } = bot.state;
    return bot.attempt(1, () => spring(frames) && bot.state.kills > kills && bot.wait(BLAST_FRAMES));
  });
}
