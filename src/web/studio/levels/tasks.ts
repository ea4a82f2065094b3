// The workers' part in editing a file of caves. Formats go by their names.

import type { Diagnostic, Source } from '../../../diagnostics/diagnostics.js';
import type { ReplayResult, Solved } from '../../../games/engine.js';
import { engineOf } from '../../../games/engine.js';
import type { Mended } from '../../../games/mending.js';
import type { Account, Brush, RecordedSolution } from '../../../games/workbench.js';
import { seedInRemark } from '../../../pipeline/generators/recipe.js';
import { measuresOf, pictured } from '../../../pipeline/pages/exhibit.js';
import type { Picture } from '../../../pixels/picture.js';
import { framed, renderScene } from '../../../render/scene.js';
import { fitted } from '../previews.js';
import { editableNamed, type Listed, listed } from './editable.js';

/** The longest side, in pixels. */
const THUMBNAIL_SIDE = 320;

export interface Listing {
  readonly caves: readonly Listed[];
  /** The line on which each starts. */
  readonly lines: readonly number[];
}

export interface LevelVerdict extends Account, Pick<Solved<unknown>, 'verdict' | 'reason'> {
  readonly solution?: RecordedSolution;
  /** If it is no win: the other levels that have the same verdict. */
  readonly twins?: readonly number[];
}

/** What can be told of a cave without a search. */
export interface Check {
  /** How its stored replays fare. */
  readonly results: readonly ReplayResult[];
  /** For each level, a win from among the stored replays and the hints, if any wins it. */
  readonly wins: readonly (LevelVerdict | undefined)[];
}

export interface Order {
  readonly format: string;
  readonly cave: unknown;
}

export interface Hinted extends Order {
  /** Wins of other levels, or of the cave as it was. */
  readonly hints: readonly RecordedSolution[];
}

export const LEVEL_TASKS = { listCaves, listBrushes, drawThumbnail, checkCave, solveLevel, measureCave, mendCave };

export function listCaves(order: { format: string; source: Source }): Listing & { warnings: readonly Diagnostic[] } {
  const editable = editableNamed(order.format);
  const { name, text } = order.source;
  const { set, warnings } = editable.format.read(new TextEncoder().encode(text), name);
  return { caves: set.caves.map((cave) => listed(editable, cave)), lines: editable.workbench.lines(text), warnings };
}

function listBrushes(order: { readonly format: string; readonly text: string; readonly index: number }): Brush[] {
  return editableNamed(order.format).workbench.brushes(order.text, order.index);
}

export function drawThumbnail({ format, cave }: Order): Picture {
  return renderScene(fitted(framed(pictured(editableNamed(format).game, cave, 1)), THUMBNAIL_SIDE));
}

function checkCave({ format, cave, hints }: Hinted): Check {
  const { game } = editableNamed(format);
  const wins = Array.from({ length: game.caves.describe(cave).levels }, (_, at) =>
    confirmed({ format, cave, hints }, at + 1),
  );
  return { results: engineOf(game).verify(cave), wins };
}

function confirmed({ format, cave, hints }: Hinted, level: number): LevelVerdict | undefined {
  const win = editableNamed(format).workbench.confirm?.(cave, level, hints);
  return win && won(win);
}

function won({ moves, seed, summary, plan }: RecordedSolution & Account): LevelVerdict {
  return { verdict: 'won', solution: { moves, seed }, summary, plan };
}

function solveLevel(order: Hinted & { readonly level: number; readonly budget: number }): LevelVerdict {
  const { cave, level, budget, hints } = order;
  const { game, workbench } = editableNamed(order.format);
  const known = confirmed(order, level);
  if (known) return known;
  const { verdict, reason, moves, seed, plan } = engineOf(game).solve(cave, level, { budget });
  const mayResume = verdict === 'unknown' && budget < workbench.budget;
  const solution =
    verdict === 'won' ? { moves: moves ?? '', seed } : mayResume && workbench.resume?.(cave, level, hints);
  if (!solution) return { verdict, reason, twins: workbench.twinsOf?.(cave, level) };
  return confirmed({ ...order, hints: [solution] }, level) ?? won({ ...solution, plan });
}

/** Of level 1. Null if the game gives none. */
function measureCave({ format, cave, solution }: Order & { readonly solution: RecordedSolution }): {
  difficulty: number | null;
} {
  const { game, workbench } = editableNamed(format);
  const seed = seedInRemark(game.caves.describe(cave).remark);
  return { difficulty: measuresOf(game, workbench.withSolution(cave, 1, solution), 1, seed).difficulty ?? null };
}

function mendCave({ format, cave, levels }: Order & { readonly levels: readonly number[] }): Mended<unknown> {
  const { game, workbench } = editableNamed(format);
  return game.tools?.mend?.(cave, { levels, budget: workbench.budget }) ?? { cave, levels: [] };
}
