// A draft that was won: what it costs, and how it is told to the author.
import { pointOf } from '../../../grid/grid.js';
import { counted } from '../../../grid/words.js';
import type { Change, MendNote } from '../../mending.js';
import { El } from '../element-ids.js';
import { ELEMENT_NAMES } from '../elements.js';
import { Kind } from '../kinds.js';
import { atLevel } from '../settings.js';
import type { Draft } from './draft.js';
import { BESIDE, distanceTo } from './places.js';
import type { Win } from './terms.js';

export interface Cure extends Win {
  readonly draft: Draft;
}

/** In cells. A mild change of the terms is cheaper than any cell, and a deep cut is dearer than a few. */
const enum Price {
  Time = 0.1,
  Quota = 0.2,
  MildShare = 1,
  DeepShare = 12,
  LastResort = 20,
}

/** The lowest quota that leaves the cave the task that it was. */
export function mildQuota(asked: number): number {
  return Math.ceil(asked / 2);
}

function isDeepCut({ quota, asked }: Win): boolean {
  return quota !== undefined && quota < mildQuota(asked);
}

function hasOpenedExit({ edits }: Draft): boolean {
  return edits.some(({ element }) => element === El.OUTBOXopen);
}

function hasExitBeside(draft: Draft): boolean {
  return draft.edits.some(({ cell, element }) => {
    const others = element === El.INBOX ? draft.exits : draft.kindAt(cell) === Kind.Exit ? draft.inboxes : [];
    return distanceTo(draft, cell, others) <= BESIDE;
  });
}

/** The least that any cure of this draft costs. */
export function floorOf(draft: Draft): number {
  return draft.cost + (Number(hasOpenedExit(draft)) + Number(hasExitBeside(draft))) * Price.LastResort;
}

export function costOf(cure: Cure): number {
  const { draft, quota, time, asked } = cure;
  const share = isDeepCut(cure) ? Price.DeepShare : Price.MildShare;
  const cut = quota === undefined ? 0 : Price.Quota + (1 - quota / asked) * share;
  return floorOf(draft) + cut + (time === undefined ? 0 : Price.Time);
}

/** The last resorts that the cure has taken. */
export function lastResortsOf(cure: Cure): MendNote[] {
  const notes: MendNote[] = [];
  const add = (name: string, what: string): number => notes.push({ name, message: `as a last resort, ${what}` });
  if (isDeepCut(cure)) add('deep-cut', `the quota is cut by more than half, from ${cure.asked} to ${cure.quota}`);
  if (hasOpenedExit(cure.draft)) add('open-exit', 'an exit is open from the start, so no diamond is needed');
  if (hasExitBeside(cure.draft)) add('exit-beside-inbox', 'the exit is beside the inbox');
  return notes;
}

export function warningsOf(cure: Cure): MendNote[] {
  const { outputsUsed, seed } = cure.draft.original;
  const message = `the map depends on the play seed, and the mend is for the one that seed ${seed} draws`;
  return [...lastResortsOf(cure), ...(outputsUsed > 0 ? [{ name: 'one-seed', message }] : [])];
}

export function changesOf({ draft, quota, time, most }: Cure): Change[] {
  const { settings, level, grid } = draft.original;
  const changes = draft.edits.map(({ cell, element, why }): Change => {
    const [from, to] = [ELEMENT_NAMES[grid.cells[cell]], ELEMENT_NAMES[element]];
    return { kind: 'cell', ...pointOf(grid, cell), from, to, why };
  });
  if (quota !== undefined) {
    const why = quota === most ? `the level yields only ${counted(most, 'diamond')}` : 'the solver won with no more';
    changes.push({ kind: 'quota', from: atLevel(settings.diamondsRequired, level), to: quota, why });
  }
  if (time !== undefined) {
    const why = 'the win that was found needs it, with a little to spare';
    changes.push({ kind: 'time', from: atLevel(settings.caveTime, level), to: time, why });
  }
  return changes;
}
