import { CompletionContext } from '@codemirror/autocomplete';
import { EditorState } from '@codemirror/state';
import { describe, expect, it } from 'vitest';
import { workbench } from '../../../src/games/kouriku/editing/editing.js';
import { outlineOf } from '../../../src/language/outline.js';
import { CONTEXTS } from '../../../src/language/schema.js';
import { manualGlossary } from '../../../src/node/server/manual.js';
import { complete, completeFormat } from '../../../src/web/studio/completion.js';
import { describedAt, withGlossary } from '../../../src/web/studio/descriptions.js';
import { unobtrusive } from '../../../src/web/studio/offers.js';
import { placeAfter } from '../../../src/web/studio/scanner.js';

const outlines = [outlineOf({ name: 'pieces', text: '@param guards 2\ntower { }\nhöhe-turm { }' })];

const glossary = manualGlossary();

function completerOf(doc: string) {
  const names = { outlines, tiles: ['LOG'], libraries: ['std/dens', 'std/dens-deep'] };
  const isLevel = doc.startsWith('kouriku');
  return withGlossary(
    (context) => (isLevel ? completeFormat(context, workbench) : complete(context, names)),
    () => glossary,
  );
}

function offered(doc: string, isAsked = true) {
  const context = new CompletionContext(EditorState.create({ doc }), doc.length, isAsked);
  return unobtrusive(completerOf(doc))(context)?.options.map(({ label }) => label) ?? [];
}

/** Of the last word. */
const described = (doc: string) => describedAt(EditorState.create({ doc }), doc.length - 1, completerOf(doc))?.info;

/** For each context of the schema, a text that ends inside it. */
function openings(
  context: keyof typeof CONTEXTS = 'file',
  text = '',
  found = new Map<keyof typeof CONTEXTS, string>(),
) {
  if (found.has(context)) return found;
  const { blocks = {}, named } = CONTEXTS[context];
  found.set(context, text);
  for (const [name, inner] of Object.entries(blocks)) openings(inner, `${text}${name} {\n`, found);
  return named ? openings(named, `${text}tower {\n`, found) : found;
}

describe('completion', () => {
  it.each([
    ['@', '@import', 'tower'],
    ['@import "s', 'std/dens', '@import'],
    ['a { si', 'size_x', 'count'],
    ['a { size_x 3~4  el', 'element', 'DIRT'],
    ['a { flags CIRCLE|O', 'OVERLAP', 'WALK'],
    ['a { element DIRT:3,\n  B', 'BOULDER', 'size_x'],
    ['a { symmetry x  r', 'relations', 'DIRT'],
    ['a { relations { t', 'tower', 'count'],
    ['a { relations { @choose { tower { w', 'weight', 'count'],
    ['a { relations { tower { } } p', 'paths', 'tower'],
    ['a { paths { b { flags A*|', 'WALK', 'OVERLAP'],
    ['a { paths { b { to ', 'tower', 'DIRT'],
    ['a { let row 3  x $', '$row', 'DIRT'],
    ['a { x 1~$g', '$guards', 'DIRT'],
    ['a { objects {\n Point=1 1 WALL\n L', 'Line', 'WALL'],
    ['a { objects { Point=1 1 W', 'WALL', 'Line'],
    ['a { map {\n |{.|\n }\n s', 'size_x', '@import'],
    ['a { automaton { keep ', 'largest', 'DIRT'],
    ['a { size_x $width / 2 - m', 'min', 'map'],
    ['a { size_x max($width*2, 3)  m', 'map', 'min'],
    ['a { min_size $a-1 m', 'min', 'map'],
    ['a { when $index >= 2 and n', 'not', 'size_x'],
    ['a { when $index != 2 or not($upright)  s', 'size_x', 'not'],
    ['a { x $wi', '$width', 'DIRT'],
    ['a { split { columns 3  t', 'tower', 'size_x'],
    ['a { connect { plan ', 'hub', 'DIRT'],
    ['@require { danger 10%~  needs FIREFLY  d', 'diamonds', 'DIRT'],
    ['@require { o', 'order', 'DIRT'],
    ['@require { order took, m', 'milled', 'MAGICWALL'],
    ['@require { order blasted:W', 'WALL', 'milled'],
    ['@require { visits t', 'tower', 'DIRT'],
    ['a { rewrite { "r| " -> "r|.":2  flags ', 'ALL', 'OVERLAP'],
    ['a { rewrite { "a" -> "b"  flags ALL  "b" -> "c"  c', 'count', 'ALL'],
    ['a { paths { b { to :tower  f', 'from', 'tower'],
    ['@game chips\na { element B', 'BUG_NORTH', 'BOULDER'],
    ['@game chips\na { element BLOCK+I', 'ICE', 'size_x'],
    ['@game chips\na { w', 'wires', 'WALL'],
    ['@game chips\na { wires { f', 'from', 'size_x'],
    ['@game chips\na { wires { from a to ', 'tower', 'TRAP'],
    ['@cave {\n  Name=Dens\n  Dia', 'DiamondValue', 'Size'],
    ['@game chips\n@cave {\n  P', 'Password', 'DiamondValue'],
    ['@game kouriku\na { element L', 'LOG', 'DIRT'],
    ['@require {\n  m', 'moves', 'DIRT'],
    ['@cave {\n  Name=Dens\n  InitialFill=', 'SPACE', 'size_x'],
  ])('after %j offers %s, and not %s', (text, wanted, unwanted) => {
    expect(offered(text)).toContain(wanted);
    expect(offered(text)).not.toContain(unwanted);
  });

  it.each(['// a', '@cave {\n  Name=Deep d'])('offers nothing in %j', (text) => expect(offered(text)).toEqual([]));
});

describe('a list that nobody asked for', () => {
  it.each([
    'a { element DIRT',
    'a { element dirt',
    'a { element FIREFLY',
    'a { flags CIRCLE|OVERLAP',
    'a { paths { b { to',
    'a { paths { b { to twr',
    'a { let row 1  let rows 2  x $row',
    'a { objects { CopyPaste=1 1 2 2 3 3 mirror flip',
    '@import "std/dens',
    'cave',
    '@cave {\n  Intermission=true',
    '@cave {\n  Colors=Black Orange Red',
    '@game chips\n@cave {\n  Password=BLOC',
    'kouriku 1\nPlayTile A {\n  Movement: E',
    'kouriku 1\nLegend { a = WALL',
  ])('stays shut after %j', (text) => expect(offered(text, false)).toEqual([]));

  it.each([
    ['a { element DIR', 'DIRT'],
    ['a { element KEY', 'KEY1'],
    ['a { relations { höhe-t', 'höhe-turm'],
    ['@import "den', 'std/dens'],
    ['@cave {\n  Requ', 'DiamondsRequired'],
    ['@cave {\n  InitialFill=SP', 'SPACE'],
    ['@cave {\n  AmoebaProperties.imm', 'AmoebaProperties.immediately'],
    ['kouriku 1\nLev', 'Level'],
  ])('opens after %j with %s', (text, wanted) => expect(offered(text, false)).toContain(wanted));
});

describe('descriptions', () => {
  it.each([...openings()])('every keyword and flag of %s is offered, coloured and described', (context, opening) => {
    const { settings = {}, blocks = {} } = CONTEXTS[context];
    const check = (before: string, word: string, token: string, help: string) => {
      const text = before + word;
      expect([placeAfter(text).token, described(text)], text).toEqual([token, help]);
      expect(offered(before)).toContain(word);
    };
    expect(placeAfter(opening).place.contexts.at(-1)).toBe(context);
    for (const [name, inner] of Object.entries(blocks)) check(opening, name, 'keyword', CONTEXTS[inner].help);
    for (const [name, { takes, help }] of Object.entries(settings)) {
      const [type] = takes;
      check(opening, name, 'keyword', help);
      if (typeof type === 'object')
        for (const flag of type.flags) check(`${opening}${name} `, flag, 'flag', type.help[flag]);
    }
  });

  it.each([
    ['@cave {\n  DiamondValue', /points per diamond/],
    ['a { objects {\n  Raster', /lattice/],
    ['@require {\n  moves', /frames/],
    ['@game chips\n@require {\n  moves', /Chip/],
    ['@game chips\n@cave {\n  Name', /title/],
    ['a { x 2+max', /greatest/],
    ['a { x 2*$width', /width of the box/],
    ['kouriku 1\nPlayTile A {\n  Murderer', /kills/],
  ])('are found for %j', (text, meaning) => expect(described(text)).toMatch(meaning));

  it.each(['// size_x', 'a { element DIRT', '@cave {\n  Name=CaveTime'])('say nothing of %j', (text) =>
    expect(described(text)).toBeUndefined(),
  );
});

describe('highlighting', () => {
  it.each([
    ['tower', 'structure'],
    ['a { SIZE_X', 'keyword'],
    ['a { element dirt', 'element'],
    ['a { flags CIRCLE', 'flag'],
    ['a { x 100%-2', 'number'],
    ['a { when $index < 2 and', 'keyword'],
    ['a { x (1+2)*$a', 'variable'],
    ['a { rewrite { "r| " -> "r|."', 'string'],
    ['a { relations { höhe-turm', 'structure'],
    ['@cave { Name=a // b', 'string'],
    ['a { element nonsense', null],
  ])('ends %j in a %s', (text, token) => expect(placeAfter(text).token).toBe(token));
});
