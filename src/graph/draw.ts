import { InputError } from '../grid/diagnostics.js';
import { type Grid, makeGrid } from '../grid/grid.js';
import { Random } from '../grid/random.js';
import type { Setting } from '../grid/vocabulary.js';
import { Budget } from './budget.js';
import type { Canvas, Cell } from './canvas.js';
import type { Condition } from './conditions.js';
import type { Drawing, Fill } from './drawing.js';
import type { Graph } from './graph.js';
import { Instance } from './instance.js';
import { settingOf } from './nodes/cave-setting.js';
import { drawPaths } from './nodes/path.js';
import { conditionOf } from './nodes/requirement.js';
import { drawInstance } from './nodes/structure.js';
import { Scope } from './value.js';

/** The cave after placement and paths. */
interface Sketch {
  readonly root: Instance;
  readonly canvas: Canvas;
  readonly settings: readonly Setting[];
}

/** Draws one level of one candidate. Throws a `Rejection` if this seed does not work out, an `InputError` past a limit. */
export function draw(graph: Graph, seed: string, level: number): Drawing {
  const { root, canvas, settings } = sketch(graph, seed, level);
  const placements = root.family().map(({ structure, caveBox }) => ({ structure: structure.name, box: caveBox }));
  return { grid: fillAndBorder(root, canvas), settings, placements, fills: root.family().flatMap(fillsOf) };
}

function fillsOf({ fills, caveBox: { x, y } }: Instance): Fill[] {
  return fills.map((fill) => ({ ...fill, x1: fill.x1 + x, y1: fill.y1 + y, x2: fill.x2 + x, y2: fill.y2 + y }));
}

/** The canvas after paths, with each cell's `id_1`, and a dot where nothing was painted. */
export function drawIds(graph: Graph, seed: string, level: number): string[] {
  const { root, canvas } = sketch(graph, seed, level);
  return Array.from({ length: root.height }, (_, y) =>
    Array.from({ length: root.width }, (_, x) => idCharacter(canvas.at(x, y))).join(''),
  );
}

/** The lines of `@cave` as `draw` rolls them, without the cost of a map. */
export function drawSettings(graph: Graph, seed: string, level: number): Setting[] {
  const random = streamOf(seed);
  return rollSettings(graph, random, rollParams(graph, random, level));
}

/** The lines of `@require`, with this candidate's parameters at level 1. */
export function drawConditions(graph: Graph, seed: string): Condition[] {
  const scope = rollParams(graph, streamOf(seed), 1);
  return graph.conditions.map((requirement) => conditionOf(requirement, scope));
}

function streamOf(seed: string): Random {
  return new Random(seed).split('graph');
}

function rollParams({ params }: Graph, random: Random, level: number): Scope {
  return params.reduce(
    (scope, param) => scope.define(param, random.split(`$${param.name}`).fraction()),
    new Scope(level),
  );
}

function rollSettings({ settings, vocabulary }: Graph, random: Random, scope: Scope): Setting[] {
  return settings.map((setting) => {
    const stream = random.split(`@${setting.key}`);
    return settingOf(setting, scope, vocabulary, () => stream.fraction());
  });
}

function sketch(graph: Graph, seed: string, level: number): Sketch {
  const random = streamOf(seed);
  const scope = rollParams(graph, random, level);
  const settings = rollSettings(graph, random, scope);
  const ground = graph.vocabulary.ground(settings);

  const run = { graph, ground, scope, budget: new Budget() };
  const stream = random.split(graph.root.name);
  const root = new Instance(run, graph.root, undefined, graph.root, stream, graph.size ?? ground.size);
  if (root.isVoid) {
    const message = `the cave has no cells: its size comes to ${root.width}x${root.height}`;
    throw new InputError([{ severity: 'error', message, range: graph.root.range }]);
  }
  const canvas = drawInstance(root);
  for (const owner of root.family()) drawPaths(owner, canvas);
  return { root, canvas, settings };
}

function fillAndBorder(root: Instance, canvas: Canvas): Grid {
  const { width, height } = root;
  const { fill, border } = root.run.ground;
  const { vocabulary } = root.run.graph;
  const grid = makeGrid(root, fill);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const element = canvas.at(x, y)?.element ?? fill;
      const isRing = x === 0 || y === 0 || x === width - 1 || y === height - 1;
      grid.cells[y * width + x] = isRing && border !== undefined && !vocabulary.isDoorway(element) ? border : element;
    }
  }
  return grid;
}

const ID_CHARACTERS = '0123456789abcdefghijklmnopqrstuvwxyz';

function idCharacter(cell: Cell): string {
  return cell ? (ID_CHARACTERS[cell.id1 ?? -1] ?? '?') : '.';
}
