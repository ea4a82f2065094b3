// The SVG elements that charts are made of.
import type { Box, Point, Size } from '../grid/geometry.js';
import type { Picture } from '../pixels/picture.js';
import type { Color } from '../pixels/pixel-art.js';
import { dotsOf, type TextStyle } from './text.js';

/** Pixels that are laid over the shapes. */
interface Inset {
  readonly picture: Picture;
  readonly corner: Point;
}

/** An SVG element, or an inset. */
export type Mark = string | Inset;

export interface Figure {
  readonly svg: string;
  readonly insets: readonly Inset[];
}

export function figureOf({ width, height }: Size, marks: readonly Mark[]): Figure {
  const shapes = marks.filter((mark) => typeof mark === 'string').join('\n');
  return {
    svg: `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${shapes}</svg>`,
    insets: marks.filter((mark) => typeof mark !== 'string'),
  };
}

export function rect({ x, y, width, height }: Box, color: Color): string {
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${hex(color)}"/>`;
}

export function circle({ x, y }: Point, radius: number, color: Color, opacity: number): string {
  return `<circle cx="${x}" cy="${y}" r="${radius}" fill="${hex(color)}" fill-opacity="${opacity}"/>`;
}

/** A path in our own font, since `<text>` needs a font on the machine, and many servers have none. */
export function lettering(text: string, corner: Point, style: TextStyle, maxWidth = Infinity): string {
  const square = ({ x, y, width, height }: Box): string => `M${x} ${y}h${width}v${height}h${-width}z`;
  return `<path d="${Array.from(dotsOf(text, corner, maxWidth, style), square).join('')}" fill="${hex(style.color)}"/>`;
}

function hex(color: Color): string {
  return `#${color.toString(16).padStart(6, '0')}`;
}
