// What `draw --explain` says of a cell.

import { formatPlace } from '../../diagnostics/diagnostics.js';
import type { ElementMap } from '../../games/game.js';
import { draw } from '../../graph/draw.js';
import { checkCell, explainCell, type Stroke } from '../../graph/explain.js';
import type { Graph } from '../../graph/graph.js';
import { Rejection } from '../../graph/rejection.js';
import type { Point } from '../../grid/geometry.js';
import { type Grid, isInside } from '../../grid/grid.js';
import { elementMapOf } from '../../pipeline/files/element-map.js';
import type { Generator } from '../../pipeline/generators/generator.js';
import { lineAt } from './output.js';

export function explanationOf(generator: Generator, graph: Graph, seed: string, level: number, cell: Point): string[] {
  const map = furnished(generator, seed, level);
  const strokes = map ? strokesOn(map.grid, graph, seed, level, cell) : explainCell(graph, seed, level, cell);
  const steps = strokes.map(({ range, structure, what }) => [
    `${what}${structure ? `, by ${structure}` : ''}${range ? ` at ${formatPlace(range)}` : ''}`,
    ...(range ? [`  ${lineAt(range)}`] : []),
  ]);
  const painted = strokes.at(-1)?.what.split(',')[0];
  const held = map ? map.vocabulary.nameOf(map.grid.cells[cell.y * map.grid.width + cell.x]) : painted;
  if (held !== painted) {
    const isCleared = held === graph.vocabulary.nameOf(graph.vocabulary.defaultIds[0]);
    steps.push([
      `${held}, ${isCleared ? 'as the game cleared the cell' : `supplied because the ${generator.game.noun} lacked it`}`,
    ]);
  }
  return [
    `Cell ${cell.x},${cell.y} holds ${held}. It was painted in this order:`,
    ...steps.flatMap(([first, ...rest], index) => [`  ${index + 1}. ${first}`, ...rest.map((line) => `     ${line}`)]),
  ];
}

/** A game whose maps have one size puts a smaller drawing in the middle. */
function strokesOn(map: Grid, graph: Graph, seed: string, level: number, cell: Point): readonly Stroke[] {
  checkCell(map, cell);
  const { grid } = draw(graph, seed, level);
  const [x, y] = [cell.x - ((map.width - grid.width) >> 1), cell.y - ((map.height - grid.height) >> 1)];
  return isInside(grid, x, y) ? explainCell(graph, seed, level, { x, y }) : [];
}

/** The map as it is in the end, unless the game finds no way to furnish the cave. */
function furnished({ game, draft }: Generator, seed: string, level: number): ElementMap | undefined {
  try {
    return elementMapOf(game, draft(seed).cave, level);
  } catch (error) {
    if (error instanceof Rejection) return undefined;
    throw error;
  }
}
