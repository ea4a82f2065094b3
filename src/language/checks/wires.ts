import type { Report } from '../../diagnostics/report.js';
import type { Program } from '../program.js';
import { Stage } from '../survey.js';
import { keyOf, settingsIn } from '../syntax.js';
import { ReferenceResolver } from './references.js';

/** Reports wires in a game that has none, and wires whose ends can never be found. */
export function checkWires(program: Program, report: Report): void {
  const { survey, reached, root, game, vocabulary } = program;
  for (const { entry, structure } of survey.all('block', 'structure')) {
    if (keyOf(entry) !== 'wires' || !structure) continue;
    if (!vocabulary.mechanics?.terminalOf) {
      report.error(entry.range, `${game} has no wires`, 'remove the block, or name another game with @game');
      continue;
    }
    if (
      reached.has(structure) &&
      structure !== root &&
      survey.usesOf(structure).every(({ kind }) => kind === 'brush')
    ) {
      report.warn(entry.range, `these wires are never laid, because ${structure.name.text} is only used as a brush`);
    }
    const resolver = new ReferenceResolver(program, report, structure, Stage.Wires);
    for (const { args } of [...settingsIn(entry, 'from'), ...settingsIn(entry, 'to')]) {
      const end = args.at(0);
      if (end?.kind === 'word') resolver.mostMatches(end);
    }
  }
}
