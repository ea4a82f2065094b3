import type { Game } from '../../dist/games/game.js';
import type { NeedsCondition } from '../../dist/graph/conditions.js';
import type { Generator } from '../../dist/pipeline/generator.js';

export const BUDGET = 1_000_000;

export interface Kept {
  readonly seed: string;
  readonly cave: unknown;
}

/** For each level of a kept cave, whether the solver wins it without what the condition needs, if one is given. */
export type Trial = (generator: Generator, kept: Kept, need?: NeedsCondition) => boolean[];

function levelsOf({ levels }: Game): number[] {
  return Array.from({ length: levels }, (_, index) => index + 1);
}

/** Draws the cave again with walls for the element's family. Serves a game whose goal is not fitted by the solver. */
export const redrawn: Trial = ({ game, draft }, { seed }, need) => {
  const { brief } = draft(seed);
  const { defaultIds, familyOf } = game.vocabulary;
  const family = need && familyOf(need.element);
  const [, wall] = defaultIds;
  const drawings = brief.drawings.map((drawing) => {
    const cells = drawing.grid.cells.map((element) => (familyOf(element) === family ? wall : element));
    return { ...drawing, grid: { ...drawing.grid, cells } };
  });
  const cave = game.furnish({ ...brief, drawings, name: 'Trial', remark: '' });
  return levelsOf(game).map((level) => game.solve(cave, level, { budget: BUDGET }).verdict === 'won');
};
