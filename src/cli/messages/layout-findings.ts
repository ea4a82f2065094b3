// What `stats` says and shows of the layouts that it saw.
import { counted } from '../../diagnostics/words.js';
import type { Generator } from '../../pipeline/generators/generator.js';
import type { LayoutFigures } from '../../pipeline/variety/layout.js';
import { percent } from '../../render/charts.js';
import { renderScene } from '../../render/scene.js';
import type { StatsSheet } from '../../render/stats-sheet.js';
import { aligned } from './output.js';

export function layoutsAsText(figures: LayoutFigures, kept: number, noun: string): string[] {
  const rows = figures.groups.map(({ count, seeds }) => [
    `  ${count}`,
    percent(count / kept),
    `seeds: ${seeds.join(' ')}`,
  ]);
  const ending = rows.length > 0 ? '. The most repeated:' : '.';
  return ['', `${summaryOf(figures, kept, noun)}, counting mirror images as one${ending}`, ...aligned(rows, [0, 1])];
}

/** The caves of each group are drawn again from their seeds. */
export function withLayouts(sheet: StatsSheet, figures: LayoutFigures, { game, draft }: Generator): StatsSheet {
  const { noun } = game;
  const layouts = figures.groups.map(({ count, seeds }) => ({
    title: `${counted(count, noun)} (${percent(count / sheet.kept)})`,
    note: seeds.join('  '),
    pictures: seeds.map((seed) => renderScene(game.caves.scene(draft(seed, 1).cave, 1))),
  }));
  return { ...sheet, subtitle: `${summaryOf(figures, sheet.kept, noun)}   |   ${sheet.subtitle}`, layouts };
}

function summaryOf({ different }: LayoutFigures, kept: number, noun: string): string {
  return `${different === 1 ? '1 layout' : `${different} different layouts`} in ${counted(kept, `kept ${noun}`)}`;
}
