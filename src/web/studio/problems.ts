import type { Diagnostic, Position, SourceRange } from '../../diagnostics/diagnostics.js';
import { element } from '../common/dom.js';

const MOST_SHOWN = 50;

/** Leads to places in the studio's text, whose source has this name. */
export interface Guide {
  readonly name: string;
  goTo(position: Position): void;
}

export function problemRows(diagnostics: readonly Diagnostic[], guide: Guide): HTMLElement[] {
  const rows = diagnostics
    .slice(0, MOST_SHOWN)
    .map(({ severity, message, hint, range, notes = [] }) =>
      element(
        'li',
        { 'data-severity': severity },
        range && placeLink(range, guide),
        element('span', { className: 'unseen' }, `${severity}: `),
        message,
        hint && element('div', { className: 'note' }, hint),
        ...notes.map((note) => element('div', { className: 'note' }, placeLink(note.range, guide), note.message)),
      ),
    );
  const more = diagnostics.length - rows.length;
  return more > 0 ? [...rows, element('li', { className: 'note' }, `and ${more} more`)] : rows;
}

/** A place in another file is named, but leads nowhere. */
export function placeLink({ source, start }: SourceRange, guide: Guide): HTMLElement {
  if (source.name !== guide.name) return element('span', { className: 'place' }, `${source.name}:${start.line}`);
  return element('button', { className: 'place', onclick: () => guide.goTo(start) }, `line ${start.line}`);
}
