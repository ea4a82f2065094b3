import { InputError } from '../diagnostics/diagnostics.js';
import { overLongestSide } from '../diagnostics/limits.js';
import type { Grid } from '../grid/grid.js';
import { Random } from '../random/random.js';
import { Budget } from './budget.js';
import type { Canvas, Cell } from './canvas.js';
import type { Condition } from './conditions.js';
import type { Drawing, Fill } from './drawing.js';
import type { Graph } from './graph.js';
import { drawBorder, fillEmptyCells, gridOf } from './ground.js';
import { Instance, type SharedState } from './instance.js';
import { missionsIn } from './missions/stages.js';
import { type CaveSetting, type Phrase, settingOf } from './nodes/cave-setting.js';
import { drawFinish } from './nodes/finish.js';
import { drawPaths } from './nodes/path.js';
import { conditionOf } from './nodes/requirement.js';
import { drawInstance } from './nodes/structure.js';
import { layWires } from './nodes/wire.js';
import { inventChambers } from './puzzles/chambers.js';
import { Rejection } from './rejection.js';
import { roll, Scope } from './value.js';
import type { Setting } from './vocabulary.js';

/** The cave after placement and paths. */
interface Sketch {
  readonly root: Instance;
  readonly canvas: Canvas;
  readonly settings: readonly Setting[];
}

/** Draws one level of one candidate. Throws a `Rejection` if this seed does not work out, an `InputError` past a limit. */
export function draw(graph: Graph, seed: string, level: number): Drawing {
  const { root, canvas, settings } = complete(sketch(graph, seed, level));
  const chambers = inventChambers(root, canvas);
  const family = root.family();
  const placements = family.map(({ structure, caveBox }) => ({ structure: structure.name, box: caveBox }));
  return {
    grid: gridOf(root, canvas),
    settings,
    placements,
    fills: family.flatMap(fillsOf),
    chambers,
    wires: layWires(root, canvas),
    ...missionsIn(family),
  };
}

/** The cave that `draw` gives, with where each cell came from. */
export function drawCanvas(
  graph: Graph,
  seed: string,
  level: number,
  { keepsCovered }: Pick<SharedState, 'keepsCovered'>,
): Canvas {
  const { root, canvas } = complete(sketch(graph, seed, level, keepsCovered));
  inventChambers(root, canvas);
  return canvas;
}

/** Level 1 with the floors of its puzzles left bare, which spares the search for them. */
export function drawOutline(graph: Graph, seed: string): Grid {
  const { root, canvas } = complete(sketch(graph, seed, 1));
  return gridOf(root, canvas);
}

/**
 * The instance's random fills, in the cave's coordinates. None if it is mirrored, turned or cut to a part, since a
 * `RandomFill` command could not repeat that.
 */
function fillsOf(instance: Instance): Fill[] {
  if (instance.fills.length === 0 || instance.mask) return [];
  const { mirrors, transposes } = instance.frame;
  if (mirrors.length > 0 || transposes) return [];
  const { x, y } = instance.caveBox;
  return instance.fills.map((fill) => ({
    ...fill,
    x1: fill.x1 + x,
    y1: fill.y1 + y,
    x2: fill.x2 + x,
    y2: fill.y2 + y,
  }));
}

/** The canvas after paths, with each cell's `id_1`, and a dot where nothing was painted. */
export function drawIds(graph: Graph, seed: string, level: number): string[] {
  const { canvas } = sketch(graph, seed, level);
  return Array.from({ length: canvas.size.height }, (_, y) =>
    Array.from({ length: canvas.size.width }, (_, x) => idCharacter(canvas.at(x, y))).join(''),
  );
}

/** The lines of `@cave` as `draw` rolls them, without the cost of a map. */
export function drawSettings(graph: Graph, seed: string, level: number): Setting[] {
  const random = streamOf(seed);
  return rollSettings(graph, random, rollParams(graph, random, level));
}

/** All that this candidate could have been called, if its `Name` has alternatives. */
export function drawNames(graph: Graph, seed: string): Phrase | undefined {
  const [text] = countingSettings(graph, streamOf(seed)).findLast(({ name }) => /^name$/i.test(name))?.words ?? [];
  return typeof text === 'object' && 'pieces' in text ? text : undefined;
}

/** The lines of `@require`, with this candidate's parameters at level 1. */
export function drawConditions(graph: Graph, seed: string): Condition[] {
  const scope = rollParams(graph, streamOf(seed), 1);
  return graph.conditions.map((requirement) => conditionOf(requirement, scope));
}

function streamOf(seed: string): Random {
  return new Random(seed).split('graph');
}

function rollParams({ params }: Graph, random: Random, level: number, budget = new Budget()): Scope {
  return params.reduce(
    (scope, param) => scope.define(param, random.split(`$${param.name}`).fraction()),
    new Scope(level, budget),
  );
}

function rollSettings(graph: Graph, random: Random, scope: Scope): Setting[] {
  return countingSettings(graph, random).map((setting) => {
    const stream = random.split(`@${setting.key}`);
    return settingOf(setting, scope, graph.vocabulary, () => stream.fraction());
  });
}

/** A line whose `when` holds on level 1 takes the place of those above it. */
function countingSettings(graph: Graph, random: Random): readonly CaveSetting[] {
  const { settings, vocabulary } = graph;
  if (!settings.some(({ when }) => when)) return settings;
  const scope = rollParams(graph, random, 1);
  const holding = settings.filter(
    ({ when, key }) => !when || roll(when, scope, random.split(`@${key}#when`).fraction()) !== 0,
  );
  const lastGuarded = new Map(holding.flatMap(({ name, when }, index) => (when ? [[name.toLowerCase(), index]] : [])));
  return holding.filter(
    ({ name }, index) =>
      vocabulary.settings.isRepeatable?.(name) || index >= (lastGuarded.get(name.toLowerCase()) ?? 0),
  );
}

function sketch(graph: Graph, seed: string, level: number, keepsCovered = false): Sketch {
  const random = streamOf(seed);
  const budget = new Budget();
  const scope = rollParams(graph, random, level, budget);
  const settings = rollSettings(graph, random, scope);
  const ground = graph.vocabulary.settings.ground(settings);

  const shared = { graph, ground, scope, budget, keepsCovered };
  const stream = random.split(graph.root.name);
  const root = new Instance(shared, graph.root, undefined, graph.root, stream, graph.size ?? ground.size);
  if (root.misfit) {
    const advice = `${graph.root.name} does not fit a cave of ${root.width}x${root.height}: change the size, or this guard`;
    throw new Rejection('no-fit', advice, root.misfit.range);
  }
  if (root.isVoid) {
    const message = `the cave has no cells: its size comes to ${root.width}x${root.height}`;
    throw new InputError([{ severity: 'error', message, range: graph.root.range }]);
  }
  const { longestSide = Infinity } = graph.vocabulary.settings;
  if (Math.max(root.width, root.height) > longestSide) {
    const { range } = (root.width > longestSide ? undefined : graph.root.sizeY) ?? graph.root.sizeX ?? graph.root;
    const hint = `its size comes to ${root.width}x${root.height}`;
    throw new InputError([{ ...overLongestSide(longestSide, range), hint }]);
  }
  const canvas = drawInstance(root);
  drawPaths(root, canvas);
  return { root, canvas, settings };
}

function complete(cave: Sketch): Sketch {
  const { root, canvas } = cave;
  fillEmptyCells(root, canvas);
  drawBorder(root, canvas);
  drawFinish(root, canvas);
  // `finish` may have erased some.
  fillEmptyCells(root, canvas);
  return cave;
}

const ID_CHARACTERS = '0123456789abcdefghijklmnopqrstuvwxyz';

function idCharacter(cell: Cell): string {
  return cell ? (ID_CHARACTERS[cell.id1 ?? -1] ?? '?') : '.';
}
