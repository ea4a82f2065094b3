import type { Report } from '../../diagnostics/report.js';
import type { Program } from '../program.js';
import { argumentIn, keyOf, settingsIn, textOf } from '../syntax.js';

/** Reports a puzzle in a game that invents none, and sides for doors in a wall that is not its own. */
export function checkPuzzles({ survey, game, vocabulary, root }: Program, report: Report): void {
  for (const { entry, structure } of survey.all('block', 'structure', 'finish')) {
    if (keyOf(entry) !== 'puzzle') continue;
    if (!vocabulary.mechanics?.inventor) {
      report.error(entry.range, `${game} cannot invent puzzles`, 'remove the block, or name another game with @game');
      continue;
    }
    const wall = argumentIn(entry, 'wall');
    if (!wall || structure === root || vocabulary.find(textOf(wall)) !== vocabulary.none) continue;
    for (const side of [...settingsIn(entry, 'enter'), ...settingsIn(entry, 'leave')]) {
      const hint = 'remove it, and open the doors with connect; or give the puzzle a wall';
      report.error(side.name.range, `${keyOf(side)} cannot go with wall NONE`, hint);
    }
  }
}
