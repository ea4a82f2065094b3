import type { SourceRange } from '../../diagnostics/diagnostics.js';
import type { Format } from '../../games/format.js';
import { explainCell } from '../../graph/explain.js';
import type { Generator } from '../generators/generator.js';

interface Misfit {
  readonly message: string;
  readonly range?: SourceRange;
}

/** Why this candidate does not fit the format, with the line that is to blame. */
export function misfitOf({ graph }: Generator, format: Format, seed: string, cave: unknown): Misfit | undefined {
  const obstacle = format.fitting?.obstacle(cave);
  if (!obstacle) return undefined;
  const message = `the ${format.name} format ${obstacle.cause}`;
  if (!graph) return { message };
  const { cell } = obstacle;
  return { message, range: cell ? explainCell(graph, seed, cell.level, cell).at(-1)?.range : graph.root.range };
}
