import { InvalidArgumentError } from 'commander';
import type { Size } from '../grid/geometry.js';

export function parseCount(text: string): number {
  const count = /^\d+$/.test(text) ? Number(text) : 0;
  if (count < 1 || !Number.isSafeInteger(count)) throw new InvalidArgumentError('Give a whole number of 1 or more.');
  return count;
}

export function parseSize(text: string): Size {
  const match = /^([1-9]\d{0,8})x([1-9]\d{0,8})$/i.exec(text);
  if (!match) throw new InvalidArgumentError('Give a width and a height, such as 40x22.');
  return { width: Number(match[1]), height: Number(match[2]) };
}

/** Adds one `NAME=VALUE` to those that came before it. */
export function parseAssignment(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const match = /^\s*([^=\s]+)\s*=\s*(\S.*)$/.exec(text);
  if (!match) throw new InvalidArgumentError('Give a name and a value, such as guards=5.');
  return { ...earlier, [match[1]]: match[2].trimEnd() };
}
