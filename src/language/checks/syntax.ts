import type { Report } from '../../diagnostics/report.js';
import type { Program } from '../program.js';
import { CONTEXTS } from '../schema.js';
import { type Block, textOf } from '../syntax.js';

const SHOWN_LENGTH = 40;

/** Reports blocks that are never closed, and text that the grammar could not read. */
export function checkSyntax({ survey }: Pick<Program, 'survey'>, report: Report): void {
  for (const { entry, context } of survey.places) {
    if (entry.kind === 'block' && !entry.isClosed) {
      report.error(entry.range, `the block ${entry.name.text} is never closed`, hintForUnclosed(entry));
    } else if (entry.kind === 'junk' && entry.text === '}') {
      report.error(entry.range, 'this } closes nothing', 'remove it, or add the { that is missing before it');
    } else if (entry.kind === 'junk') {
      const { where, example } = CONTEXTS[context];
      const text = entry.text.length > SHOWN_LENGTH ? `${entry.text.slice(0, SHOWN_LENGTH)}…` : entry.text;
      const isComment = /^(#|;|\/\*)/.test(text) && context !== 'map' && context !== 'own-legend';
      const hint = isComment ? 'a comment starts with //' : `a line ${where} looks like: ${example}`;
      report.error(entry.range, `cannot read "${text}"`, hint);
    }
  }
}

function hintForUnclosed({ entries }: Block): string {
  const taker = entries
    .filter((entry) => entry.kind === 'attribute')
    .find((entry) => textOf(entry).trimEnd().endsWith('}'));
  return taker
    ? `${taker.name.text} takes the rest of its line as text, so put the } on the next`
    : 'add the missing }';
}
