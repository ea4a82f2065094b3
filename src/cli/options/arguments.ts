import { InvalidArgumentError } from 'commander';
import { LIMITS } from '../../diagnostics/limits.js';
import type { Point, Size } from '../../grid/geometry.js';
import type { Shard } from '../../pipeline/candidates/seeds.js';

const MAX_DIFFICULTY = 100;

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

export function parseCell(text: string): Point {
  const match = /^\s*(\d{1,9})\s*,\s*(\d{1,9})\s*$/.exec(text);
  if (!match) throw new InvalidArgumentError('Give a column and a row, counted from 0, such as 12,5.');
  return { x: Number(match[1]), y: Number(match[2]) };
}

export function parsePair(text: string): [string, string] {
  const match = /^\s*(\w+)\s*,\s*(\w+)\s*$/.exec(text.toLowerCase());
  if (!match) throw new InvalidArgumentError('Give two measures, such as moves,danger.');
  return [match[1], match[2]];
}

export function parseJobs(text: string): number {
  const jobs = parseCount(text);
  if (jobs > LIMITS.jobs.most) throw new InvalidArgumentError(`Give at most ${LIMITS.jobs.most}.`);
  return jobs;
}

export function parseShard(text: string): Shard {
  const [, index, count] = /^(\d{1,6})\/(\d{1,6})$/.exec(text)?.map(Number) ?? [];
  if (!(index >= 1 && index <= count)) throw new InvalidArgumentError('Give K/N with K from 1 to N, such as 2/8.');
  return { index, count };
}

/** `A~B`, `A~` or `~B`. An open end is infinite. */
export function parseDifficulty(text: string): { low: number; high: number } {
  const [, from, to] = /^\s*(\d+(?:\.\d+)?)?\s*~\s*(\d+(?:\.\d+)?)?\s*$/.exec(text) ?? [];
  const ends = [from, to].filter((end) => end !== undefined).map(Number);
  if (ends.length === 0 || ends[0] > ends[1] || Math.max(...ends) > MAX_DIFFICULTY) {
    throw new InvalidArgumentError(`Give a rising range within 0 and ${MAX_DIFFICULTY}, such as 30~60, 70~ or '~20'.`);
  }
  return { low: Number(from ?? -Infinity), high: Number(to ?? Infinity) };
}

/** Adds one `NAME=VALUE` to those that came before it. */
export function parseAssignment(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const match = /^\s*([^=\s]+)\s*=\s*(\S.*)$/.exec(text);
  if (!match) throw new InvalidArgumentError('Give a name and a value, such as guards=5.');
  return { ...earlier, [match[1]]: match[2].trimEnd() };
}

/** Adds one line of `@cave` to those that came before it. */
export function parseAttribute(text: string, earlier: readonly string[] = []): string[] {
  if (!/^.+=.*$/.test(text))
    throw new InvalidArgumentError('Give a name and a value on one line, such as CaveTime=90.');
  return [...earlier, text.trim()];
}

/** Caves by their numbers, both ends included. Without `to`, it runs to the last. */
export interface NumberRun {
  readonly from: number;
  readonly to?: number;
}

/** `3,7,12`, `1-4,9-` or `5-1`. Adds them to those that came before. */
export function parseNumbers(text: string, earlier: readonly NumberRun[] = []): NumberRun[] {
  const runs = text.split(',').map((part): NumberRun => {
    const [, from, dash, to] = /^\s*(\d{1,9})\s*(?:([-~])\s*(\d{1,9})?)?\s*$/.exec(part) ?? [];
    if (!Number(from) || Number(to) === 0)
      throw new InvalidArgumentError('Give numbers from 1 with commas between, such as 3,7,12 or 1-4,9-.');
    return { from: Number(from), to: dash && !to ? undefined : Number(to ?? from) };
  });
  return [...earlier, ...runs];
}

/** Adds one `N=TEXT` to those that came before it. */
export function parseNaming(text: string, earlier: Record<number, string> = {}): Record<number, string> {
  const [, number, name] = /^\s*(\d{1,9})\s*=\s*(\S.*)$/.exec(text) ?? [];
  if (!name) throw new InvalidArgumentError('Give a number and a name on one line, such as "3=Deep Dens".');
  return { ...earlier, [Number(number)]: name.trimEnd() };
}
