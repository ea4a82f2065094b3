// `split`, `connect` and `repeat`.
import { builtInOf } from '../../graph/facts.js';
import { AXES } from '../../graph/frame.js';
import type { Alternative } from '../../graph/nodes/choice.js';
import { Connect } from '../../graph/nodes/connect.js';
import { Repeat } from '../../graph/nodes/repeat.js';
import { CUTS, DEALS, Split } from '../../graph/nodes/split.js';
import { PLANS } from '../../graph/parts/network.js';
import type { Vocabulary } from '../../graph/vocabulary.js';
import type { Program } from '../program.js';
import { referenceOf } from '../reference.js';
import { type Block, blocksIn, type Entry, expressionsOf, keyOf, settingsIn, textOf, variablesIn } from '../syntax.js';
import { paintIn, sizeLimitIn, valueIn, valuesOf, wordIn } from './settings.js';

// In each, `alternatives` has one for each block inside, in order.

export function lowerSplit(block: Block, key: string, alternatives: Alternative[], vocabulary: Vocabulary): Split {
  return new Split(block.range, {
    key,
    ...Object.fromEntries(CUTS.map((cut) => [cut, valueIn(block, cut, vocabulary)])),
    wall: paintIn(block, 'wall', vocabulary),
    gap: valueIn(block, 'gap', vocabulary),
    margin: valueIn(block, 'margin', vocabulary),
    uneven: valueIn(block, 'uneven', vocabulary),
    minSize: sizeLimitIn(block, 'min_size', vocabulary),
    deal: wordIn(block, 'deal', DEALS),
    alternatives,
  });
}

export function lowerConnect(block: Block, key: string, alternatives: Alternative[], vocabulary: Vocabulary): Connect {
  return new Connect(block.range, {
    key,
    between: settingsIn(block, 'between').flatMap(({ args: [word] }) =>
      word.kind === 'word' ? referenceOf(word) : [],
    ),
    plan: wordIn(block, 'plan', PLANS),
    loops: valueIn(block, 'loops', vocabulary),
    paint: paintIn(block, 'element', vocabulary),
    on: valueIn(block, 'on', vocabulary),
    through: valueIn(block, 'through', vocabulary),
    margin: valueIn(block, 'margin', vocabulary),
    alternatives,
  });
}

export function lowerRepeat(
  block: Block,
  key: string,
  alternatives: Alternative[],
  owner: Block,
  program: Program,
): Repeat {
  const { vocabulary, survey } = program;
  const step = settingsIn(block, 'step').at(-1);
  const [x, y] = step ? valuesOf(step, vocabulary) : [];
  const alternated = settingsIn(block, 'alternate').map(({ args }) => textOf(args[0]).toLowerCase());
  const counts = blocksIn(block).map((motif) => valueIn(motif, 'odd', vocabulary));
  const motifs = new Set(blocksIn(block).filter((_, index) => !counts[index]));
  const uses = survey.usesIn(owner).filter(({ entry }) => motifs.has(entry));
  const drawn = uses.flatMap(({ entry, target }) => [entry, ...survey.reachedFrom(target)]);
  return new Repeat(block.range, {
    key,
    step: step && { x, y },
    stagger: valueIn(block, 'stagger', vocabulary),
    margin: valueIn(block, 'margin', vocabulary),
    alternate: AXES.filter((axis) => alternated.includes(axis)),
    keepsCutCopies: wordIn(block, 'edges', ['cut', 'whole']) === 'cut',
    motifs: alternatives.filter((_, index) => !counts[index]),
    drawsEachCopy: [...new Set(drawn)].some(dependsOnPlace),
    odd: counts.flatMap((count, index) => (count ? { alternative: alternatives[index], count } : [])),
  });
}

/** Whether it reads `$index`, or has a reference that may lead out of the copy while that is drawn. */
function dependsOnPlace(entry: Entry): boolean {
  if (entry.kind === 'block') return entry.entries.some(dependsOnPlace);
  if (entry.kind === 'setting' && ['away', 'reachable', 'between'].includes(keyOf(entry))) return true;
  return expressionsOf(entry).some((value) => variablesIn(value).some((name) => builtInOf(name) === 'index'));
}
