// For a player who does not outlive his birth.
import { El } from '../element-ids.js';
import { isFly, Kind } from '../kinds.js';
import type { Draft, Edit } from './draft.js';
import type { Effort } from './effort.js';
import { distanceTo, movedInboxes } from './places.js';
import { bestFirst } from './regions.js';
import { lifespan } from './scout.js';

/** The nearest things that may have killed him. */
const MOST_SUSPECTS = 40;
/** Dirt this near to the inbox may turn a fly away, or hold a boulder up. */
const SHIELD_RANGE = 3;
const MOST_CURES = 4;
const MOST_DELAYS = 2;
const HARMLESS: readonly El[] = [El.SPACE, El.DIRT, El.WALL, El.STEELWALL];

/** Drafts in which he lives, the cheapest first, and after them some in which he at least lives longer than `span`. */
export function rescues(draft: Draft, span: number, effort: Effort): Draft[] {
  const cures: Draft[] = [];
  const delays: { rescued: Draft; lives: number }[] = [];
  for (const edit of editsNear(draft)) {
    if (cures.length === MOST_CURES || effort.isSpent) break;
    const rescued = draft.with([edit]);
    const lives = lifespan(rescued, effort);
    if (lives === Infinity) cures.push(rescued);
    else if (lives > span) delays.push({ rescued, lives });
  }
  const longer = bestFirst(delays, ({ lives }) => lives).map(({ rescued }) => rescued);
  const moved = movedInboxes(draft, effort);
  return [...cures, ...moved.slice(0, 1), ...longer.slice(0, MOST_DELAYS), ...moved.slice(1)];
}

/** Single edits, the cheapest first, and the nearest among equals. */
function editsNear(draft: Draft): Edit[] {
  const { inboxes, cells } = draft;
  const distance = (cell: number): number => distanceTo(draft, cell, inboxes);
  const near = bestFirst(
    draft.cellsWhere((cell) => draft.isEditable(cell)),
    (cell) => -distance(cell),
  );
  const edit = (cell: number, element: El, why: string): Edit => ({ cell, element, why, isOptional: true });
  const shields = near
    .filter((cell) => cells[cell] === El.SPACE && distance(cell) <= SHIELD_RANGE)
    .map((cell) => edit(cell, El.DIRT, 'it shields the player at birth'));
  const ways = near
    .filter((cell) => distance(cell) === 1 && draft.kindAt(cell) >= Kind.Wall)
    .map((cell) => edit(cell, El.DIRT, 'it lets the player get away at birth'));
  // A fly leaves its lane open for the others, and dirt holds up what lay on a boulder.
  const removals = near
    .filter((cell) => !HARMLESS.includes(cells[cell]))
    .slice(0, MOST_SUSPECTS)
    .map((cell) =>
      edit(cell, isFly(draft.kindAt(cell)) ? El.SPACE : El.DIRT, 'the player died at birth with it there'),
    );
  return bestFirst([...shields, ...removals, ...ways], ({ cell }) => -draft.priceOf(cell));
}
