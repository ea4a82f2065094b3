// Reads a structure file word by word, for highlighting and completion. What may stand where comes from the schema.
import { StringStream } from '@codemirror/language';
import type { TokenKind } from '../../games/workbench.js';
import { FUNCTIONS } from '../../graph/arithmetic.js';
import { CONDITION_KINDS, NARROWING_SIGN, type Operands } from '../../graph/condition-table.js';
import { STACK_SIGN, type Vocabulary } from '../../graph/vocabulary.js';
import { CONTEXTS, type ContextName, EMPTY_NAME, type SettingRule } from '../../language/schema.js';
import { VOCABULARIES } from '../../pipeline/generators/generator.js';

type Token = TokenKind | null;

/** The signs after which the same argument goes on. */
const JOINERS = [...',|:~+-*/<>=!', STACK_SIGN];
const OPERATOR_WORDS = ['and', 'or'];

/** A keyword, a name or a variable, as far as it is typed. A hyphen is part of it, but in a variable. */
export const WORD = /\$[\p{L}\p{M}\w]*|@\w*|[\p{L}_](?:-?[\p{L}\p{M}\w.])*/u;
const NEXT_WORD = new RegExp(`^(?:${WORD.source})`, 'u');

/** What the text before a place says of it. Fields are replaced, never changed, so a shallow copy will do. */
export interface ScanState {
  vocabulary: Vocabulary;
  /** The open blocks, innermost last. */
  contexts: readonly ContextName[];
  /** The context that the next `{` opens. */
  opening?: ContextName;
  /** The first word of the setting or line that is being read, in lower case. */
  head?: string;
  rule?: SettingRule;
  /** How many of its arguments are complete. */
  argument: number;
  /** The sign just read, if it asks for more of the same argument. */
  joiner?: string;
}

export function startPlace(): ScanState {
  const [vocabulary] = VOCABULARIES.values();
  return { vocabulary, contexts: ['file'], argument: 0 };
}

/** The place at the end of a text, and the token that reaches up to there. */
export function placeAfter(text: string): { place: ScanState; token: Token } {
  const place = startPlace();
  let token: Token = null;
  for (const line of text.split('\n')) {
    token = null;
    if (line === '') startLine(place);
    for (const stream = new StringStream(line, 2, 2); !stream.eol(); stream.start = stream.pos) {
      token = readToken(stream, place);
    }
  }
  return { place, token };
}

export function contextOf({ contexts }: ScanState): ContextName {
  return contexts[contexts.length - 1];
}

/** The form of value that the line takes, if it is a condition other than a measure. */
export function operandOf(place: ScanState): keyof Operands | undefined {
  return contextOf(place) === 'require' ? CONDITION_KINDS.get(place.head ?? '')?.takes : undefined;
}

/** Whether a word here belongs to the setting before it. */
export function wantsValue(place: ScanState): boolean {
  const { head, rule, argument, joiner, vocabulary } = place;
  if (head === undefined) return false;
  // Several conditions may share a line, and a range may lack its end.
  const isCondition = contextOf(place) === 'require';
  if (isCondition && vocabulary.measures.some(({ name }) => name === head)) return false;
  return joiner !== undefined || argument < (rule?.takes.length ?? (isCondition ? 1 : Infinity));
}

export function readToken(stream: StringStream, place: ScanState): Token {
  const context = contextOf(place);
  if (stream.sol()) startLine(place);
  if (stream.eatSpace()) return null;
  const isText = context === 'cave' && place.head !== undefined && place.vocabulary.settings.isText(place.head);
  if (isText && stream.eat('=')) return null;
  if (isText && stream.match(/^[^{}]+/)) return 'string';
  if (stream.match(/^\/\/.*/)) return 'comment';
  if (context === 'map' && stream.match(/^\|.*\|/)) return 'string';
  if (stream.match(/^"[^"]*"?/)) return value('string', place);
  // A minus that clings to the value before it subtracts.
  const isSubtraction = /[\w%)\]]-/.test(stream.string.slice(stream.pos - 1, stream.pos + 1));
  if (!isSubtraction && stream.match(/^-?\d+(\.\d+)?(%([+-]\d+)?)?/)) return value('number', place);
  if (stream.match(NEXT_WORD)) {
    if (stream.current().startsWith('$')) return value('variable', place);
    // As in the flag A*.
    stream.eat('*');
    return readWord(stream.current(), stream, place);
  }
  const sign = stream.next() ?? '';
  if (sign === '{' || sign === '}') {
    const outer = place.contexts.length > 1 ? place.contexts.slice(0, -1) : place.contexts;
    place.contexts = sign === '{' ? [...place.contexts, place.opening ?? context] : outer;
    place.head = place.opening = undefined;
  } else if (JOINERS.includes(sign)) join(sign, place);
  return null;
}

function join(sign: string, place: ScanState): void {
  // A reference such as :tower starts with its sign.
  if (!place.joiner) place.argument = Math.max(0, place.argument - 1);
  place.joiner ??= sign;
}

/** Only a comma carries a setting on to the next line. */
function startLine(place: ScanState): void {
  if (place.joiner !== ',') place.head = undefined;
}

function readWord(word: string, stream: StringStream, place: ScanState): Token {
  const { settings = {}, blocks = {}, named } = CONTEXTS[contextOf(place)];
  const key = word.toLowerCase();
  if (place.head !== undefined && !stream.match(/^\s*\{/, false)) {
    if (Object.hasOwn(FUNCTIONS, key) && stream.peek() === '(') return 'keyword';
    if (OPERATOR_WORDS.includes(key) && place.argument > 0) {
      join(key, place);
      return 'keyword';
    }
    if (wantsValue(place)) return value(kindOfValue(word, place), place);
  }
  const [isSetting, isBlock] = [Object.hasOwn(settings, key), Object.hasOwn(blocks, key)];
  if (isBlock || (named && !isSetting)) {
    place.head = undefined;
    place.opening = isBlock ? blocks[key] : named;
    return isBlock ? 'keyword' : 'structure';
  }
  // A block without a table of settings holds lines, such as those of objects.
  const holdsLines = Object.keys(settings).length === 0;
  if (holdsLines && contextOf(place).endsWith('legend')) return kindOfValue(word, place);
  place.head = isSetting || holdsLines ? key : undefined;
  place.rule = isSetting ? settings[key] : undefined;
  place.argument = 0;
  place.joiner = undefined;
  return place.head === undefined ? null : 'keyword';
}

function kindOfValue(word: string, place: ScanState): Token {
  const { head, rule, argument } = place;
  const type = rule?.takes[argument];
  if (head === '@game') place.vocabulary = VOCABULARIES.get(word.toLowerCase()) ?? place.vocabulary;
  if (typeof type === 'object') return type.flags.includes(word.toUpperCase()) ? 'flag' : null;
  if (type === 'name') return rule?.takes.length === 1 ? 'flag' : 'variable';
  if (type === 'reference' || operandOf(place) === 'structures') return 'structure';
  if (operandOf(place) === 'events' && place.joiner !== NARROWING_SIGN) return 'flag';
  const { vocabulary } = place;
  const name = word.toUpperCase();
  return vocabulary.find(word) !== undefined || vocabulary.traits.families.has(name) || name === EMPTY_NAME
    ? 'element'
    : null;
}

function value(token: Token, place: ScanState): Token {
  place.argument++;
  place.joiner = undefined;
  return token;
}
