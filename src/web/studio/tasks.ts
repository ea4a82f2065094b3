// The work that the studio hands to its workers. What goes in and what comes out is plain data.

import { type Diagnostic, InputError, type Source, type SourceRange } from '../../diagnostics/diagnostics.js';
import { drawCanvas } from '../../graph/draw.js';
import { Rejection } from '../../graph/rejection.js';
import type { Point, Size } from '../../grid/geometry.js';
import { isInside, pointOf } from '../../grid/grid.js';
import { type Outline, outlineOf } from '../../language/outline.js';
import { readSetFile } from '../../language/set.js';
import { type Outcome, prepareTrial, type Rejected } from '../../pipeline/candidates/trial.js';
import { elementMapOf } from '../../pipeline/files/element-map.js';
import { type Generator, prepareGenerator, storedDraft, VOCABULARIES } from '../../pipeline/generators/generator.js';
import { STRUCTURE_EXTENSION, type StructureRecipe } from '../../pipeline/generators/recipe.js';
import type { Picture } from '../../pixels/picture.js';
import { framed, renderScene } from '../../render/scene.js';
import { makeCave } from './levels/make-cave.js';
import { LEVEL_TASKS } from './levels/tasks.js';
import { fitted } from './previews.js';

/** The longest side of a candidate's picture on the page, in pixels. */
const PREVIEW_SIDE = 1024;

export interface Analysis {
  /** Of the text itself, and then of each file that it imports. */
  readonly outlines: readonly Outline[];
  /** The elements that its `@tiles` files add. */
  readonly tiles: readonly string[];
  readonly diagnostics: readonly Diagnostic[];
  /** Absent if the text has an error. The recipe sets only parameters that exist. */
  readonly compiled?: { readonly game: string; readonly recipe: StructureRecipe };
}

export interface Candidate {
  readonly recipe: StructureRecipe;
  readonly seed: string;
  readonly level: number;
}

export interface Sketch {
  readonly kind: 'sketch';
  readonly name: string;
  /** In cells. */
  readonly size: Size;
  readonly picture: Picture;
}

/** Its place is that in the drawing. */
export interface CellOrigin extends Point {
  readonly element: string;
  /** The line of the studio's text that painted the cell, or that placed the imported piece which did. */
  readonly line?: number;
  /** The name of that piece. */
  readonly piece?: string;
}

export const TASKS = { analyse, sketch, judge, unsolved, origins, picture, makeCave, ...LEVEL_TASKS };

/** The last two, since the grid may still be drawing from one when the next is analysed. */
let prepared: readonly { readonly key: string; readonly generator: Generator }[] = [];
let knownOutlines = new Map<string, Outline>();

function generatorOf(recipe: StructureRecipe): Generator {
  const key = JSON.stringify(recipe);
  const generator = prepared.find((it) => it.key === key)?.generator ?? prepareGenerator(recipe);
  prepared = [{ key, generator }, ...prepared.filter((it) => it.key !== key).slice(0, 1)];
  return generator;
}

function analyse(wanted: StructureRecipe): Analysis {
  const imported = wanted.imports.map(({ source }) => source);
  const isStructures = ({ name }: Source): boolean => name.toLowerCase().endsWith(STRUCTURE_EXTENSION);
  const tiles = tilesIn(imported.filter((source) => !isStructures(source)));
  let outlines: Outline[] = [];
  try {
    outlines = outlinesOf([wanted.source, ...imported.filter(isStructures)]);
    const range = readSetFile(wanted.source)?.entries[0].range;
    if (range) {
      const message = 'this is a @set, and the studio shows one generator';
      throw new InputError([{ severity: 'error', message, range, hint: 'open one of the generators that it lists' }]);
    }
    const names = new Set(outlines.flatMap(({ params }) => params.map(({ name }) => name)));
    const set = Object.fromEntries(Object.entries(wanted.shaping.set ?? {}).filter(([name]) => names.has(name)));
    const recipe = { ...wanted, shaping: { ...wanted.shaping, set } };
    const { game, warnings } = generatorOf(recipe);
    return { outlines, tiles, diagnostics: warnings, compiled: { game: game.name, recipe } };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { outlines, tiles, diagnostics: error.diagnostics };
  }
}

/** Read apart from the text, which has a mistake in it whenever a name is half typed. */
function tilesIn(sources: readonly Source[]): string[] {
  return [...VOCABULARIES.values()].flatMap((standard) => {
    let vocabulary = standard;
    try {
      for (const source of sources) vocabulary = vocabulary.withTiles?.(source) ?? vocabulary;
    } catch (error) {
      // The compiler reports it.
      if (!(error instanceof InputError)) throw error;
    }
    return vocabulary.names.filter((name) => standard.find(name) === undefined);
  });
}

/** Imports seldom change between two keystrokes, so the last outlines are kept. */
function outlinesOf(sources: readonly Source[]): Outline[] {
  knownOutlines = new Map(sources.map((it) => [it.text, knownOutlines.get(it.text) ?? outlineOf(it)]));
  return [...knownOutlines.values()];
}

function sketch({ recipe, seed, level }: Candidate): Sketch | Rejected {
  const { game, draft } = generatorOf(recipe);
  try {
    const { cave } = draft(seed, level);
    const scene = framed(game.caves.scene(cave, level));
    const size = { width: scene.grid.width, height: scene.grid.height };
    return {
      kind: 'sketch',
      name: game.caves.describe(cave).name,
      size,
      picture: renderScene(fitted(scene, PREVIEW_SIDE)),
    };
  } catch (error) {
    if (!(error instanceof Rejection)) throw error;
    return { kind: 'rejected', seed, reason: error.reason, advice: error.advice, range: error.range };
  }
}

/** The trial of `generate`, for a cave's own seed in place of a candidate's number. */
function judge({ recipe, seed }: Omit<Candidate, 'level'>): Outcome {
  const generator = generatorOf(recipe);
  const job = { recipe, seed, format: generator.game.formats[0].name };
  return { ...prepareTrial(job, { ...generator, draft: () => generator.draft(seed) })(1), seed };
}

/** With all its levels, which a sketch does not draw. */
function unsolved({ recipe, seed }: Candidate): { readonly cave: unknown } {
  return { cave: storedDraft(generatorOf(recipe), seed) };
}

/** For each cell of the picture, in reading order. */
function origins(candidate: Candidate): CellOrigin[] {
  const { recipe, seed, level } = candidate;
  const { game, graph, draft } = generatorOf(recipe) as Required<Generator>;
  const { cave } = draft(seed, level);
  const scene = game.caves.scene(cave, level);
  const { grid: elements, vocabulary } = elementMapOf(game, cave, level);
  const { grid } = framed({ ...scene, grid: elements });
  const canvas = drawCanvas(graph, seed, level, { keepsCovered: false });
  // A game whose maps have one size puts a smaller drawing in the middle.
  const left = (scene.visible?.x ?? 0) - ((scene.grid.width - canvas.size.width) >> 1);
  const top = (scene.visible?.y ?? 0) - ((scene.grid.height - canvas.size.height) >> 1);
  const isOwn = (range?: SourceRange): boolean => range?.source.name === recipe.source.name;
  return Array.from(grid.cells, (shown, index): CellOrigin => {
    const { x, y } = pointOf(grid, index);
    const cell = { x: left + x, y: top + y, element: vocabulary.nameOf(shown) };
    const ink = isInside(canvas.size, cell.x, cell.y) ? canvas.at(cell.x, cell.y) : undefined;
    // What the game supplied, such as a missing inbox, lies over the paint.
    if (!ink || graph.vocabulary.traits.familyOf(ink.element) !== vocabulary.traits.familyOf(shown)) return cell;
    if (isOwn(ink.node?.range)) return { ...cell, line: ink.node?.range.start.line };
    let { instance } = ink;
    while (instance && !isOwn(instance.placedBy.range)) instance = instance.parent;
    return { ...cell, line: instance?.placedBy.range.start.line, piece: instance?.structure.name };
  });
}

/** At full size, as `draw` makes it. */
function picture({ recipe, seed, level }: Candidate): Picture {
  const { game, draft } = generatorOf(recipe);
  return renderScene(game.caves.scene(draft(seed, level).cave, level));
}
