// What no way of playing can exceed. Each bound holds only if nothing in the cave could break its premise.
import { El } from '../element-ids.js';
import { elementRange, FLAGS, PLAIN } from '../elements.js';
import type { Start } from '../engine/start.js';
import { topologyOf } from '../engine/topology.js';
import { Flag } from '../flags.js';
import { Kind, kindsOf } from '../kinds.js';
import { atLevel, defaultSettings, PRODUCT_SETTINGS, type Settings } from '../settings.js';

export interface Bounds {
  /** The fewest steps from an inbox to an exit, if all that could ever move or be destroyed were gone. */
  readonly stepsToExit: number;
  readonly mostDiamonds: number;
}

const DEFAULTS = defaultSettings();
const KINDS = kindsOf(DEFAULTS);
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
]);

function hasUsualEffects(settings: Settings): boolean {
  return PRODUCT_SETTINGS.every(
    (key) => settings[key] === DEFAULTS[key] || (key === 'amoebaEnclosed' && settings[key] === El.DIAMONDBIRTH1),
  );
}

/** Undefined for a cave with an element or an effect that the reasoning does not cover. */
export function boundsOf(start: Start): Bounds | undefined {
  const { grid, settings, level } = start;
  const counts = new Map<El, number>();
  for (const element of grid.cells) counts.set(element, (counts.get(element) ?? 0) + 1);
  if (
    ![...counts.keys()].every((element) => TAME.has(element) && PLAIN[element] === element) ||
    !hasUsualEffects(settings)
  )
    return undefined;
  const count = (...elements: El[]): number => elements.reduce((sum, element) => sum + (counts.get(element) ?? 0), 0);
  const butterflies = count(...elementRange(El.BUTTERFLYl, El.BUTTERFLYd));
  // A player's death is a blast too, but it helps only if another player lives.
  const hasBlasts = butterflies + count(...elementRange(El.FIREFLYl, El.FIREFLYd)) > 0 || count(El.INBOX) > 1;

  const keysInReach = new Set<El>();
  const mayOpen = (element: El): boolean => {
    if (FLAGS[element] & Flag.Indestructible) return false;
    if (hasBlasts || element === El.INBOX) return true;
    if (KINDS[element] === Kind.Door) return keysInReach.has(element - El.DOOR1 + El.KEY1);
    return KINDS[element] < Kind.Sieve;
  };
  let walked = stepsFromInbox(start, mayOpen);
  // Each key that can be reached may open the way to another.
  const isNewKey = (element: El, cell: number): boolean =>
    element >= El.KEY1 && element <= El.KEY3 && walked[cell] >= 0 && !keysInReach.has(element);
  for (let key = grid.cells.find(isNewKey); key !== undefined; key = grid.cells.find(isNewKey)) {
    keysInReach.add(key);
    walked = stepsFromInbox(start, mayOpen);
  }
  const fed =
    count(El.MAGICWALL, El.SLIME) > 0
      ? stepsFromInbox(start, (element) => mayOpen(element) || KINDS[element] === Kind.Sieve)
      : walked;

  let stepsToExit = Infinity;
  let mostDiamonds = butterflies * CELLS_PER_BLAST;
  grid.cells.forEach((element, cell) => {
    if (KINDS[element] === Kind.Exit && walked[cell] >= 0) stepsToExit = Math.min(stepsToExit, walked[cell]);
    const milled = count(El.MAGICWALL) > 0 && (element === El.BOULDER || element === El.BOULDERf);
    if (fed[cell] >= 0 && (KINDS[element] === Kind.Diamond || milled)) mostDiamonds++;
  });
  if (count(El.AMOEBA) > 0) {
    // An amoeba below its limit can at most double in a frame. A broken scan converts it bit by bit, without end.
    const endless = settings.magicBreaksScan && count(El.MAGICWALL) > 0;
    mostDiamonds += endless ? Infinity : 4 * Math.max(count(El.AMOEBA), atLevel(settings.amoebaLimit, level));
  }
  return { stepsToExit, mostDiamonds };
}

/** -1 for the cells that cannot be reached. */
function stepsFromInbox({ grid, settings }: Start, mayPass: (element: El) => boolean): Int32Array {
  const { around } = topologyOf(grid, settings.lineShift);
  const steps = Int32Array.from(grid.cells, (element) => (element === El.INBOX ? 0 : -1));
  const queue: number[] = [];
  for (let cell = steps.indexOf(0); cell >= 0; cell = steps.indexOf(0, cell + 1)) queue.push(cell);
  for (const cell of queue) {
    for (let direction = 0; direction < 8; direction += settings.diagonalMovement ? 1 : 2) {
      const next = around[cell * 8 + direction];
      if (steps[next] >= 0 || !mayPass(grid.cells[next])) continue;
      steps[next] = steps[cell] + 1;
      queue.push(next);
    }
  }
  return steps;
}
