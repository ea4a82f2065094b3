// What a word means, beside its completion and under the mouse.
import { type Completion, CompletionContext } from '@codemirror/autocomplete';
import type { EditorState } from '@codemirror/state';
import type { Tooltip } from '@codemirror/view';
import type { Glossary } from '../../pipeline/pages/protocol.js';
import { element } from '../common/dom.js';
import type { Completer } from './offers.js';
import { WORD } from './scanner.js';

/** The schema describes the language's own words. Those of a game, such as attributes and measures, are in the manual. */
export function withGlossary(complete: Completer, glossary: () => Glossary): Completer {
  return (context) => {
    const result = complete(context);
    if (!result) return null;
    const bare = result.options.filter(({ type, info }) => type === 'keyword' && !info);
    const page = pageOn(bare, glossary());
    const options = result.options.map((it) => (bare.includes(it) ? { ...it, info: page?.[it.label] } : it));
    return { ...result, options };
  };
}

/** Games give one word different meanings, so all come from the page that has most of them. */
function pageOn(words: readonly Completion[], glossary: Glossary): Glossary[number] | undefined {
  const counts = glossary.map((page) => words.filter(({ label }) => Object.hasOwn(page, label)).length);
  const most = Math.max(...counts);
  return most > words.length / 2 ? glossary[counts.indexOf(most)] : undefined;
}

/** The completion that the word at an offset already spells, if that has something to say. */
export function describedAt(
  state: EditorState,
  offset: number,
  complete: Completer,
): (Completion & { readonly from: number; readonly to: number }) | undefined {
  const line = state.doc.lineAt(offset);
  const match = [...line.text.matchAll(new RegExp(WORD, 'gu'))].findLast(({ index }) => line.from + index <= offset);
  const end = match && line.from + match.index + match[0].length;
  const result = end !== undefined && offset <= end && complete(new CompletionContext(state, end, true));
  if (!result) return undefined;
  const { from, options } = result;
  // A label may end in a sign, as A* does.
  const isSpelt = ({ label }: Completion): boolean =>
    from + label.length >= end && state.sliceDoc(from, from + label.length).toLowerCase() === label.toLowerCase();
  const option = options.find(isSpelt);
  return option?.info ? { ...option, from, to: from + option.label.length } : undefined;
}

export function tooltipAt(state: EditorState, offset: number, complete: Completer): Tooltip | null {
  const word = describedAt(state, offset, complete);
  if (!word) return null;
  const { label, detail, info, from, to } = word;
  const usage = element('code', {}, element('b', {}, label), detail && ` ${detail}`);
  const dom = element('div', { className: 'description' }, usage, element('p', {}, String(info)));
  return { pos: from, end: to, above: true, create: () => ({ dom }) };
}
