import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import oniguruma from 'vscode-oniguruma';
import textmate from 'vscode-textmate';
import { CONTEXTS } from '../../dist/language/schema.js';

const read = (path: string) => readFileSync(join('editors/vscode', path), 'utf8');
const { languages, grammars } = JSON.parse(read('package.json')).contributes;

await oniguruma.loadWASM(readFileSync('node_modules/vscode-oniguruma/release/onig.wasm'));
const registry = new textmate.Registry({
  onigLib: Promise.resolve(oniguruma),
  loadGrammar: async () => textmate.parseRawGrammar(read(grammars[0].path), grammars[0].path),
});
const grammar = (await registry.loadGrammar(grammars[0].scopeName)) ?? expect.unreachable();

/** Each token that has a scope, as `text=scope` with the scope's last part, and how many blocks are left open. */
function tokenize(text: string) {
  let stack = textmate.INITIAL;
  const tokens = text.split('\n').flatMap((line) => {
    const result = grammar.tokenizeLine(line, stack);
    stack = result.ruleStack;
    return result.tokens
      .filter(({ scopes }) => scopes.length > 1 && !scopes.includes('keyword.operator.cave'))
      .map(({ startIndex, endIndex, scopes }) => `${line.slice(startIndex, endIndex)}=${scopes[1].split('.').at(-2)}`);
  });
  return { tokens: tokens.join(' '), open: stack.depth - 1 };
}

test('the extension gives .cave files the grammar, and their comments', () => {
  expect(languages).toMatchObject([{ id: grammars[0].language, extensions: ['.cave'] }]);
  expect(JSON.parse(read(languages[0].configuration)).comments.lineComment).toBe('//');
});

test.each([
  ['@game chips // a } b', '@game=setting chips=language // a } b=double-slash'],
  ['@param count 1~3', '@param=setting count=other 1=numeric 3=numeric'],
  ['room-2 { SIZE_X max($n, 50%) }', 'room-2=structure SIZE_X=setting max=function $n=other 50%=numeric'],
  ['a { element DIRT:3, FIREFLYl }', 'a=structure element=setting DIRT=element 3=numeric FIREFLYl=element'],
  ['a { flags CIRCLE|BORDER }', 'a=structure flags=setting CIRCLE=language BORDER=language'],
  [
    'a { paths { map { to x  flags A* } } }',
    'a=structure paths=block map=structure to=setting x=structure flags=setting A*=language',
  ],
  ['a // b\n{\n  map\n  {\n |w}//"|\n }\n}', 'a=structure // b=double-slash map=block |w}//"|=row'],
  ['a { born 3  automaton { born 3 } }', 'a=structure 3=numeric automaton=block born=setting 3=numeric'],
  ['a { objects { Line=0 1 WALL } }', 'a=structure objects=block Line=setting 0=numeric 1=numeric WALL=element'],
  ['@cave {\n Name=A // b }\n CaveTime=9\n}', '@cave=block Name=setting A // b }=text CaveTime=setting 9=numeric'],
  ['@cave { Name=A }', '@cave=block Name=setting A =text'],
  ['@legend { """ WALL "}" DIRT }', '@legend=block """=double WALL=element "}"=double DIRT=element'],
  ['@require { moves 9~  needs KEY1 }', '@require=block moves=setting 9=numeric needs=setting KEY1=element'],
  ['@set {\n dens count 2 guards=3\n}', '@set=block dens=structure count=setting 2=numeric guards=setting 3=numeric'],
])('%j', (text, tokens) => expect(tokenize(text)).toEqual({ tokens, open: 0 }));

test('each setting of the schema is a keyword in its block', () => {
  const openings = new Map([['file', '']]);
  for (const [context, opening] of openings) {
    const { settings = {}, blocks = {}, named } = CONTEXTS[context as keyof typeof CONTEXTS];
    for (const [name, inner] of Object.entries({ ...blocks, ...(named && { mine: named }) })) {
      if (!openings.has(inner)) openings.set(inner, `${opening}${name} { `);
    }
    for (const [name, { example }] of Object.entries(settings)) {
      expect(tokenize(`${opening}${name} ${example}`).tokens.split(' ')).toContain(`${name}=setting`);
    }
  }
  expect([...openings.keys()].sort()).toEqual(Object.keys(CONTEXTS).sort());
});

test('no bundled generator leaves a block open', () => {
  const isOpen = (name: string) => tokenize(readFileSync(`generators/${name}`, 'utf8')).open > 0;
  expect(readdirSync('generators').filter(isOpen)).toEqual([]);
});
