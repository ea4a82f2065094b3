// A diagram in the languages of Mermaid and Graphviz.
import { printable } from '../diagnostics/diagnostics.js';
import type { Diagram, Shape } from './diagram.js';

const MAX_LINE_LENGTH = 60;
const MAX_LINES = 16;

const MERMAID_BRACKETS: Record<Shape, readonly [string, string]> = {
  structure: ['[', ']'],
  block: ['(', ')'],
  choice: ['{', '}'],
};
const DOT_STYLES: Record<Shape, string> = { structure: 'style=bold', block: 'style=rounded', choice: 'shape=diamond' };

export function makeMermaid({ boxes, arrows }: Diagram): string {
  // Mermaid reads HTML, Markdown, formulas and icons in a label, so all but the plainest signs go by their numbers.
  const special = /[^\p{L}\p{N} ,.:=+/()@_%$~-]|(?<![\p{L}\p{N}])_|([%$~])(?=\1)|:(?=fa-)/gu;
  const plain = (line: string): string => line.replace(special, (sign) => `#${sign.codePointAt(0)};`);
  const label = (lines: readonly string[]): string => `"${fitted(lines).map(plain).join('<br>')}"`;
  return indented('flowchart LR', [
    ...boxes.map(
      ({ shape, lines }, index) => `n${index}${MERMAID_BRACKETS[shape][0]}${label(lines)}${MERMAID_BRACKETS[shape][1]}`,
    ),
    ...arrows.map(
      ({ from, to, lines, isDashed }) =>
        `n${from} ${isDashed ? '-.->' : '-->'}${lines.length > 0 ? `|${label(lines)}|` : ''} n${to}`,
    ),
  ]);
}

export function makeDot({ boxes, arrows }: Diagram): string {
  const plain = (line: string): string => line.replace(/["\\]/g, '\\$&').replaceAll('&', '&amp;');
  const label = (lines: readonly string[]): string => `label="${fitted(lines).map(plain).join('\\n')}"`;
  const body = indented('digraph {', [
    'rankdir=LR',
    'node [shape=box fontname=Helvetica]',
    'edge [fontname=Helvetica fontsize=11]',
    ...boxes.map(({ shape, lines }, index) => `n${index} [${label(lines)} ${DOT_STYLES[shape]}]`),
    ...arrows.map(
      ({ from, to, lines, isDashed }) => `n${from} -> n${to} [${label(lines)}${isDashed ? ' style=dashed' : ''}]`,
    ),
  ]);
  return `${body}}\n`;
}

function fitted(lines: readonly string[]): string[] {
  const shown = lines.length > MAX_LINES ? [...lines.slice(0, MAX_LINES - 1), '...'] : lines;
  return shown.map((line) => {
    const letters = [...printable(line)];
    return letters.length > MAX_LINE_LENGTH ? `${letters.slice(0, MAX_LINE_LENGTH).join('')}...` : letters.join('');
  });
}

function indented(head: string, lines: readonly string[]): string {
  return `${[head, ...lines].join('\n  ')}\n`;
}
