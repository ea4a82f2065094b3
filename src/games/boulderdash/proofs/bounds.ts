// What no way of playing can exceed. Each bound holds only if nothing in the cave could break its premise.
import { El } from '../element-ids.js';
import { elementRange, PLAIN } from '../elements.js';
import type { Start } from '../engine/start.js';
import { Kind } from '../kinds.js';
import type { Ban } from '../referee.js';
import { atLevel, defaultSettings, PRODUCT_SETTINGS, type Settings } from '../settings.js';
import { KINDS, Possible, Thing, thingsOf } from './possible.js';

export interface Bounds {
  /** The fewest steps from an inbox to an exit, if all that could ever move or be destroyed were gone. */
  readonly stepsToExit: number;
  readonly mostDiamonds: number;
  /** Those of them that lie where the player could touch them. */
  readonly diamondsAtHand: number;
}

const DEFAULTS = defaultSettings();
const CELLS_PER_BLAST = 9;

/** Whether one of these elements is on the map, or could be made by a setting or by a ghost's blast. */
export function mayAppear({ grid, settings }: Start, isWanted: (element: El) => boolean): boolean {
  const counts = (element: El): boolean =>
    isWanted(PLAIN[element]) ||
    PLAIN[element] === El.GHOST ||
    (element >= El.GHOSTEXPLOSION1 - 1 && element <= El.GHOSTEXPLOSION4);
  return grid.cells.some(counts) || PRODUCT_SETTINGS.some((key) => counts(settings[key] as El));
}

/** The elements whose every doing the bounds take into account. */
const TAME = new Set<El>([
  ...elementRange(El.SPACE, El.DIRTSLOPEDDOWNRIGHT),
  ...elementRange(El.DIRT2, El.BOULDERf),
  ...elementRange(El.KEY1, El.DOOR3),
  ...elementRange(El.FIREFLYl, El.FIREFLYd),
  ...elementRange(El.BUTTERFLYl, El.BUTTERFLYd),
  ...elementRange(El.HEXPANDINGWALL, El.EXPANDINGSTEELWALL),
  El.DIAMOND,
  El.DIAMONDf,
  El.INBOX,
  El.AMOEBA,
  El.SLIME,
  El.SWEET,
  El.DUMMY,
]);

function hasUsualEffects(settings: Settings): boolean {
  return PRODUCT_SETTINGS.every(
    (key) => settings[key] === DEFAULTS[key] || (key === 'amoebaEnclosed' && settings[key] === El.DIAMONDBIRTH1),
  );
}

/** Undefined for a cave with an element or an effect that the reasoning does not cover. */
export function boundsOf(start: Start, bans: readonly Ban[] = []): Bounds | undefined {
  const isTame = (element: El): boolean => TAME.has(element) && PLAIN[element] === element;
  if (!start.grid.cells.every(isTame) || !hasUsualEffects(start.settings)) return undefined;
  // `Possible` leaves out the growth of walls, so it could not tell when a ban that waits for that is lifted.
  const possible = new Possible(
    start,
    bans.filter(({ until }) => !until?.kinds.includes('grew')),
  );
  return { stepsToExit: stepsToExit(start, possible), ...diamondsOf(start, possible) };
}

function stepsToExit({ grid: { cells } }: Start, possible: Possible): number {
  const steps = Int32Array.from(cells, (element) => (element === El.INBOX ? 0 : -1));
  const queue = [...cells.keys()].filter((cell) => steps[cell] === 0);
  for (const cell of queue) {
    for (const direction of possible.walks) {
      const next = possible.next(cell, direction);
      if (KINDS[cells[next]] === Kind.Exit) return steps[cell] + 1;
      if (steps[next] >= 0 || !(possible.things[next] & Thing.Player)) continue;
      steps[next] = steps[cell] + 1;
      queue.push(next);
    }
  }
  return Infinity;
}

/** Works back from each diamond that could be collected to all that it could have been. */
function diamondsOf({ grid: { cells }, settings, level }: Start, possible: Possible): Omit<Bounds, 'stepsToExit'> {
  // By cell: the things there that could end as a diamond in hand, and the moves that lead there, three numbers each.
  const useful = new Uint16Array(cells.length);
  const arrivals: number[][] = [];
  const queue: [cell: number, thing: Thing][] = [];
  const mark = (cell: number, thing: Thing): void => {
    if (!(useful[cell] & thing)) queue.push([cell, thing]);
    useful[cell] |= thing;
  };
  possible.follow((from, was, to, becomes) => {
    if (becomes === Thing.Player) mark(from, was);
    else if (was !== Thing.Firefly) {
      arrivals[to] ??= [];
      arrivals[to].push(becomes, from, was);
    }
  });
  const diamondsAtHand = queue.filter(([cell]) => KINDS[cells[cell]] === Kind.Diamond).length;
  for (const [cell, thing] of queue) {
    const moves = arrivals[cell] ?? [];
    for (let move = 0; move < moves.length; move += 3)
      if (moves[move] === thing) mark(moves[move + 1], moves[move + 2]);
  }

  let [mostDiamonds, amoebaRoom, amoebas] = [0, 0, 0];
  cells.forEach((element, cell) => {
    const things = thingsOf(element) & useful[cell];
    if (things & (Thing.Boulder | Thing.Diamond)) mostDiamonds++;
    if (things & Thing.Butterfly) mostDiamonds += CELLS_PER_BLAST;
    if (useful[cell] & Thing.Amoeba) amoebaRoom++;
    if (element === El.AMOEBA) amoebas++;
  });
  // With `MagicWallProperties.breakscan`, an amoeba turns into diamonds bit by bit and grows back, without end.
  if (amoebaRoom > 0 && settings.magicBreaksScan && cells.includes(El.MAGICWALL))
    return { mostDiamonds: Infinity, diamondsAtHand };
  // An amoeba below its limit can at most double in a frame.
  const largest = 4 * Math.max(amoebas, atLevel(settings.amoebaLimit, level));
  return { mostDiamonds: mostDiamonds + Math.min(amoebaRoom, largest), diamondsAtHand };
}
