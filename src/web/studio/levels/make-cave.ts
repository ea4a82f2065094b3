// A worker's part in "Redo" and "More like this": one new cave, with its replays.
import type { Source } from '../../../diagnostics/diagnostics.js';
import { recipeLike } from '../../../pipeline/generators/learning.js';
import type { StructureRecipe } from '../../../pipeline/generators/recipe.js';
import { type Batch, batchOf } from '../../../pipeline/planning/plan.js';
import { type FindGenerator, makeAnew, redoOf, redoOfRecord } from '../../../pipeline/planning/redo.js';
import type { Picture } from '../../../pixels/picture.js';
import { editableNamed } from './editable.js';
import { drawThumbnail } from './tasks.js';

/** The files of the generator that a cave's remark names. */
export type GeneratorFiles = Pick<StructureRecipe, 'name' | 'source' | 'imports'>;

export interface CaveOrder {
  readonly format: string;
  readonly version: string;
  readonly source: Source;
  readonly index: number;
  readonly seed: string;
  /** Without it, the cave itself is re-rolled or learnt from. */
  readonly origin?: GeneratorFiles;
  /** Present if the old cave stays. The new one is unlike these too. */
  readonly offered?: readonly unknown[];
}

export interface Made {
  readonly cave: unknown;
  readonly name: string;
  readonly picture: Picture;
  readonly difficulty?: number;
}

export async function makeCave({ format, version, source, index, seed, origin, offered }: CaveOrder): Promise<Made> {
  const editable = editableNamed(format);
  const { game } = editable;
  const { name } = source;
  const { header, caves } = editable.format.read(new TextEncoder().encode(source.text), name).set;
  // A cave to be added is made as the redo of a copy after the original, so that its name and colours suit that place.
  const all = offered ? [...caves.toSpliced(index, 0, caves[index]), ...offered] : caves;
  const number = index + (offered ? 2 : 1);
  const old = { name, game, format: editable.format, set: { header, caves: all } };
  const find: FindGenerator = (_, shaping) => origin && { kind: 'structure', version, shaping, ...origin };
  const like = (): Batch => batchOf(recipeLike(game, caves[index], header, { name, version, number: index + 1 }), 1);
  const redo = origin ? redoOfRecord(old, number, find) : redoOf(old, number, like());
  const { cave, measures } = await makeAnew(old, redo, seed);
  const picture = drawThumbnail({ format, cave });
  return { cave, name: game.caves.describe(cave).name, picture, difficulty: measures.difficulty };
}
