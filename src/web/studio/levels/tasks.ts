// The workers' part in editing a file of levels. Formats go by their names.
import type { Brush, Editing } from '../../../games/editing.js';
import type { ReplayResult, Solved } from '../../../games/game.js';
import { GAMES } from '../../../games/registry.js';
import type { Diagnostic, Source } from '../../../grid/diagnostics.js';
import type { Size } from '../../../grid/geometry.js';
import type { Picture } from '../../../grid/picture.js';
import { formatNamed, type GameFormat } from '../../../pipeline/formats.js';
import { shrink } from '../../../render/canvas.js';
import { renderScene } from '../../../render/scene.js';

/** The longest side, in pixels. */
const THUMBNAIL_SIDE = 160;

export interface Editable extends GameFormat {
  readonly editing: Editing;
}

export interface Listing {
  readonly header: unknown;
  readonly levels: readonly Listed[];
  readonly warnings: readonly Diagnostic[];
}

/** One level as the text has it. */
export interface Listed {
  readonly cave: unknown;
  readonly name: string;
  readonly line: number;
  /** Levels with the same key have the same picture and the same solution. */
  readonly key: string;
  /** How its stored solution fares. */
  readonly stored?: ReplayResult & { readonly moves: string };
}

export interface Drawing {
  /** In cells. */
  readonly size: Size;
  readonly thumbnail: Picture;
  /** At full size. Only that of the level under the cursor is kept. */
  readonly picture?: Picture;
}

export type Verdict = Pick<Solved<unknown>, 'verdict' | 'reason' | 'moves'>;

type Order = {
  readonly format: string;
  readonly cave: unknown;
};

export const LEVEL_TASKS = { listLevels, drawLevel, solveLevel, listBrushes };

export function editableNamed(name: string): Editable {
  const { game, format } = formatNamed(name, GAMES);
  if (!format.editing) throw new Error(`the studio cannot edit ${name} files`);
  return { game, format, editing: format.editing };
}

function listLevels({ format: name, source }: { readonly format: string; readonly source: Source }): Listing {
  const { game, format, editing } = editableNamed(name);
  const { set, warnings } = format.read(new TextEncoder().encode(source.text), source.name);
  const lines = editing.lines(source.text);
  const levels = set.caves.map((cave, index): Listed => {
    const moves = editing.solutionOf(cave);
    return {
      cave,
      name: game.describe(cave).name,
      line: lines[index],
      key: JSON.stringify(editing.puzzleOf(cave)),
      stored: moves === undefined ? undefined : { ...game.verify(cave)[0], moves },
    };
  });
  return { header: set.header, levels, warnings };
}

/** With the route of `moves`, and never that of the stored solution. */
function drawLevel({ format, cave, moves }: Order & { readonly moves?: string }): Drawing {
  const { game, editing } = editableNamed(format);
  const puzzle = editing.puzzleOf(cave);
  const scene = game.scene(moves === undefined ? puzzle : editing.withSolution(puzzle, moves), 1);
  const { width, height } = scene.visible ?? scene.grid;
  const picture = renderScene(scene, { route: true });
  const scale = Math.min(1, THUMBNAIL_SIDE / Math.max(picture.width, picture.height));
  return { size: { width, height }, picture, thumbnail: shrink(picture, Math.ceil(scale * picture.width)) };
}

function solveLevel({ format, cave }: Order): Verdict {
  const { game, editing } = editableNamed(format);
  const { verdict, reason, moves } = game.solve(editing.puzzleOf(cave), 1, { budget: editing.budget });
  return { verdict, reason, moves };
}

function listBrushes(order: { readonly format: string; readonly text: string; readonly index: number }): Brush[] {
  return editableNamed(order.format).editing.brushes(order.text, order.index);
}
