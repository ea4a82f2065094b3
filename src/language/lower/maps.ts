// `map` blocks, and the legends that give their characters a meaning.
import { MapNode, type MapSymbol } from '../../graph/nodes/map.js';
import type { Value } from '../../graph/value.js';
import type { Module } from '../modules.js';
import type { Program } from '../program.js';
import { asExpression, type Block, blocksIn, type LegendLine, legendLinesIn, type Name, rowsIn } from '../syntax.js';
import { lowerValue } from './values.js';

export const LEAVE_ALONE = '?';

export function isCharacterKey(key: Name): boolean {
  return key.text.startsWith('"');
}

export function characterOf(key: Name): string {
  return key.text.slice(1, -1);
}

/** Looks in the structure's legend, then in that of its file, in those of all files, and among the game's characters. */
export function symbolReader(
  { modules, vocabulary }: Program,
  structure: Block,
  module: Module,
): (character: string) => MapSymbol | undefined {
  const own = legendLinesIn(structure);
  const lines = [...[...modules, module].flatMap(legendLinesIn), ...own];
  const byKey = new Map<string, LegendLine>(lines.map((line) => [line.key.text, line]));
  const { range } = structure;
  const read = (character: string): MapSymbol | undefined => {
    const line = byKey.get(`"${character}"`);
    const value = asExpression(line?.value);
    if (line && value) return { element: lowerValue(value, vocabulary), isOwn: own.includes(line) };
    const number = line ? vocabulary.none : vocabulary.defaultCharacter(character);
    return number === undefined ? undefined : { element: { kind: 'constant', number, range }, isOwn: false };
  };
  const symbols = new Map<string, MapSymbol | undefined>([[LEAVE_ALONE, undefined]]);
  return (character) => {
    if (!symbols.has(character)) symbols.set(character, read(character));
    return symbols.get(character);
  };
}

export function symbolsOf(structure: Block, program: Program): ReturnType<typeof symbolReader> {
  const module = program.modules.find(({ source }) => source === structure.range.source) ?? program.main;
  return symbolReader(program, structure, module);
}

export function lowerMap(map: Block, key: string, structure: Block, program: Program): MapNode {
  const symbolOf = symbolsOf(structure, program);
  const rows = rowsIn(map).map(({ text, range }) => ({ symbols: [...text].map(symbolOf), range }));
  return new MapNode(map.range, key, rows);
}

/** The size of the structure's first map, if it has one. */
export function mapSize(structure: Block): { sizeX?: Value; sizeY?: Value } {
  const [map] = blocksIn(structure, 'map');
  if (!map) return {};
  const rows = rowsIn(map);
  const cells = (number: number): Value => ({ kind: 'constant', number, range: map.range });
  return { sizeX: cells([...rows[0].text].length), sizeY: cells(rows.length) };
}
