// A draft that was won: what it costs, and how it is told to the author.

import { counted } from '../../../diagnostics/words.js';
import { pointOf } from '../../../grid/grid.js';
import type { Change, MendNote } from '../../mending.js';
import { El } from '../element-ids.js';
import { ELEMENT_NAMES } from '../elements.js';
import { Kind } from '../kinds.js';
import { proveImpossible } from '../proofs/proofs.js';
import { atLevel } from '../settings.js';
import type { EditedLevel } from './draft.js';
import { BESIDE, distanceTo } from './places.js';
import type { Win } from './terms.js';

export interface Cure extends Win {
  readonly draft: EditedLevel;
}

/**
 * In changed cells. More time and a lower quota together cost less than one, unless the user asks to keep the quota.
 */
const enum Price {
  Time = 0.1,
  Quota = 0.2,
  /** For the whole quota. A part of it costs its share. */
  Diamonds = 0.6,
  KeptQuota = 12,
  LastResort = 40,
}

function hasOpenedExit({ edits }: EditedLevel): boolean {
  return edits.some(({ element }) => element === El.OUTBOXopen);
}

function hasExitBeside(draft: EditedLevel): boolean {
  return draft.edits.some(({ cell, element }) => {
    const others = element === El.INBOX ? draft.exits : draft.kindAt(cell) === Kind.Exit ? draft.inboxes : [];
    return distanceTo(draft, cell, others) <= BESIDE;
  });
}

/** The least that any cure of this draft costs. */
export function floorOf(draft: EditedLevel): number {
  return draft.cost + (Number(hasOpenedExit(draft)) + Number(hasExitBeside(draft))) * Price.LastResort;
}

export function costOf({ draft, quota, time, asked }: Cure, keepQuota = false): number {
  const [base, whole] = keepQuota ? [Price.KeptQuota, Price.KeptQuota] : [Price.Quota, Price.Diamonds];
  const cut = quota === undefined ? 0 : base + Math.max(0, 1 - quota / asked) * whole;
  return floorOf(draft) + cut + (time === undefined ? 0 : Price.Time);
}

/** The last resorts that the cure has taken. */
export function lastResortsOf(cure: Cure): MendNote[] {
  const notes: MendNote[] = [];
  const add = (name: string, what: string): number => notes.push({ name, message: `as a last resort, ${what}` });
  if (hasOpenedExit(cure.draft)) add('open-exit', 'an exit is open from the start, so no diamond is needed');
  if (hasExitBeside(cure.draft)) add('exit-beside-inbox', 'the exit is beside the inbox');
  return notes;
}

/**
 * The changes that may be needless: the solver failed without them, but nothing proves that a player would. Cells that
 * were changed for one reason, such as both ends of a move, count as one change.
 */
function unprovedOf({ draft, quota, time, most, asked }: Cure): string[] {
  const { edits, original } = draft;
  const isProved = ({ start }: EditedLevel, terms: Pick<Win, 'quota' | 'time'>): boolean => {
    const { diamondsRequired, caveTime } = start.settings;
    const settings = {
      ...start.settings,
      diamondsRequired: terms.quota === undefined ? diamondsRequired : [terms.quota],
      caveTime: terms.time === undefined ? caveTime : [terms.time],
    };
    return proveImpossible({ ...start, settings, outputsUsed: 0 }) !== undefined;
  };
  const cells = [...new Set(edits.map(({ why }) => why))].flatMap((reason) => {
    const group = edits.filter(({ why }) => why === reason);
    return isProved(draft.without(group), { quota, time }) ? [] : group.map(({ cell }) => pointOf(original.grid, cell));
  });
  return [
    ...cells.map(({ x, y }) => `the cell ${x},${y}`),
    ...(quota === undefined || quota === most || quota > asked ? [] : ['so low a quota']),
    ...(time === undefined || isProved(draft, { quota }) ? [] : ['more time']),
  ];
}

export function warningsOf(cure: Cure): MendNote[] {
  const { outputsUsed, seed } = cure.draft.original;
  const message = `the map depends on the play seed, and the mend is for the one that seed ${seed} draws`;
  const unproved = unprovedOf(cure);
  const guess = { name: 'unproved', message: `a better player than the solver may not need ${unproved.join(', or ')}` };
  const { quota, asked } = cure;
  const cut = { name: 'deep-cut', message: `the quota is cut by more than half, from ${asked} to ${quota}` };
  return [
    ...(quota !== undefined && quota < asked / 2 ? [cut] : []),
    ...lastResortsOf(cure),
    ...(unproved.length > 0 ? [guess] : []),
    ...(outputsUsed > 0 ? [{ name: 'one-seed', message }] : []),
  ];
}

export function changesOf({ draft, quota, time, most, asked }: Cure): Change[] {
  const { settings, level, grid } = draft.original;
  const changes = draft.edits.map(({ cell, element, why }): Change => {
    const [from, to] = [ELEMENT_NAMES[grid.cells[cell]], ELEMENT_NAMES[element]];
    return { kind: 'cell', ...pointOf(grid, cell), from, to, why };
  });
  if (quota !== undefined) {
    const lowered =
      quota === most ? `the level yields only ${counted(most, 'diamond')}` : 'the solver won with no more';
    const why = quota > asked ? 'it came to 0, which opens no exit' : lowered;
    changes.push({ kind: 'quota', from: atLevel(settings.diamondsRequired, level), to: quota, why });
  }
  if (time !== undefined) {
    const why = 'the win that was found needs it, with a little to spare';
    changes.push({ kind: 'time', from: atLevel(settings.caveTime, level), to: time, why });
  }
  return changes;
}
