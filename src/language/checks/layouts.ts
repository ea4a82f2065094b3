import type { Report } from '../../diagnostics/report.js';
import { CUTS } from '../../graph/nodes/split.js';
import type { Program } from '../program.js';
import { type Place, Stage } from '../survey.js';
import { type Block, blocksIn, keyOf, settingsIn } from '../syntax.js';
import { ReferenceResolver } from './references.js';

/** Reports a `split`, a `repeat` or a `connect` that has nothing to work with. */
export function checkLayouts(program: Program, report: Report): void {
  for (const place of program.survey.all('block', 'structure', 'finish')) {
    const { entry } = place;
    // What is missing may be what was misspelt.
    if (entry.entries.some(({ range }) => report.touches(range))) continue;
    if (keyOf(entry) === 'split') checkSplit(entry, report);
    else if (keyOf(entry) === 'repeat') checkRepeat(entry, report);
    else if (keyOf(entry) === 'connect') checkConnect(place, program, report);
  }
}

function checkSplit(split: Block, report: Report): void {
  const cuts = split.entries.flatMap((entry) =>
    entry.kind === 'setting' && CUTS.some((cut) => cut === keyOf(entry)) ? entry : [],
  );
  const wayOf = (cut: (typeof cuts)[number]): string => keyOf(cut).replace('rows', 'columns');
  const other = cuts.find((cut) => wayOf(cut) !== wayOf(cuts[0]));
  if (cuts.length === 0) {
    report.error(split.range, 'this split does not say how to cut', `add one of ${CUTS.join(', ')}, as in: columns 3`);
  } else if (other) {
    const hint = 'keep one of them, and let the structure of the parts split again';
    report.error(other.name.range, `${keyOf(other)} cannot go with ${keyOf(cuts[0])}`, hint);
  } else if (blocksIn(split).length === 0 && settingsIn(split, 'wall').length === 0) {
    report.error(
      split.range,
      'this split paints nothing',
      'add a wall, or structures for its parts: wall WALL  room { }',
    );
  }
}

function checkRepeat(repeat: Block, report: Report): void {
  if (blocksIn(repeat).some((motif) => settingsIn(motif, 'odd').length === 0)) return;
  report.error(repeat.range, 'this repeat has no motif', 'name a structure without odd, as in: step 6 5  cell { }');
}

function checkConnect({ entry, structure, stage }: Place<Block>, program: Program, report: Report): void {
  if (!structure) return;
  const between = settingsIn(entry, 'between');
  for (const { args } of between) {
    if (args[0]?.kind === 'word') new ReferenceResolver(program, report, structure, stage).mostMatches(args[0]);
  }
  const finishing = stage === Stage.Finish ? blocksIn(structure, 'finish').flatMap((block) => blocksIn(block)) : [];
  const inOrder = [...blocksIn(structure), ...finishing];
  if (between.length > 0 || inOrder.slice(0, inOrder.indexOf(entry)).some((block) => keyOf(block) === 'split')) return;
  const hint = 'put it after a split, or name the instances, as in: between room';
  report.error(entry.range, 'this connect has nothing to join', hint);
}
