import type { Report } from '../../diagnostics/report.js';
import { OUTLINE_FLAGS } from '../../graph/structure.js';
import type { Program } from '../program.js';
import { settingsOf, type Use } from '../survey.js';
import { type Block, blocksIn, expressionIn, flagsOf, keyOf, leavesOf, type Parent, settingsIn } from '../syntax.js';

/** Each of these can paint `EMPTY`, too. */
const PAINTERS = ['objects', 'map', 'automaton', 'split', 'connect', 'repeat', 'rewrite', 'puzzle', 'mission'];

/**
 * Warns of a relation or a path that leaves no trace, because it needs empty cells and the root's `element` has left none:
 * `start { element DIRT  relations { gem { } } }`. Below the root, what sticks out of a parent could still show.
 */
export function checkHidden({ root, survey, mayBeLibrary }: Program, report: Report): void {
  if (!root || report.errorCount > 0 || !fillsItsBox(root)) return;
  if (mayBeLibrary && root.name.text !== 'start') return;
  const blocks = blocksIn(root);
  const firstPainter = blocks.findIndex((block) => PAINTERS.includes(keyOf(block)));
  const early = firstPainter < 0 ? blocks : blocks.slice(0, firstPainter);
  const relations = new Set(blocksIn({ entries: early }, 'relations').flatMap((block) => blocksIn(block)));
  // Paths come after every painter, wherever they are written.
  const paths = new Set(firstPainter < 0 ? blocksIn(root, 'paths').flatMap((block) => blocksIn(block)) : []);
  for (const use of survey.usesIn(root)) {
    if (!(relations.has(use.choice ?? use.entry) || paths.has(use.entry)) || covers(use)) continue;
    const below = [...survey.reachedFrom(use.target)];
    if (below.some(drawsLater) || !(paints(settingsOf(use)) || below.some(paints))) continue;
    const message = `${use.entry.name.text} will not show: the element of ${root.name.text} leaves no empty cell for it`;
    report.warn(
      use.entry.range,
      message,
      `add flags OVERLAP${use.kind === 'brush' ? ` to the structure ${use.target.name.text}` : ''}`,
    );
  }
}

function fillsItsBox(structure: Block): boolean {
  const element = expressionIn(structure, 'element');
  if (!element || [...OUTLINE_FLAGS, 'BORDER'].some((flag) => hasFlag(structure, flag))) return false;
  return leavesOf(element).every((leaf) => leaf.kind === 'word' && !/^(EMPTY|NONE)$/i.test(leaf.text));
}

function covers(use: Use): boolean {
  const { target } = use;
  return hasFlag(settingsOf(use), 'OVERLAP') || hasFlag(target, 'OVERLAP') || blocksIn(target, 'replace').length > 0;
}

function paints(parent: Parent): boolean {
  return settingsIn(parent, 'element').length > 0 || PAINTERS.some((key) => blocksIn(parent, key).length > 0);
}

function drawsLater(structure: Block): boolean {
  return ['paths', 'finish'].some((key) => blocksIn(structure, key).length > 0);
}

function hasFlag(parent: Parent, flag: string): boolean {
  return settingsIn(parent, 'flags').some(({ args }) =>
    flagsOf(args[0]).some(({ text }) => text.toUpperCase() === flag),
  );
}
