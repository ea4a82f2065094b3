import type { Game } from '../../dist/games/game.js';
import type { Generator } from '../../dist/pipeline/generator.js';

const BUDGET = 1_000_000;

export interface Kept {
  readonly seed: string;
  readonly cave: unknown;
}

/** For each level of a kept cave, whether the solver wins it with a wall in place of this family of elements, if any. */
export type Trial = (generator: Generator, kept: Kept, family?: string) => boolean[];

function levelsOf({ levels }: Game): number[] {
  return Array.from({ length: levels }, (_, index) => index + 1);
}

/** Serves a game in which nothing that the solver fits makes a cave easier to win. */
export const redrawn: Trial = ({ game, draft }, { seed }, family) => {
  const { brief } = draft(seed);
  const { defaultIds, familyOf } = game.vocabulary;
  const [, wall] = defaultIds;
  const drawings = brief.drawings.map((drawing) => {
    const cells = drawing.grid.cells.map((element) => (familyOf(element) === family ? wall : element));
    return { ...drawing, grid: { ...drawing.grid, cells } };
  });
  const cave = game.furnish({ ...brief, drawings, name: 'Trial', remark: '' });
  return levelsOf(game).map((level) => game.solve(cave, level, { budget: BUDGET }).verdict === 'won');
};
