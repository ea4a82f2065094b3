// Dropping something on a fly at a chosen place.
import { opposite } from '../../engine/directions.js';
import { type Direction, Input } from '../../input.js';
import { isFly, Kind } from '../../kinds.js';
import type { Run } from '../run.js';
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
/** How much earlier than a sure move a push is begun. */
const PUSH_LEADS = [0, 1, 2, 3, 4, 5];

/** The cheapest trap, by what it takes to bring both the boulder and the fly there. */
export function chooseTrap(run: Run, { den, costAt }: Quarry): Trap | undefined {
  const { random } = run;
  const things = [...run.finds(Kind.Boulder).reachable(), ...run.finds(Kind.Diamond).reachable()];
  run.measure(trackOf(run, fliesOf(run, den)[0]), TUNNELLING);
  const { leaving, entering } = run.distances;
  const noise = COST.noise * (1 + 3 * random.fraction() ** 2);
  let [best, least]: [Trap | undefined, number] = [undefined, Infinity];
  cheapestHaul(run, things, (top) => {
    if (top.cost >= least) return true;
    const prop = run.next(top.cell, run.down);
    const isHeld = !run.isClear(prop) || (top.move === Move.Lies && prop === run.state.player);
    if (!run.isFree(prop) || run.isReserved(prop) || top.move === Move.Rolls || (!isHeld && top.move !== Move.Pushed))
      return false;
    let base = top.cost + (isHeld ? 0 : COST.pushToSpring) + random.fraction() * noise;
    const shaft = [prop];
    for (
      let cell = run.next(prop, run.down);
      shaft.length < DEEPEST && base + shaft.length < least && run.isWalkable(cell);
      cell = run.next(cell, run.down)
    ) {
      shaft.push(cell);
      if (!run.isClear(cell) && cavesIn(run.state, cell)) base += COST.caveIn;
      const lead = entering[cell] === FAR_AWAY ? Infinity : leaving[cell];
      const cost =
        base + shaft.length * COST.perShaftCell + lead * COST.perLeadStep + costAt(cell) + random.fraction() * 4;
      if (cost < least) [best, least] = [{ top, shaft: [...shaft] }, cost];
    }
    return false;
  });
  return best;
}

function isSprungByPush(run: Run, { top, shaft }: Trap): boolean {
  return top.move === Move.Pushed && run.isClear(shaft[0]);
}

/** Brings the boulder into place, with the den left shut. */
export function setTrap(run: Run, trap: Trap, den: Den): boolean {
  const { top, shaft } = trap;
  const end = (isSprungByPush(run, trap) && top.before) || top;
  const way = new Set<number>();
  for (let hop: Hop | undefined = top; hop; hop = hop.before) way.add(hop.cell);
  const shut = den.rim.includes(run.state.player) ? [] : den.rim.filter((cell) => !way.has(cell));
  return run.sparing([...shut, shaft[0]], () => ferry(run, end));
}

/** Leads a fly of the den into the shaft, and lets the boulder go when it is there. */
export function springTrap(run: Run, trap: Trap, quarry: Quarry): boolean {
  const { top, shaft } = trap;
  const pushedFrom = run.kindAt(top.cell) === Kind.Ground ? top.before?.cell : undefined;
  const prop = pushedFrom === undefined ? shaft[0] : run.next(pushedFrom, run.down);
  return run.sparing([prop, top.cell], () => {
    if (!leadIn(run, shaft, quarry.den)) return false;
    return run.attempt(2, () => {
      const side = run.anySide();
      if (pushedFrom !== undefined) return watchToPush(run, trap, quarry, pushedFrom);
      const inputs = (run.random.chance(0.5) ? standUnder : standBeside)(
        run,
        shaft,
        run.isWalkable(run.next(prop, side)) ? side : opposite(side),
      );
      return inputs !== undefined && watch(run, trap, quarry, (frames) => replay(run, inputs, frames), [0]);
    });
  });
}

/** Digs the shaft, then a tunnel from its foot to the den. The den is opened last, so that the player has a head start. */
function leadIn(run: Run, shaft: readonly number[], den: Den): boolean {
  const dirt = shaft.slice(1).filter((cell) => !run.isClear(cell));
  const isInside = den.rim.includes(run.state.player);
  const dug = run.sparing(isInside ? [] : den.rim, () =>
    dirt.every((cell) => run.isClear(cell) || dig(run, cell, den.rim.includes(cell) && run.random.chance(0.8))),
  );
  if (!dug) return false;
  const foot = shaft[shaft.length - 1];
  if (arrivalIn(run, shaft) < Infinity) return true;
  if (!run.sparing(isInside ? [] : den.rim, () => run.goTo(foot, CAREFUL))) return false;
  const spot =
    [...den.cells].find((cell) => isFly(run.kindAt(cell))) ?? [...den.cells].find((cell) => run.isClear(cell));
  const [fly] = spot === undefined ? [] : fliesOf(run, denAround(run, spot));
  return fly !== undefined && tunnelTo(run, trackOf(run, fly));
}

/** In how many frames a fly would be at the foot of the shaft. */
function arrivalIn(run: Run, shaft: readonly number[]): number {
  const foot = shaft[shaft.length - 1];
  const frames = fliesOf(run, denAround(run, foot)).map((fly) => trackOf(run, fly).indexOf(foot, shaft.length));
  return Math.min(...frames.filter((frame) => frame >= 0));
}

const BACK_ALONG_TUNNELS = { care: 3, digging: 2 };

/** Returns the inputs that spring the trap. */
function standUnder(run: Run, shaft: readonly number[], side: Direction): Input[] | undefined {
  const isThere = run.goTo(shaft[1], BACK_ALONG_TUNNELS) && run.go(run.up, 1);
  return isThere ? [side as number, awayFrom(run, side, 1)] : undefined;
}

function standBeside(run: Run, shaft: readonly number[], side: Direction): Input[] | undefined {
  const stand = run.next(shaft[0], side);
  if (!run.isWalkable(stand) || !run.goTo(stand, { care: 3, digging: run.random.below(3) })) return undefined;
  return [opposite(side) | Input.Fire, awayFrom(run, side, 0)];
}

/** The step that takes a player who has gone this far to the side out of the blast. */
function awayFrom(run: Run, side: Direction, gone: number): Input {
  const stand = gone > 0 ? run.next(run.state.player, side) : run.state.player;
  return (run.isWalkable(run.next(stand, side)) ? side : run.up) as number;
}

function watchToPush(run: Run, trap: Trap, quarry: Quarry, boulder: number): boolean {
  const way = run.directionTo(boulder, trap.top.cell);
  if (!run.isClear(trap.top.cell) && !dig(run, trap.top.cell, true)) return false;
  if (!run.goTo(run.next(boulder, opposite(way)), BACK_ALONG_TUNNELS)) return false;
  const pushOff = (frames: number): boolean => {
    const { pushes } = run.state;
    for (let frame = 0; frame < frames; frame++)
      if (!run.pilot.press(run.state.pushes === pushes ? (way as number) : Input.Idle)) return false;
    return true;
  };
  return watch(run, trap, quarry, pushOff, PUSH_LEADS);
}

function replay(run: Run, inputs: readonly Input[], frames: number): boolean {
  for (let frame = 0; frame < frames; frame++) if (!run.pilot.press(inputs[frame] ?? Input.Idle)) return false;
  return true;
}

/** How far the boulder has to fall to hit a fly where its blast is of use; 0 if there is none. */
function fallToFly(run: Run, { shaft }: Trap, quarry: Quarry): number {
  for (let depth = 1, cell = shaft[1]; depth < DEEPEST; depth++, cell = run.next(cell, run.down)) {
    if (isFly(run.kindAt(cell))) return quarry.costAt(cell) < Infinity ? depth : 0;
    if (!run.isClear(cell)) break;
  }
  return 0;
}

/** Waits until a fly is in the shaft, then goes back to when the boulder should have been let go. */
function watch(
  run: Run,
  trap: Trap,
  quarry: Quarry,
  spring: (frames: number) => boolean,
  leads: readonly number[],
): boolean {
  const { pilot } = run;
  const start = run.bookmark.copyFrom(run.state);
  const played = pilot.moves.length;
  const sightings: { frame: number; fall: number }[] = [];
  const due = arrivalIn(run, trap.shaft);
  if (due === Infinity && run.random.chance(0.85)) return false;
  const longest = (due === Infinity ? 0 : due) + SHORT_WATCH;
  for (
    let frame = 1, end = longest;
    frame <= end && sightings.length < MOST_SIGHTINGS && pilot.press(Input.Idle);
    frame++
  ) {
    const fall = fallToFly(run, trap, quarry);
    if (fall === 0 || frame <= fall) continue;
    sightings.push({ frame, fall });
    end = Math.min(end, frame + SHORT_WATCH);
  }
  const springs = sightings
    .flatMap(({ frame, fall }) => leads.map((lead) => ({ at: frame - fall - 1 - lead, frames: fall + 2 + lead })))
    .filter(({ at }) => at >= 0)
    .sort((a, b) => a.at - b.at);
  pilot.moves.length = played;
  run.load(start, pilot.moves);
  let waited = 0;
  return springs.some(({ at, frames }) => {
    replay(run, [], at - waited);
    waited = at;
    const { kills } = run.state;
    return run.attempt(1, () => spring(frames) && run.state.kills > kills && run.wait(BLAST_FRAMES));
  });
}
