// Mends a level in which the player dies as he appears, or soon after, whatever he does.
import { El } from '../element-ids.js';
import { isFly, Kind } from '../kinds.js';
import type { Edit, EditedLevel } from './draft.js';
import type { Effort } from './effort.js';
import { distanceTo, movedInboxes } from './places.js';
import { bestFirst } from './regions.js';
import { survives } from './scout.js';

/** The nearest things that may have killed the player. */
const MOST_SUSPECTS = 48;
/** Dirt this near to the inbox may turn a fly away, or hold a boulder up. */
const SHIELD_RANGE = 3;
const MOST_CURES = 4;
const MOST_MOVES = 2;
const HARMLESS: readonly El[] = [El.SPACE, El.DIRT, El.WALL, El.STEELWALL];

/** Changed copies of the level in which the player stays alive for `frames` after he appears, the least changed first. */
export function rescues(draft: EditedLevel, frames: number, effort: Effort): EditedLevel[] {
  const lives = (edits: readonly Edit[]): boolean => !effort.isSpent && survives(draft.with(edits), effort, frames);
  const { shields, ways, removals } = editsNear(draft);
  const found: Edit[][] = [];
  for (const edit of bestFirst([...shields, ...removals, ...ways], ({ cell }) => -draft.priceOf(cell))) {
    if (found.length < MOST_CURES && lives([edit])) found.push([edit]);
  }
  if (found.length === 0) {
    // With several killers, no one edit helps. So all are made, and those that he can do without are taken back.
    const dummies = removals.filter(({ cell }) => draft.cells[cell] === El.DUMMY);
    for (const all of [dummies, shields, [...ways, ...removals]].filter((it) => it.length > 1 && lives(it))) {
      found.push(fewestOf(all, lives));
    }
  }
  const moved = movedInboxes(draft, effort, frames).slice(0, MOST_MOVES);
  return bestFirst([...found.map((edits) => draft.with(edits)), ...moved], ({ cost }) => -cost);
}

/** The later edits are given up first. */
function fewestOf(edits: readonly Edit[], isEnough: (edits: readonly Edit[]) => boolean): Edit[] {
  let kept = [...edits];
  for (const edit of edits.toReversed()) {
    const fewer = kept.filter((it) => it !== edit);
    if (isEnough(fewer)) kept = fewer;
  }
  return kept;
}

/** Each list has the nearest first. Harm to a dummy kills the player, so what is near to one counts as near to him. */
function editsNear(draft: EditedLevel): Record<'shields' | 'ways' | 'removals', Edit[]> {
  const { inboxes, cells } = draft;
  const victims = [...inboxes, ...draft.cellsWhere((cell) => cells[cell] === El.DUMMY)];
  const near = bestFirst(
    draft.cellsWhere((cell) => draft.isEditable(cell)),
    (cell) => -distanceTo(draft, cell, victims),
  );
  const edit = (cell: number, element: El, why: string): Edit => ({ cell, element, why, isOptional: true });
  const shields = near
    .filter((cell) => cells[cell] === El.SPACE && distanceTo(draft, cell, victims) <= SHIELD_RANGE)
    .slice(0, MOST_SUSPECTS)
    .map((cell) => edit(cell, El.DIRT, 'it shields the player at birth'));
  const ways = near
    .filter((cell) => distanceTo(draft, cell, inboxes) === 1 && draft.kindAt(cell) >= Kind.Wall)
    .map((cell) => edit(cell, El.DIRT, 'it lets the player get away at birth'));
  // A fly leaves its lane open for the others, and dirt holds up what lay on a boulder.
  const removals = near
    .filter((cell) => !HARMLESS.includes(cells[cell]))
    .slice(0, MOST_SUSPECTS)
    .map((cell) => edit(cell, isFly(draft.kindAt(cell)) ? El.SPACE : El.DIRT, 'it doomed the player at birth'));
  return { shields, ways, removals };
}
