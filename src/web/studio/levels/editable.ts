// A format that the studio edits, and its caves as the page lists them.
import { GAMES } from '../../../games/registry.js';
import type { Workbench } from '../../../games/workbench.js';
import { formatNamed, type GameFormat } from '../../../pipeline/files/formats.js';

export interface Editable extends GameFormat {
  readonly workbench: Workbench;
}

/** One cave as the text has it. */
export interface Listed {
  readonly cave: unknown;
  readonly name: string;
  /** From 1. */
  readonly levels: readonly number[];
  /** Caves with the same key have the same pictures and the same solutions. */
  readonly key: string;
  /** Caves with the same print are alike in all, their replays included. */
  readonly print: string;
}

export function editableNamed(name: string): Editable {
  const { game, format } = formatNamed(name, GAMES);
  const workbench = format.editing?.workbench;
  if (!workbench) throw new Error(`the studio cannot edit ${name} files`);
  return { game, format, workbench };
}

export function listed({ game, workbench }: Editable, cave: unknown): Listed {
  const { name, levels: count } = game.caves.describe(cave);
  const levels = Array.from({ length: count }, (_, index) => index + 1);
  return { cave, name, levels, key: spelt(workbench.puzzleOf(cave)), print: spelt(cave) };
}

export function titleOf({ name }: Listed, index: number): string {
  return name ? `${index + 1}. ${name}` : `${index + 1}.`;
}

function spelt(data: unknown): string {
  return JSON.stringify(data, (_, value) => (ArrayBuffer.isView(value) ? String(value) : value));
}
