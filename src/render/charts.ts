// Charts, each as the SVG elements that fill a box.

import { type Box, clamp, type Point, type Size } from '../grid/geometry.js';
import { GLYPH_HEIGHT } from '../pixels/font.js';
import type { Picture } from '../pixels/picture.js';
import { type Color, plot } from '../pixels/pixel-art.js';
import { colorAlong } from './pen.js';
import { LABEL, NOTE, TITLE } from './style.js';
import { circle, lettering, rect } from './svg.js';
import { textWidth } from './text.js';

export interface Bar {
  readonly label: string;
  readonly share: number;
  readonly color: Color;
}

/** A share from 0 to 1 for each cell, in reading order. */
export interface Heat extends Size {
  readonly shares: ArrayLike<number>;
}

/** Runs from `low` over a whole number of round steps. */
interface Scale {
  readonly low: number;
  readonly step: number;
  readonly steps: number;
}

const RULE: Color = 0x3a3749;
const INK: Color = 0x5ec8e8;
/** From never to most often, rising in lightness so that it also reads in grey. */
const HEAT: readonly Color[] = [0x0b0a12, 0x43207a, 0xa5307e, 0xef6548, 0xffc15e, 0xfffbd6];

/** In pixels. */
export const LINE_HEIGHT = GLYPH_HEIGHT * LABEL.scale + 6;
const DOT_RADIUS = 4;
const DOT_OPACITY = 0.6;
const BAR_LABEL_SHARE = 0.5;
const MAX_BINS = 20;
const MAX_TICKS = 6;

/** A bar to a line, between its label and its percentage. */
export function barChart(box: Box, bars: readonly Bar[]): string[] {
  const widest = Math.max(...bars.map(({ label }) => textWidth(`${label}  `, LABEL)));
  const labelWidth = Math.min(widest, Math.floor(box.width * BAR_LABEL_SHARE));
  const room = box.width - labelWidth - textWidth(' 100%', NOTE);
  return bars.flatMap(({ label, share, color }, row) => {
    const [x, y] = [box.x + labelWidth, box.y + row * LINE_HEIGHT];
    const width = Math.ceil(share * room);
    return [
      lettering(label, { x: box.x, y }, LABEL, labelWidth),
      rect({ x, y, width, height: (GLYPH_HEIGHT - 2) * LABEL.scale }, color),
      lettering(` ${percent(share)}`, { x: x + width, y }, NOTE),
    ];
  });
}

/** The bin that holds `marked` stands out. */
export function histogram(box: Box, values: readonly number[], marked: number): string[] {
  const { low, step, steps } = scaleOf(values, MAX_BINS);
  const binOf = (value: number): number => Math.floor(tidy((value - low) / step));
  const counts = new Array<number>(Math.max(steps, binOf(rangeOf(values).high) + 1)).fill(0);
  for (const value of values) counts[binOf(value)]++;
  const base = box.y + box.height - LINE_HEIGHT;
  const edge = (bin: number): number => box.x + Math.round((bin * box.width) / counts.length);
  const most = Math.max(...counts);
  const bars = counts.map((count, bin) => {
    const height = Math.ceil((count / most) * (base - box.y));
    const bar = { x: edge(bin), y: base - height, width: edge(bin + 1) - edge(bin) - 2, height };
    return rect(bar, bin === binOf(marked) ? TITLE.color : INK);
  });
  // A bin of a single whole number is labelled under its middle, and any other at its lower edge.
  const isExact = step === 1 && values.every(Number.isInteger);
  const stride = Math.ceil(counts.length / (MAX_TICKS - 1));
  const labels = [...counts.keys()]
    .filter((bin) => bin % stride === 0)
    .map((bin) => {
      const at = { x: edge(isExact ? bin + 0.5 : bin), y: base + 8 };
      return alignedNote(String(tidy(low + bin * step)), at, isExact || bin > 0 ? 0.5 : 0);
    });
  return [...bars, rect({ x: box.x, y: base, width: box.width, height: 2 }, RULE), ...labels];
}

/** Dots that fall on each other grow brighter. */
export function scatterPlot(box: Box, xs: readonly number[], ys: readonly number[]): string[] {
  const [across, up] = [scaleOf(xs, MAX_TICKS), scaleOf(ys, MAX_TICKS)];
  const left = box.x + Math.max(...ticksOf(up).map((tick) => textWidth(`${tick}  `, NOTE)));
  const right = box.x + box.width - LINE_HEIGHT;
  const [top, bottom] = [box.y + LINE_HEIGHT / 2, box.y + box.height - LINE_HEIGHT];
  const xOf = (value: number): number => Math.round(left + shareOn(across, value) * (right - left));
  const yOf = (value: number): number => Math.round(bottom - shareOn(up, value) * (bottom - top));
  return [
    ...ticksOf(across).flatMap((tick) => [
      rect({ x: xOf(tick), y: top, width: 1, height: bottom - top }, RULE),
      alignedNote(String(tick), { x: xOf(tick), y: bottom + 8 }, 0.5),
    ]),
    ...ticksOf(up).flatMap((tick) => [
      rect({ x: left, y: yOf(tick), width: right - left, height: 1 }, RULE),
      alignedNote(`${tick} `, { x: left, y: yOf(tick) - GLYPH_HEIGHT + 2 }, 1),
    ]),
    ...xs.map((x, index) => circle({ x: xOf(x), y: yOf(ys[index]) }, DOT_RADIUS, INK, DOT_OPACITY)),
  ];
}

/** The share `peak` gets the hottest colour. It is pixels, since a large cave has too many cells for a shape each. */
export function heatMap(size: Size, heat: Heat, peak: number): Picture {
  return plot(size, (x, y) => {
    const [column, row] = [Math.floor((x * heat.width) / size.width), Math.floor((y * heat.height) / size.height)];
    return colorAlong(HEAT, clamp(heat.shares[row * heat.width + column] / peak, 0, 1));
  });
}

/** `share` is how much of the text lies to the left of the point. */
export function alignedNote(text: string, at: Point, share: number): string {
  return lettering(text, { x: Math.round(at.x - share * textWidth(text, NOTE)), y: at.y }, NOTE);
}

/** Nothing above zero is shown as 0%, and nothing below the whole as 100%. */
export function percent(share: number): string {
  if (share > 0 && share < 0.01) return '<1%';
  return `${share < 1 ? Math.min(99, Math.round(100 * share)) : 100}%`;
}

/** The finest steps of 1, 2 or 5 times a power of ten that cover the values in about `most`. */
function scaleOf(values: readonly number[], most: number): Scale {
  const { low: least, high } = rangeOf(values);
  // Values that have few decimals would leave every other bin of a finer scale empty.
  const grain = [1, 0.1].find((unit) => values.every((value) => Number.isInteger(tidy(value / unit)))) ?? 0.01;
  const rough = Math.max(grain, (high - least) / most);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = tidy(power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10));
  const low = tidy(Math.floor(tidy(least / step)) * step);
  return { low, step, steps: Math.max(1, Math.ceil(tidy((high - low) / step))) };
}

function rangeOf(values: readonly number[]): { low: number; high: number } {
  return { low: values.reduce((a, b) => Math.min(a, b)), high: values.reduce((a, b) => Math.max(a, b)) };
}

function ticksOf({ low, step, steps }: Scale): number[] {
  return Array.from({ length: steps + 1 }, (_, index) => tidy(low + index * step));
}

function shareOn({ low, step, steps }: Scale, value: number): number {
  return (value - low) / (step * steps);
}

/** Without the noise of binary fractions. */
function tidy(value: number): number {
  return Number(value.toFixed(9));
}
