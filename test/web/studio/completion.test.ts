import { CompletionContext } from '@codemirror/autocomplete';
import { EditorState } from '@codemirror/state';
import { describe, expect, it } from 'vitest';
import { outlineOf } from '../../../src/language/outline.js';
import { complete } from '../../../src/web/studio/completion.js';
import { placeAfter } from '../../../src/web/studio/scanner.js';

const outlines = [outlineOf({ name: 'pieces', text: '@param guards 2\ntower { }' })];

function offered(doc: string) {
  const context = new CompletionContext(EditorState.create({ doc }), doc.length, true);
  return (
    complete(context, { outlines, tiles: ['LOG'], libraries: ['std/dens'] })?.options.map(({ label }) => label) ?? []
  );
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

describe('highlighting', () => {
  it.each([
    ['tower', 'structure'],
    ['a { SIZE_X', 'keyword'],
    ['a { element dirt', 'element'],
    ['a { flags CIRCLE', 'flag'],
    ['a { x 100%-2', 'number'],
    ['@cave { Name=a // b', 'string'],
    ['a { element nonsense', null],
  ])('ends %j in a %s', (text, token) => expect(placeAfter(text).token).toBe(token));
});
