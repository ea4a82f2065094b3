// Highlighting and completion in the text of a BDCFF file. The context is the section that was last opened.
import { SIGNATURES } from '../../../graph/objects/command.js';
import type { Suggestion, Token, TokenKind } from '../../workbench.js';
import { ELEMENT_NAMES } from '../elements.js';
import { isTextSetting, SETTING_NAMES } from '../formats/attributes.js';

const TAG = /^\s*\[(\/?)(\w+)/;
/** Those whose lines are not attributes of a cave. */
const INNER = /^(map|mapcodes|objects|replay|demo|highscores?)$/;

export function scan(line: string, context: string): { tokens: Token[]; context: string } {
  const whole = (kind?: TokenKind): Token[] => (line === '' ? [] : [{ length: line.length, kind }]);
  const [, slash, tag] = TAG.exec(line) ?? [];
  if (tag) {
    const name = tag.toLowerCase();
    return { tokens: whole('structure'), context: name === 'level' ? context : !slash && INNER.test(name) ? name : '' };
  }
  if (context === 'map') return { tokens: whole('element'), context };
  if (/^\s*;/.test(line)) return { tokens: whole('comment'), context };
  const cut = line.indexOf('=');
  if (cut < 1) return { tokens: whole(), context };
  const kind = isTextSetting(line.slice(0, cut).trim()) ? 'string' : undefined;
  return {
    tokens: [
      { length: cut, kind: 'keyword' },
      { length: line.length - cut, kind },
    ],
    context,
  };
}

export function suggest(text: string, offset: number): Suggestion[] {
  const start = text.lastIndexOf('\n', offset - 1) + 1;
  const before = text.slice(start, offset);
  let context = '';
  for (const line of text.slice(Math.max(0, text.lastIndexOf('[cave]', start)), start).split('\n'))
    context = scan(line, context).context;
  if (context === 'objects' && before.includes('=')) return ELEMENT_NAMES.map((label) => ({ label }));
  if (before.trim() !== '') return [];
  const names = { '': SETTING_NAMES, objects: Object.keys(SIGNATURES) }[context] ?? [];
  return names.map((label) => ({ label, type: 'keyword', apply: `${label}=` }));
}
