// Where to put an inbox, an exit or diamonds that a level lacks.
import { cellDistance } from '../../../grid/grid.js';
import { El } from '../element-ids.js';
import { neighbour } from '../engine/cells.js';
import { opposite } from '../engine/directions.js';
import type { Start } from '../engine/start.js';
import { Kind } from '../kinds.js';
import type { Edit, EditedLevel } from './draft.js';
import type { Effort } from './effort.js';
import { bestFirst, regionsOf, wealthOf } from './regions.js';
import { GETAWAY, type Scouting, survives } from './scout.js';

/** An exit this near to the inbox is beside it. */
export const BESIDE = 2;
const CHOICES = 3;
/** The choices lie at least this far apart, since neighbours tend to fail alike. */
const APART = 3;
const MOST_BIRTHS_TRIED = 30;
/**
 * Added to a cell's score, in steps. Dirt is best, since nothing moved there; on the rim a new thing looks out of
 * place.
 */
const BONUS = { dirt: 4, thing: -6, rim: -6 };
/** A region to start in is scored by its cells. Each diamond in it, and a way to the exit, count as so many more. */
const WORTH = { diamond: 5, exit: 30 };

export function distanceTo({ start }: EditedLevel, cell: number, others: readonly number[]): number {
  return others.reduce((least, other) => Math.min(least, cellDistance(start.grid.width, cell, other)), Infinity);
}

function spreadOut(
  draft: EditedLevel,
  cells: readonly number[],
  isFit: (cell: number) => boolean = () => true,
): number[] {
  const chosen: number[] = [];
  for (const cell of cells) {
    if (chosen.length < CHOICES && distanceTo(draft, cell, chosen) >= APART && isFit(cell)) chosen.push(cell);
  }
  return chosen;
}

/** The cells in which the cave's other levels have such a thing, where this one could have it too. */
function placesOn(others: readonly Start[], draft: EditedLevel, isWanted: (element: El) => boolean): number[] {
  const isFree = (cell: number): boolean => draft.cells[cell] !== El.INBOX && draft.kindAt(cell) !== Kind.Exit;
  return draft.cellsWhere((cell) => others.some(({ grid }) => isWanted(grid.cells[cell])) && isFree(cell));
}

/** Where another level has it, or else in the best region and far from the exit. */
export function newInboxes(draft: EditedLevel, others: readonly Start[], effort: Effort): EditedLevel[] {
  const { exits } = draft;
  const corner = draft.cells.length - 1;
  const regions = bestFirst(regionsOf(draft, draft.cells), (region) => {
    const hasExit = region.some((cell) => distanceTo(draft, cell, exits) === 1);
    return region.length + wealthOf(draft, draft.cells, region) * WORTH.diamond + (hasExit ? WORTH.exit : 0);
  });
  const farFirst = (cells: readonly number[]): number[] =>
    bestFirst(
      cells.filter((cell) => draft.isEditable(cell)),
      (cell) => distanceTo(draft, cell, exits.length > 0 ? exits : [corner]) + fitness(draft, cell),
    );
  const isRoomy = (cell: number): boolean => draft.neighbours(cell).some((next) => draft.kindAt(next) < Kind.Exit);
  const places = [
    ...placesOn(others, draft, (element) => element === El.INBOX).filter(isRoomy),
    ...regions.flatMap((region) => farFirst(region.filter((cell) => draft.isBare(cell)))),
    ...farFirst(draft.cellsWhere((cell) => !draft.isBare(cell))),
  ];
  const inboxAt = (cell: number): EditedLevel =>
    draft.with([{ cell, element: El.INBOX, why: 'the level had no inbox' }]);
  const safe = safePlaces(draft, places, (cell) => survives(inboxAt(cell), effort, GETAWAY));
  return (safe.length > 0 ? safe : places.slice(0, 1)).map(inboxAt);
}

/** To the nearest places in which the player lives. */
export function movedInboxes(draft: EditedLevel, effort: Effort, frames: number): EditedLevel[] {
  const [old] = draft.inboxes;
  if (old === undefined) return [];
  const why = 'the inbox moves out of danger';
  const inboxAt = (cell: number): EditedLevel =>
    draft.with([vacated(draft, old, why), { cell, element: El.INBOX, why }]);
  const bare = draft.cellsWhere((cell) => draft.isBare(cell) && draft.isEditable(cell));
  const places = bestFirst(bare, (cell) => -distanceTo(draft, cell, [old]));
  return safePlaces(draft, places, (cell) => survives(inboxAt(cell), effort, frames)).map(inboxAt);
}

function safePlaces(draft: EditedLevel, places: readonly number[], isSafe: (cell: number) => boolean): number[] {
  let tried = 0;
  return spreadOut(draft, places, (cell) => tried++ < MOST_BIRTHS_TRIED && isSafe(cell));
}

/** What takes the place of an inbox or an exit that moves: the wall that it stood in, or else dirt. */
function vacated(draft: EditedLevel, cell: number, why: string): Edit {
  if (draft.edits.some((edit) => edit.cell === cell)) return { cell, element: draft.original.grid.cells[cell], why };
  const walls = draft
    .neighbours(cell)
    .map((next) => draft.cells[next])
    .filter((element) => element === El.WALL || element === El.STEELWALL);
  return { cell, element: walls.length > (draft.isOnRim(cell) ? 0 : 2) ? Math.max(...walls) : El.DIRT, why };
}

/** The cells that could hold an exit: those that the player gets to, and those beside them. */
function withinReach(draft: EditedLevel, { reached }: Scouting): number[] {
  const cells = new Set(reached.flatMap((cell) => [cell, ...draft.neighbours(cell)]));
  return [...cells].filter((cell) => draft.isEditable(cell));
}

/** In steps of distance: how good a cell is for an inbox or an exit, wherever it lies. */
function fitness(draft: EditedLevel, cell: number): number {
  const ground =
    draft.cells[cell] === El.DIRT ? BONUS.dirt : draft.isBare(cell) ? 0 : BONUS.thing * draft.priceOf(cell);
  const isBeside = distanceTo(draft, cell, draft.inboxes) <= BESIDE;
  return ground + (draft.isOnRim(cell) ? BONUS.rim : 0) - (isBeside ? draft.cells.length : 0);
}

/** Where another level has it, or else at the far end of what the player can reach. */
export function newExits(
  draft: EditedLevel,
  scouting: Scouting,
  others: readonly Start[],
  element = El.OUTBOX,
): EditedLevel[] {
  const { arrivals, born } = scouting;
  const arrivalAt = (cell: number): number => {
    const times = draft.neighbours(cell).flatMap((next) => (arrivals[next] < 0 ? [] : arrivals[next]));
    return times.length > 0 ? Math.min(...times) : -1;
  };
  const usual = placesOn(others, draft, (it) => draft.kinds[it] === Kind.Exit).filter(
    (cell) => arrivalAt(cell) >= 0 && distanceTo(draft, cell, draft.inboxes) > BESIDE,
  );
  const far = bestFirst(
    withinReach(draft, scouting),
    (cell) => (arrivalAt(cell) + distanceTo(draft, cell, [born.player])) / 2 + fitness(draft, cell),
  );
  const why = draft.exits.length === 0 ? 'the level had no exit' : 'no win was found through the exit that it has';
  return spreadOut(draft, [...usual, ...far]).map((cell) => draft.with([{ cell, element, why }]));
}

/** To the nearest places that the player gets to. */
export function movedExits(draft: EditedLevel, scouting: Scouting): EditedLevel[] {
  const [old] = draft.exits;
  if (old === undefined) return [];
  const why = 'the exit moves within reach';
  const places = bestFirst(
    withinReach(draft, scouting),
    (cell) => fitness(draft, cell) / BONUS.dirt - distanceTo(draft, cell, [old]),
  );
  return spreadOut(draft, places).map((cell) =>
    draft.with([vacated(draft, old, why), { cell, element: draft.cells[old], why }]),
  );
}

/** Far from each other, from the inbox and from the exit, and where they lie still if there are such places. */
export function withDiamonds(draft: EditedLevel, { reached, born }: Scouting, count: number): EditedLevel[] {
  const taken = [...draft.inboxes, ...draft.exits];
  const down = draft.start.settings.gravity;
  const liesStill = (cell: number): boolean =>
    [El.DIRT, El.STEELWALL].includes(draft.cells[neighbour(born, cell, down)]) &&
    draft.kindAt(neighbour(born, cell, opposite(down))) !== Kind.Boulder;
  const places = reached.filter((cell) => draft.isBare(cell) && draft.isEditable(cell));
  const edits: Edit[] = [];
  while (edits.length < Math.min(count, places.length)) {
    const [cell] = bestFirst(
      places.filter((it) => !taken.includes(it)),
      (it) => distanceTo(draft, it, taken) * (liesStill(it) ? 2 : 1) * (draft.cells[it] === El.DIRT ? 2 : 1),
    );
    taken.push(cell);
    edits.push({ cell, element: El.DIAMOND, why: 'too few diamonds were in reach', isOptional: true });
  }
  return edits.length > 0 ? [draft.with(edits)] : [];
}
