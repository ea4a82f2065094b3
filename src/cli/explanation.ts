// What `draw --explain` says of a cell.
import { explainCell } from '../graph/explain.js';
import type { Graph } from '../graph/graph.js';
import { formatPlace } from '../grid/diagnostics.js';
import type { Point } from '../grid/geometry.js';
import { Rejection } from '../grid/rejection.js';
import type { Generator } from '../pipeline/generator.js';
import { lineAt } from './output.js';

export function explanationOf(generator: Generator, graph: Graph, seed: string, level: number, cell: Point): string[] {
  const strokes = explainCell(graph, seed, level, cell);
  const steps = strokes.map(({ range, structure, what }) => [
    `${what}${structure ? `, by ${structure}` : ''}${range ? ` at ${formatPlace(range)}` : ''}`,
    ...(range ? [`  ${lineAt(range)}`] : []),
  ]);
  const painted = strokes.at(-1)?.what.split(',')[0];
  const held = furnished(generator, seed, level, cell) ?? painted;
  if (held !== painted) steps.push([`${held}, supplied because the cave lacked it`]);
  return [
    `Cell ${cell.x},${cell.y} holds ${held}. It was painted in this order:`,
    ...steps.flatMap(([first, ...rest], index) => [`  ${index + 1}. ${first}`, ...rest.map((line) => `     ${line}`)]),
  ];
}

/** The name of what the cell holds in the end, unless the game finds no way to furnish the cave. */
function furnished({ game, draft }: Generator, seed: string, level: number, { x, y }: Point): string | undefined {
  try {
    const { grid } = game.scene(draft(seed).cave, level);
    return game.vocabulary.nameOf(grid.cells[y * grid.width + x]);
  } catch (error) {
    if (error instanceof Rejection) return undefined;
    throw error;
  }
}
