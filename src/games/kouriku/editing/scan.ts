// Colours a line. The context names the open blocks, innermost last; a block whose brace is still to come has a "?".
import type { Token, TokenKind, Workbench } from '../../workbench.js';

type Rule = readonly [pattern: RegExp, kind: TokenKind | undefined];

const COMMON: readonly Rule[] = [
  [/\s+/y, undefined],
  [/\/\/.*/y, 'comment'],
  [/[{}]/y, undefined],
];
const ROWS: readonly Rule[] = [
  [/\.+/y, undefined],
  [/[^\s.}/]+/y, 'element'],
];
const LEGEND: readonly Rule[] = [
  [/\S(?=\s*=)/uy, 'string'],
  [/\w+/y, 'element'],
];
const HEAD = /\b(?:level|(?:play|wall)tile|legend|map|(?:inactive|open)?sprite)\b(?!\s*:)/iy;
const STATEMENTS: readonly Rule[] = [
  [/"(?:[^"\\]|\\.?)*"?/y, 'string'],
  [/(?=\w)(?<=\b(?:world|name|author|remark|description)\s*:\s*)(?:(?!\s\/\/)[^}])+/iy, 'string'],
  [HEAD, 'structure'],
  [/\w+(?=\s*:)|(?:kouriku|like)\b/iy, 'keyword'],
  [/(?=\w)(?<=(?:tile|like|sprite\s*:)\s+)\w+/iy, 'element'],
  [/#\w+|\d[\d.]*/y, 'number'],
  [/\w+/y, 'flag'],
];

export const scan: Workbench['scan'] = (line, context) => {
  const blocks = context.split(' ').filter(Boolean);
  const tokens: Token[] = [];
  for (let at = 0; at < line.length; ) {
    const { text, pattern, kind } = matchAt(line, at, [...COMMON, ...rulesIn(blocks.at(-1) ?? '')]);
    const opening = blocks.at(-1)?.endsWith('?') && (pattern === HEAD || text === '{' || text === '}') && blocks.pop();
    if (pattern === HEAD) blocks.push(`${text.toLowerCase()}?`);
    else if (text === '{') blocks.push(opening ? opening.slice(0, -1) : 'unknown');
    else if (text === '}') blocks.pop();
    tokens.push({ length: text.length, kind });
    at += text.length;
  }
  return { tokens, context: blocks.join(' ') };
};

function rulesIn(block: string): readonly Rule[] {
  if (block === 'map' || block.endsWith('sprite')) return ROWS;
  return block === 'legend' ? LEGEND : STATEMENTS;
}

function matchAt(
  line: string,
  at: number,
  rules: readonly Rule[],
): { text: string; pattern?: RegExp; kind?: TokenKind } {
  for (const [pattern, kind] of rules) {
    pattern.lastIndex = at;
    const text = pattern.exec(line)?.[0];
    if (text) return { text, pattern, kind };
  }
  return { text: line[at] };
}
