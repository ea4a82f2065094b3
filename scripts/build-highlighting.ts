// Makes the TextMate grammar of structure files from the language's schema: a rule for each kind of block.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { GAMES } from '../dist/games/registry.js';
import { FUNCTIONS } from '../dist/graph/arithmetic.js';
import { CONDITION_KINDS } from '../dist/graph/condition-table.js';
import { CONTEXTS, type ContextName, type SettingRule } from '../dist/language/schema.js';

interface Rule {
  readonly name?: string;
  readonly include?: string;
  readonly match?: string;
  readonly captures?: Record<number, { name: string }>;
  readonly begin?: string;
  readonly beginCaptures?: Record<number, { name: string }>;
  readonly end?: string;
  readonly patterns?: readonly Rule[];
}

const NAME = String.raw`[\p{L}_](?:-?[\p{L}\p{M}\w])*`;
const ATTRIBUTE = String.raw`[A-Za-z][\w.]*`;
const [START, END] = [String.raw`(?<![\w@$-])`, String.raw`(?!-?\w)`];
const SETTING = 'keyword.other.setting';
const STRUCTURE = 'entity.name.type.structure';
const VOCABULARIES = GAMES.map(({ vocabulary }) => vocabulary);

const COMMENT = token('//.*', 'comment.line.double-slash');
const VALUES = [
  token('"""|"[^"]*"?', 'string.quoted.double'),
  token(String.raw`\$[\p{L}\p{M}\w]+`, 'variable.other'),
  token(String.raw`${anyOf(Object.keys(FUNCTIONS))}(?=\()`, 'support.function'),
  token(anyOf(['and', 'or']), 'keyword.operator.word'),
  token(String.raw`${START}[A-Z][A-Z\d_]+[lurdf]?${END}`, 'support.constant.element'),
  // So that no keyword or number is found inside a word.
  { match: NAME },
  token(String.raw`\d+(?:\.\d+)?%?`, 'constant.numeric'),
  token('[-+*/~|:<>=!^]', 'keyword.operator'),
];

const TEXTS = VOCABULARIES.flatMap(({ settings }) => settings.names.filter(settings.isText));
const MEASURES = VOCABULARIES.flatMap(({ measures }) => measures.map(({ name }) => name));
const ASSIGNMENT = token(String.raw`${ATTRIBUTE}(?=\s*=(?!=))`, SETTING);

/** The lines that have a form of their own. */
const LINES: Partial<Record<ContextName, readonly Rule[]>> = {
  cave: [...freeText(TEXTS), ASSIGNMENT],
  objects: [ASSIGNMENT],
  map: [token(String.raw`\|[^|]+\|`, 'string.unquoted.row')],
  set: [
    ...freeText(['Name', 'Author']),
    ASSIGNMENT,
    groups(String.raw`(?:^|(?<=\{))\s*(${NAME})${END}(?!\s*=)`, STRUCTURE),
    token(anyOf(['count', ...MEASURES]), SETTING),
  ],
  require: [
    token(anyOf([...CONDITION_KINDS.keys(), ...MEASURES]), SETTING),
    token(
      anyOf(VOCABULARIES.flatMap(({ mechanics }) => mechanics?.events.map(({ name }) => name) ?? [])),
      'constant.language',
    ),
  ],
};

export function writeHighlighting(path: string): void {
  const contexts = Object.keys(CONTEXTS) as ContextName[];
  const repository = {
    values: { patterns: VALUES },
    ...Object.fromEntries(contexts.map((context) => [context, { patterns: rulesIn(context) }])),
  };
  const grammar = { name: 'Cavewright', scopeName: 'source.cave', patterns: [{ include: '#file' }], repository };
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `${JSON.stringify(grammar)}\n`);
}

function rulesIn(context: ContextName): Rule[] {
  const { settings = {}, blocks = {}, named } = CONTEXTS[context];
  return [
    COMMENT,
    ...Object.entries(blocks).map(([name, inner]) => block(anyOf([name]), 'keyword.control.block', inner)),
    ...(named ? [block(START + NAME, STRUCTURE, named)] : []),
    ...settingRules(settings),
    ...(LINES[context] ?? []),
    { include: '#values' },
  ];
}

/** Its brace may stand on a later line, if its name has a line to itself. */
function block(name: string, scope: string, inner: ContextName): Rule {
  return {
    begin: String.raw`(${name})(?=\s*\{)|^\s*(${name})(?=\s*(?:$|//))`,
    beginCaptures: { 1: { name: `${scope}.cave` }, 2: { name: `${scope}.cave` } },
    end: String.raw`(?<=\})|(?=[^\s{/])`,
    patterns: [COMMENT, { begin: String.raw`\{`, end: String.raw`\}`, patterns: [{ include: `#${inner}` }] }],
  };
}

function settingRules(settings: Readonly<Record<string, SettingRule>>): Rule[] {
  const entries = Object.entries(settings);
  const flags = entries.flatMap(([, { takes }]) =>
    takes.flatMap((type) => (typeof type === 'string' ? [] : type.flags)),
  );
  // A name after a setting may be spelt as another setting is.
  const withName = entries.flatMap(([name, { takes }]) => {
    const scope = takes.length > 1 ? 'variable.other' : 'constant.language';
    if (takes[0] === 'name') return groups(String.raw`(${anyOf([name])})\s+(${NAME})`, SETTING, scope);
    if (takes[0] !== 'reference') return [];
    return groups(String.raw`(${anyOf([name])})\s+((?:[:^]|${NAME})+)`, SETTING, STRUCTURE);
  });
  return [
    ...withName,
    ...(entries.length > 0 ? [token(anyOf(Object.keys(settings)), SETTING)] : []),
    ...(flags.length > 0 ? [token(anyOf(flags), 'constant.language')] : []),
  ];
}

/** It runs to the end of its line, but for the last brace of a block that is written on one line. */
function freeText(names: readonly string[]): Rule[] {
  const start = String.raw`(${anyOf(names)})\s*=`;
  return [String.raw`^\s*${start}(.*)`, String.raw`${start}(.*?)(?=\}?\s*$)`].map((match) =>
    groups(match, SETTING, 'string.unquoted.text'),
  );
}

/** In any letter case. */
function anyOf(words: readonly string[]): string {
  const longestFirst = [...new Set(words)].sort((a, b) => b.length - a.length);
  return `${START}(?i:${longestFirst.map((word) => word.replace(/[*.]/g, '\\$&')).join('|')})${END}`;
}

function token(match: string, scope: string): Rule {
  return { match, name: `${scope}.cave` };
}

function groups(match: string, ...scopes: string[]): Rule {
  return { match, captures: Object.fromEntries(scopes.map((scope, index) => [index + 1, { name: `${scope}.cave` }])) };
}
