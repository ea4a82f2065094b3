import type { Completion, CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import type { TokenKind, Workbench } from '../../games/workbench.js';
import { FUNCTIONS } from '../../graph/arithmetic.js';
import { CONDITION_KINDS, NARROWING_SIGN, OPERAND_SHAPES } from '../../graph/condition-table.js';
import { BUILT_INS } from '../../graph/facts.js';
import { SIGNATURES } from '../../graph/objects/command.js';
import type { Outline } from '../../language/outline.js';
import { CONTEXTS, EMPTY_NAME } from '../../language/schema.js';
import { VOCABULARIES } from '../../pipeline/generators/generator.js';
import { contextOf, operandOf, placeAfter, type ScanState, WORD, wantsValue } from './scanner.js';

/** The names that do not come from the language itself. */
export interface Names {
  readonly outlines: readonly Outline[];
  /** The user's own elements. */
  readonly tiles: readonly string[];
  readonly libraries: readonly string[];
}

const LAST_WORD = new RegExp(`(?:${WORD.source})$`, 'u');

export function complete(context: CompletionContext, names: Names): CompletionResult | null {
  const { state, pos, explicit } = context;
  const path = context.matchBefore(/@import\s+"[^"]*/i);
  if (path) return { from: path.from + path.text.indexOf('"') + 1, options: labelled('namespace', names.libraries) };
  const word = LAST_WORD.exec(state.sliceDoc(state.doc.lineAt(pos).from, pos))?.[0] ?? '';
  const from = pos - word.length;
  const { token } = placeAfter(state.sliceDoc(0, pos));
  if (token === 'comment' || token === 'string' || token === 'number' || (word === '' && !explicit)) return null;
  const { place } = placeAfter(state.sliceDoc(0, from));
  if (!explicit && isWhole(word, token, place)) return null;
  if (word.startsWith('$')) return { from, options: variables(state.doc.toString(), names) };
  return { from, options: wantsValue(place) ? values(place, names) : openers(place, names) };
}

/** For a file of caves. */
export function completeFormat(context: CompletionContext, workbench: Workbench): CompletionResult | null {
  const from = context.matchBefore(/\w*/)?.from ?? context.pos;
  if (from === context.pos && !context.explicit) return null;
  return { from, options: workbench.suggest(context.state.doc.toString(), from) };
}

/** Whether a word is right as it stands although no list has it: an element's alias, or `Red` in `Colors=Black Red`. */
function isWhole(word: string, token: TokenKind | null, place: ScanState): boolean {
  const { head, vocabulary } = place;
  if (token === 'element') return true;
  if (contextOf(place) !== 'cave' || head === undefined) return false;
  const takes = (value: string): boolean => vocabulary.settings.check({ name: head, value }) === undefined;
  const element = vocabulary.nameOf(vocabulary.defaultIds[1]);
  return takes(word) || !(takes(element) || takes(`${element} ${element}`));
}

/** What can start a setting, a block or a line. */
function openers(place: ScanState, names: Names): Completion[] {
  const context = contextOf(place);
  const { settings = {}, blocks = {}, named } = CONTEXTS[context];
  if (context.endsWith('legend')) return elements(place, names);
  if (context === 'objects') {
    return Object.entries(SIGNATURES).map(([label, parameters]) => ({
      label,
      type: 'keyword',
      apply: `${label}=`,
      detail: parameters.map(({ field }) => field).join(' '),
    }));
  }
  if (context === 'cave') {
    return place.vocabulary.settings.names.map((label) => ({ label, type: 'keyword', apply: `${label}=` }));
  }
  if (context === 'require') {
    const measures = place.vocabulary.measures.map(({ name }) => ({ label: name, type: 'keyword' }));
    const others = Array.from(CONDITION_KINDS, ([label, { takes, help }]) => ({
      label,
      type: 'keyword',
      detail: OPERAND_SHAPES[takes],
      info: help,
    }));
    return place.vocabulary.mechanics ? [...measures, ...others] : measures;
  }
  return [
    ...Object.entries(settings).map(([label, { example, help }]) => ({
      label,
      type: 'keyword',
      detail: example,
      info: help,
    })),
    ...Object.entries(blocks).map(([label, inner]) => ({
      label,
      type: 'keyword',
      detail: '{ … }',
      info: CONTEXTS[inner].help,
    })),
    ...(named && context !== 'file' ? structures(names) : []),
  ];
}

function values(place: ScanState, names: Names): Completion[] {
  const { head, rule, argument } = place;
  const type = rule?.takes[argument];
  if (head === '@game') return labelled('enum', [...VOCABULARIES.keys()]);
  if (rule?.words) return rule.words.map((label) => ({ label, type: 'enum', info: rule.help }));
  if (typeof type === 'object') return type.flags.map((label) => ({ label, type: 'enum', info: type.help[label] }));
  const operand = operandOf(place);
  if (type === 'reference' || operand === 'structures') return structures(names);
  if (operand === 'events') {
    if (place.joiner === NARROWING_SIGN) return [...elements(place, names), ...structures(names)];
    return (
      place.vocabulary.mechanics?.events.map(({ name, help }) => ({ label: name, type: 'enum', info: help })) ?? []
    );
  }
  if (type === 'elements') return elements(place, names);
  if (type === 'name' || type === 'string') return [];
  return !rule || type === 'any' ? [...elements(place, names), ...functions()] : functions();
}

function functions(): Completion[] {
  return Object.entries(FUNCTIONS).map(([label, { example, help }]) => ({
    label,
    type: 'function',
    apply: `${label}(`,
    detail: example.slice(label.length),
    info: help,
  }));
}

/** Of those that match alike, the everyday ones come first. */
function elements({ vocabulary }: ScanState, { tiles }: Names): Completion[] {
  const common = new Set(vocabulary.defaultIds.map((element) => vocabulary.nameOf(element)));
  return [...vocabulary.names, ...tiles, EMPTY_NAME].map((label) => ({
    label,
    type: 'constant',
    boost: Number(common.has(label)),
  }));
}

function structures({ outlines }: Names): Completion[] {
  const all = outlines.flatMap((outline) => outline.structures);
  return unique(
    all.map(({ name, description, params }) => ({
      label: name,
      type: 'class',
      info: [description, ...params.map((param) => `$${param}`)].join(' ').trim() || undefined,
    })),
  );
}

function variables(text: string, { outlines }: Names): Completion[] {
  const params = outlines.flatMap((outline) => outline.params);
  const lets = [...text.replace(/\/\/.*/g, '').matchAll(/\blet[ \t]+(\w+)/gi)].map(([, name]) => `$${name}`);
  return unique([
    ...params.map((it) => ({ label: `$${it.name}`, type: 'variable', detail: it.default, info: it.description })),
    ...labelled('variable', lets),
    ...Object.entries(BUILT_INS).map(([name, info]) => ({ label: `$${name}`, type: 'variable', info })),
  ]);
}

function labelled(type: string, labels: readonly string[]): Completion[] {
  return labels.map((label) => ({ label, type }));
}

/** The first of a name hides the others. */
function unique(options: readonly Completion[]): Completion[] {
  return [...new Map(options.toReversed().map((option) => [option.label, option])).values()];
}
