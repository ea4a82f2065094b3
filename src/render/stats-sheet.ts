// What a generator tends to make, on one sheet.

import type { Box } from '../grid/geometry.js';
import { GLYPH_HEIGHT } from '../pixels/font.js';
import type { Picture } from '../pixels/picture.js';
import type { Color } from '../pixels/pixel-art.js';
import { shrink } from './canvas.js';
import {
  alignedNote,
  type Bar,
  barChart,
  type Heat,
  heatMap,
  histogram,
  LINE_HEIGHT,
  percent,
  scatterPlot,
} from './charts.js';
import { CARD, GAP, LABEL, MARGIN, NOTE, PAPER, TITLE } from './style.js';
import { type Figure, figureOf, lettering, type Mark, rect } from './svg.js';
import { textWidth } from './text.js';

interface Series {
  readonly name: string;
  /** One for each kept cave, in the same order in every series. */
  readonly values: readonly number[];
  readonly median: number;
}

interface ElementHeat extends Heat {
  readonly name: string;
  readonly sprite: Picture;
}

/** Some of the caves that share a layout. */
interface LayoutGroup {
  readonly title: string;
  readonly note: string;
  readonly pictures: readonly Picture[];
}

export interface StatsSheet {
  readonly title: string;
  readonly subtitle: string;
  readonly kept: number;
  readonly rejections: readonly { readonly label: string; readonly count: number }[];
  readonly measures: readonly Series[];
  /** The names of the measures across and up. */
  readonly plot: readonly [string, string];
  readonly elements: readonly ElementHeat[];
  readonly layouts?: readonly LayoutGroup[];
}

interface Panel {
  readonly title: string;
  readonly note: string;
  readonly icon?: Picture;
  /** Of the chart, in pixels. */
  readonly height: number;
  chart(box: Box): Mark[];
}

/** Panels in rows of equal columns. */
interface Section {
  readonly heading?: string;
  readonly columns: number;
  readonly panels: readonly Panel[];
}

const KEPT: Color = 0x62d68a;
const REJECTED: Color = 0xef6f6c;
const MAX_REASONS = 11;
/** More would only fill the plot, and each takes sharp about 3 KB. */
const MAX_DOTS = 10_000;

/** In pixels. Four columns leave room for 40 cells of 9. */
const WIDTH = 1632;
const PADDING = 12;
const HEADER = LINE_HEIGHT + 6;
const HISTOGRAM_HEIGHT = 130;
const PLOT_HEIGHT = (MAX_REASONS + 1) * LINE_HEIGHT;
const MAX_HEAT_HEIGHT = 360;
const HEAT_COLUMNS = 4;
const LAYOUT_COLUMNS = 2;
const PICTURES_PER_LAYOUT = 3;
const MAX_PICTURE_HEIGHT = 240;

export function statsSheet(stats: StatsSheet): Figure {
  const sections: Section[] = [
    { columns: 2, panels: [outcomePanel(stats), ...plotPanels(stats)] },
    {
      heading: 'The layouts that repeat most, each with its first few and their seeds.',
      columns: LAYOUT_COLUMNS,
      panels: (stats.layouts ?? []).map(layoutPanel),
    },
    {
      heading: 'Measures of the kept caves at level 1. The yellow bar holds the median.',
      columns: 3,
      panels: stats.measures.map(histogramPanel),
    },
    {
      heading: 'Where each element lies. The brighter a cell, the more of the kept caves have it there.',
      columns: HEAT_COLUMNS,
      panels: stats.elements.map(heatPanel),
    },
  ];
  const { cards, headings, bottom } = layOut(sections, MARGIN + GLYPH_HEIGHT * TITLE.scale + LINE_HEIGHT + GAP);
  const size = { width: WIDTH, height: bottom - GAP + MARGIN };
  const room = WIDTH - 2 * MARGIN;
  return figureOf(size, [
    rect({ x: 0, y: 0, ...size }, PAPER),
    lettering(stats.title, { x: MARGIN, y: MARGIN }, TITLE, room),
    lettering(stats.subtitle, { x: MARGIN, y: MARGIN + GLYPH_HEIGHT * TITLE.scale + 8 }, LABEL, room),
    ...headings.map(({ text, y }) => lettering(text, { x: MARGIN, y }, NOTE, room)),
    ...cards.flatMap(({ panel, box }) => cardOf(panel, box)),
  ]);
}

interface Arrangement {
  readonly cards: { readonly panel: Panel; readonly box: Box }[];
  readonly headings: { readonly text: string; readonly y: number }[];
  bottom: number;
}

function layOut(sections: readonly Section[], top: number): Arrangement {
  const layout: Arrangement = { cards: [], headings: [], bottom: top };
  for (const { heading, columns, panels } of sections) {
    if (heading && panels.length > 0) {
      layout.headings.push({ text: heading, y: layout.bottom + GAP / 2 });
      layout.bottom += LINE_HEIGHT + GAP;
    }
    const width = cardWidth(columns);
    for (let first = 0; first < panels.length; first += columns) {
      const row = panels.slice(first, first + columns);
      const height = Math.max(...row.map((panel) => panel.height)) + HEADER + 2 * PADDING;
      row.forEach((panel, column) => {
        layout.cards.push({ panel, box: { x: MARGIN + column * (width + GAP), y: layout.bottom, width, height } });
      });
      layout.bottom += height + GAP;
    }
  }
  return layout;
}

function cardWidth(columns: number): number {
  return Math.floor((WIDTH - 2 * MARGIN + GAP) / columns) - GAP;
}

function cardOf({ title, note, icon, height, chart }: Panel, card: Box): Mark[] {
  const [x, y, width] = [card.x + PADDING, card.y + PADDING, card.width - 2 * PADDING];
  const indent = icon ? icon.width + GAP / 2 : 0;
  return [
    rect(card, CARD),
    ...(icon ? [{ picture: icon, corner: { x, y: y - 1 } }] : []),
    lettering(title, { x: x + indent, y }, LABEL, width - indent - textWidth(` ${note}`, NOTE)),
    alignedNote(note, { x: x + width, y }, 1),
    ...chart({ x, y: y + HEADER, width, height }),
  ];
}

function outcomePanel({ kept, rejections }: StatsSheet): Panel {
  const sum = (rows: StatsSheet['rejections']): number => rows.reduce((total, { count }) => total + count, 0);
  const drawn = kept + sum(rejections);
  const others = { label: 'other reasons', count: sum(rejections.slice(MAX_REASONS - 1)) };
  const shown = rejections.length > MAX_REASONS ? [...rejections.slice(0, MAX_REASONS - 1), others] : rejections;
  const bars: Bar[] = [
    { label: 'kept', share: kept / drawn, color: KEPT },
    ...shown.map(({ label, count }) => ({ label, share: count / drawn, color: REJECTED })),
  ];
  return {
    title: 'What became of the candidates',
    note: `${drawn} drawn`,
    height: bars.length * LINE_HEIGHT,
    chart: (box) => barChart(box, bars),
  };
}

function plotPanels({ measures, plot }: StatsSheet): Panel[] {
  const [across, up] = plot.map((name) => measures.find((series) => series.name === name));
  if (!across || !up) return [];
  return [
    {
      title: `${up.name} (up) against ${across.name} (across)`,
      note: across.values.length > MAX_DOTS ? `the first ${MAX_DOTS} kept` : 'a dot for each kept cave',
      height: PLOT_HEIGHT,
      chart: (box) => scatterPlot(box, across.values.slice(0, MAX_DOTS), up.values.slice(0, MAX_DOTS)),
    },
  ];
}

function layoutPanel({ title, note, pictures }: LayoutGroup): Panel {
  const pitch = Math.floor((cardWidth(LAYOUT_COLUMNS) - PADDING) / PICTURES_PER_LAYOUT);
  const small = pictures.slice(0, PICTURES_PER_LAYOUT).map((picture) => {
    const widthAtMostHeight = Math.ceil((MAX_PICTURE_HEIGHT * picture.width) / picture.height);
    return shrink(picture, Math.min(picture.width, pitch - PADDING, widthAtMostHeight));
  });
  const chart: Panel['chart'] = ({ x, y }) =>
    small.map((picture, index) => ({ picture, corner: { x: x + index * pitch, y } }));
  return { title, note, height: Math.max(...small.map(({ height }) => height)), chart };
}

function histogramPanel({ name, values, median }: Series): Panel {
  const chart: Panel['chart'] = (box) => histogram(box, values, median);
  return { title: name, note: `median ${median}`, height: HISTOGRAM_HEIGHT, chart };
}

function heatPanel(heat: ElementHeat): Panel {
  const fitting = Math.min((cardWidth(HEAT_COLUMNS) - 2 * PADDING) / heat.width, MAX_HEAT_HEIGHT / heat.height);
  const cellSize = Math.floor(fitting) || fitting;
  const [width, height] = [Math.ceil(heat.width * cellSize), Math.ceil(heat.height * cellSize)];
  const peak = Array.from(heat.shares).reduce((a, b) => Math.max(a, b));
  return {
    title: heat.name,
    note: `white: ${percent(peak)}`,
    icon: heat.sprite,
    height,
    chart: (box) => [
      { picture: heatMap({ width, height }, heat, peak), corner: { x: box.x + ((box.width - width) >> 1), y: box.y } },
    ],
  };
}
