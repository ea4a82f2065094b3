import { didYouMean } from '../../diagnostics/diagnostics.js';
import type { Report } from '../../diagnostics/report.js';
import type { Program } from '../program.js';
import { mentionIn } from '../survey.js';

/** Suggestions take a look at every name, so a flood of mistakes goes without. */
const MOST_SUGGESTIONS = 100;
const UNKNOWN_HINT = 'define it, or @import its file; `cavewright list` shows the bundled ones';

/** Reports relations, paths and `at`s that name no structure, or more than one. */
export function checkUses({ survey }: Program, report: Report): void {
  let suggestions = 0;
  for (const place of survey.places) {
    const mention = mentionIn(place);
    if (!mention) continue;
    const { module } = place;
    const { text, range } = mention.entry.name;
    const meanings = module.visible.get(text) ?? [];
    if (meanings.length > 1) {
      const notes = meanings.map((structure) => ({ message: 'it is defined here', range: structure.range }));
      report.error(range, `more than one import defines ${text}`, 'rename one, or define it in this file', notes);
    } else if (meanings.length === 0 && !module.isIncomplete) {
      const hint = suggestions++ < MOST_SUGGESTIONS ? didYouMean(text, module.visible.keys()) : undefined;
      report.error(range, `unknown structure ${text}`, hint ?? UNKNOWN_HINT);
    }
  }
}
