// How the findings of `stats` are put: as text, as JSON, and for the sheet of charts.
import { basename } from 'node:path';
import { formatPlace } from '../../diagnostics/diagnostics.js';
import { counted } from '../../diagnostics/words.js';
import type { Game } from '../../games/game.js';
import type { Cause, Tally } from '../../pipeline/candidates/tally.js';
import { type Recipe, titleOf } from '../../pipeline/generators/recipe.js';
import type { LayoutFigures } from '../../pipeline/variety/layout.js';
import { type SetSurvey, spreadOf } from '../../pipeline/variety/survey.js';
import { percent } from '../../render/charts.js';
import type { StatsSheet } from '../../render/stats-sheet.js';
import { aligned, lineAt } from './output.js';

export interface Findings {
  readonly game: Game;
  readonly recipe: Recipe;
  readonly seed: string;
  readonly tally: Tally;
  readonly survey: SetSurvey;
  readonly layout: LayoutFigures | undefined;
}

export function findingsAsText({ game, recipe, tally, survey }: Findings): string[] {
  const { noun } = game;
  const causes = tally.causes();
  const heads = aligned(
    causes.map((cause) => [`  ${cause.count}`, percent(cause.count / tally.drawn), labelOf(cause)]),
    [0, 1],
  );
  const reasons = causes.flatMap(({ reason, advice, range, seeds }, index) => {
    const indent = ' '.repeat(heads[index].indexOf(reason) + 2);
    const line = range ? [lineAt(range)] : [];
    return [heads[index], ...[...line, `hint: ${advice}`, `seeds: ${seeds.join(' ')}`].map((text) => indent + text)];
  });
  const spreads = [...survey.values].map(([name, values]) => [
    `  ${name}`,
    ...Object.values(spreadOf(values)).map(String),
  ]);
  const heading = `Kept ${noun}s${game.levels > 1 ? ', level 1' : ''}`;
  const table = aligned([[heading, 'min', '25%', 'median', '75%', 'max'], ...spreads], [1, 2, 3, 4, 5]);
  return [
    `${recipe.name}: ${shareKept(tally)}`,
    ...(causes.length > 0 ? ['', 'Rejected', ...reasons] : []),
    ...(spreads.length > 0 ? ['', ...table] : []),
  ];
}

export function findingsAsJson({ recipe, seed, tally, survey, layout }: Findings): object {
  return {
    generator: recipe.name,
    seed,
    drawn: tally.drawn,
    kept: tally.kept,
    rejections: tally.causes().map(({ reason, count, range, advice, seeds }) => ({
      reason,
      count,
      place: range ? formatPlace(range) : null,
      hint: advice,
      seeds,
    })),
    measures: Object.fromEntries([...survey.values].map(([name, values]) => [name, spreadOf(values)])),
    layout: layout ?? null,
  };
}

export function findingsAsSheet({ recipe, seed, tally, survey }: Findings, plot: StatsSheet['plot']): StatsSheet {
  const settings = recipe.kind === 'structure' ? Object.entries(recipe.shaping.set ?? {}) : [];
  const facts = [shareKept(tally), `seed ${seed}`];
  return {
    title: titleOf(recipe),
    subtitle: [...facts, ...settings.map((setting) => setting.join('='))].join('   |   '),
    kept: tally.kept,
    rejections: tally.causes().map((cause) => ({ label: labelOf(cause), count: cause.count })),
    measures: [...survey.values].map(([name, values]) => ({ name, values, median: spreadOf(values).median })),
    plot,
    elements: survey.elements(),
  };
}

function shareKept({ kept, drawn }: Tally): string {
  return `${kept} of ${counted(drawn, 'candidate')} kept (${percent(kept / drawn)})`;
}

function labelOf({ reason, range }: Cause): string {
  return range ? `${reason} at ${basename(range.source.name)}:${range.start.line}` : reason;
}
