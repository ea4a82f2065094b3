// Carries out a haul, leg by leg.
import { El } from '../../element-ids.js';
import { opposite } from '../../engine/directions.js';
import type { Direction } from '../../input.js';
import { Kind } from '../../kinds.js';
import type { Run } from '../run.js';
import { CAREFUL, dig, stepAside } from './dig.js';
import { type Hop, hopsTo, Move } from './haul.js';

const LEG_TRIES = 2;
/** Frames that a boulder may take to get through slime. */
const SEEPING = 60;

/** Brings a boulder to the end of its haul. With `lingers` unset, the player does not watch its last fall. */
export function ferry(run: Run, end: Hop, lingers = true, tries = LEG_TRIES): boolean {
  const hops = hopsTo(end);
  for (let at = 0; at < hops.length - 1; ) {
    const leg = legFrom(run, hops, at);
    const rest = hops.slice(at);
    at += leg.length - 1;
    const isLast = at === hops.length - 1;
    const isDone = run.sparing(floorsOf(run, rest), () =>
      run.attempt(tries, () => moveAlong(run, leg, hops[at + 1]) && ((isLast && !lingers) || lands(run, leg))),
    );
    if (!isDone) return false;
  }
  return true;
}

/** One thing that the player does, and all that the boulder then does by itself. */
function legFrom(run: Run, hops: readonly Hop[], first: number): Hop[] {
  const { move } = hops[first + 1];
  let last = first + 1;
  if (move === Move.Rolls && last + 1 < hops.length) last++;
  else
    while (hops[last + 1]?.move === move && (move !== Move.Pushed || !run.isClear(run.next(hops[last].cell, run.down))))
      last++;
  const isUnaided = (index: number): boolean =>
    hops[index].move !== Move.Pushed &&
    run.isClear(hops[index].cell) &&
    (hops[index].move === Move.Falls || run.isClear(run.next(hops[index].cell, run.down)));
  while (last + 1 < hops.length && isUnaided(last + 1)) last++;
  return hops.slice(first, last + 1);
}

/** The cells that the boulder has to rest on. */
export function floorsOf(run: Run, hops: readonly Hop[]): number[] {
  const rests = hops.filter((_, index) => index === 0 || hops[index + 1]?.move !== Move.Falls);
  return rests.map(({ cell }) => run.next(cell, run.down));
}

function moveAlong(run: Run, leg: readonly Hop[], after: Hop | undefined): boolean {
  const [{ cell: boulder }, { cell: next, move }] = leg;
  const cells = leg.slice(1).map(({ cell }) => cell);
  if (move === Move.Pushed) {
    const pushes = leg.filter((hop, index) => index > 0 && hop.move === Move.Pushed).length;
    return push(run, boulder, run.directionTo(boulder, next), cells.slice(0, pushes));
  }
  // The side from which the next leg pushes is the best to step out to.
  const end = cells[cells.length - 1];
  const side = after?.move === Move.Pushed ? run.directionTo(after.cell, end) : run.anySide();
  const shaft = cells.filter((cell) => !run.isClear(cell) || cell === run.state.player);
  const isFromTop = move === Move.Falls && shaft.length > 1 && run.random.chance(0.5);
  const order = isFromTop ? shaft : shaft.reverse();
  const last = order.pop();
  if (last === undefined) return true;
  return (
    order.every((cell) => dig(run, cell)) &&
    dig(run, last, !isFromTop && run.random.chance(0.5)) &&
    (!cells.includes(run.state.player) || stepAside(run, side))
  );
}

/** Digs the way that the boulder is to go, and pushes it there. */
function push(run: Run, boulder: number, way: Direction, cells: readonly number[]): boolean {
  const { player } = run.state;
  const isFarEndNearer = run.distance(player, cells[cells.length - 1]) < run.distance(player, cells[0]);
  const order = isFarEndNearer || run.random.chance(0.3) ? cells.toReversed() : cells;
  const dirt = order.filter((cell) => !run.isClear(cell));
  return (
    dirt.every((cell, index) => dig(run, cell, index === dirt.length - 1 && run.random.chance(0.5))) &&
    run.goTo(run.next(boulder, opposite(way)), CAREFUL) &&
    run.kindAt(boulder) === Kind.Boulder &&
    run.go(way, cells.length)
  );
}

function lands(run: Run, leg: readonly Hop[]): boolean {
  const { cell } = leg[leg.length - 1];
  const seeps = leg.some((hop) => run.state.cells[run.next(hop.cell, run.down)] === El.SLIME);
  const isThere = (): boolean => run.kindAt(cell) === Kind.Boulder || run.state.cells[cell] === El.DIAMOND;
  for (let frames = leg.length + 2 + (seeps ? SEEPING : 0); frames > 0 && !isThere() && run.wait(1); frames--);
  return isThere();
}
