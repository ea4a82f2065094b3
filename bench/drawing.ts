// `npm run bench -- drawing [NAME…]`: how long one level takes to draw, and how that grows with the size of the cave.
import { draw } from '../dist/graph/draw.js';
import type { Graph } from '../dist/graph/graph.js';
import { Rejection } from '../dist/graph/rejection.js';
import type { Size } from '../dist/grid/geometry.js';
import { checkStructure, openInput } from '../dist/node/reading/inputs.js';
import { prepareGenerator } from '../dist/pipeline/generators/generator.js';
import { COST_RATIO, report, TIME } from './figures.js';
import { cpuSeconds, median } from './measure.js';

const GENERATORS = ['halls', 'lattice', 'veins'];
const USUAL = { size: { width: 40, height: 22 }, seeds: 200 };
const LARGE = { size: { width: 128, height: 70 }, seeds: 20 };
/** The first is not counted, since the code is still being compiled. */
const ROUNDS = 4;

async function graphOf(name: string, size: Size): Promise<Graph> {
  const file = await openInput(name);
  const graph = file.kind === 'structure' && prepareGenerator(checkStructure(file, { size }).recipe).graph;
  if (!graph) throw new Error(`${name} is no structure file`);
  return graph;
}

/** The mean, in CPU time. A candidate that is rejected counts with the work that it took. */
function millisecondsPerLevel(graph: Graph, seeds: number): number {
  const start = cpuSeconds();
  for (let seed = 0; seed < seeds; seed++) {
    try {
      draw(graph, `bench ${seed}`, 1 + (seed % graph.vocabulary.settings.levels));
    } catch (error) {
      if (!(error instanceof Rejection)) throw error;
    }
  }
  return (1000 * (cpuSeconds() - start)) / seeds;
}

async function timeOf(name: string, { size, seeds }: typeof USUAL): Promise<number> {
  const graph = await graphOf(name, size);
  return median(Array.from({ length: ROUNDS }, () => millisecondsPerLevel(graph, seeds)).slice(1));
}

export async function run(names: readonly string[]): Promise<void> {
  for (const name of names.length > 0 ? names : GENERATORS) {
    const usual = await timeOf(name, USUAL);
    report(`${name} at 40x22`, usual, 'ms a level', TIME);
    report('  at 128x70', (await timeOf(name, LARGE)) / usual, 'times that', COST_RATIO);
  }
}
