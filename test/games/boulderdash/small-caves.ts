// Caves of a few rows, for tests.
import { buildCave } from '../../../src/games/boulderdash/build.js';
import { type Cave, newCave } from '../../../src/games/boulderdash/cave.js';
import { DEFAULT_CODES, ELEMENT_NAMES, findElement } from '../../../src/games/boulderdash/elements.js';
import type { Start } from '../../../src/games/boulderdash/engine/start.js';
import { applySettings, checkSetting } from '../../../src/games/boulderdash/formats/attributes.js';
import { type Grid, gridRows } from '../../../src/grid/grid.js';

/** Element names by map code. They add to BDCFF's default codes, in which `@` is also the player. */
export type Legend = Readonly<Record<string, string>>;

function codesOf(legend: Legend): Map<string, number> {
  const codes = new Map<string, number>(DEFAULT_CODES);
  for (const [code, name] of Object.entries({ '@': 'GUY', ...legend })) {
    const element = findElement(name);
    if (element === undefined) throw new Error(`no element is called ${name}`);
    codes.set(code, element);
  }
  return codes;
}

/** The rows inside a ring of steel. */
export function walledIn(rows: readonly string[]): string[] {
  const lid = 'W'.repeat(rows[0].length + 2);
  return [lid, ...rows.map((row) => `W${row}W`), lid];
}

/** `attributes` are BDCFF lines, such as `CaveTime=20`. A slip in any argument throws. */
export function smallCave(rows: readonly string[], attributes: readonly string[] = [], legend: Legend = {}): Cave {
  const [width, height] = [rows[0].length, rows.length];
  if (rows.some((row) => row.length !== width)) throw new Error('the rows differ in length');
  const codes = codesOf(legend);
  const cells = Uint16Array.from(rows.join(''), (code) => {
    const element = codes.get(code);
    if (element === undefined) throw new Error(`the legend lacks ${code}`);
    return element;
  });
  const settings = attributes.map((line) => {
    const [name, ...value] = line.split('=');
    const setting = { name, value: value.join('=') };
    const fault = checkSetting(setting);
    if (fault) throw new Error(`${line}: ${fault.message}`);
    return setting;
  });
  const cave = newCave();
  applySettings(cave, [{ name: 'Size', value: `${width} ${height} 0 0 ${width - 1} ${height - 1}` }, ...settings]);
  return { ...cave, map: { width, height, cells } };
}

/** Level 1 of `smallCave`, for play seed 1. */
export function smallStart(rows: readonly string[], attributes: readonly string[] = [], legend: Legend = {}): Start {
  return buildCave(smallCave(rows, attributes, legend), 1, 1);
}

/** An element without a code shows as its name in brackets. */
export function rowsOf(grid: Grid, legend: Legend = {}): string[] {
  const codes = new Map([...codesOf(legend)].map(([code, element]) => [element, code]));
  return gridRows(grid, (element) => codes.get(element) ?? `[${ELEMENT_NAMES[element]}]`);
}
