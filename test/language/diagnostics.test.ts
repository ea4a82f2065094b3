import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { examplesIn } from '../../scripts/docs/markdown.js';
import { InputError } from '../../src/diagnostics/diagnostics.js';
import { draw } from '../../src/graph/draw.js';
import { Rejection } from '../../src/graph/rejection.js';
import { faults, graphOf } from './helpers.js';

describe('one mistake gives one diagnostic', () => {
  // biome-ignore format: one row a line
  test.each([
    ['a { relations { towr { } } } tower { }', '1:17 «towr» unknown structure towr (did you mean tower?)'],
    ['a { relations { geode { } } }', '1:17 «geode» unknown structure geode (define it, or @import its file; `cavewright list` shows the bundled ones)'],
    ['a { element DIRT:3, BOLDER }', '1:21 «BOLDER» unknown element BOLDER (did you mean BOULDER?)'],
    ['a { element ROCK }', '1:13 «ROCK» unknown element ROCK (did you mean BOULDER?)'],
    ['a { objects { Point=0 0 exit } }', '1:25 «exit» unknown element exit (did you mean OUTBOX?)'],
    ['@require { needs GEM } a { }', '1:18 «GEM» unknown element GEM (did you mean DIAMOND?)'],
    ['@cave { InitialFill=SAND } a { }', expect.stringContaining('(did you mean DIRT?)')],
    ['@param rock WALL a { element rock }', '1:30 «rock» unknown element rock (did you mean $rock?)'],
    ['@cave { Time=90 } a { }', '1:9 «Time» unknown setting Time (did you mean CaveTime?)'],
    ['@cave { Nmae=Ur } a { }', '1:9 «Nmae» unknown setting Nmae (did you mean Name?)'],
    ['a { element DIRT:80%, SPACE }', expect.stringContaining('1:18 «80%» expected a number, found 80% (leave out the %: weights')],
    ['@param p 80% a { element DIRT:$p, SPACE }', expect.stringContaining('$p is a percentage (leave out the %')],
    ['a { flags RECT|OVERLAPP }', '1:16 «OVERLAPP» unknown flag OVERLAPP (did you mean OVERLAP?)'],
    ['a { flags RECT|CIRCLE }', '1:16 «CIRCLE» CIRCLE cannot go with RECT (keep one of them)'],
    ['a { sizex 4  size_y 3 }', '1:5 «sizex» unknown setting sizex (did you mean size_x?)'],
    ['a { constructor 4 }', expect.stringContaining('1:5 «constructor» unknown setting constructor')],
    ['a { relatoins { b { } } }', '1:5 «relatoins» unknown block relatoins (did you mean relations?)'],
    ['a { flags OVERLAP APART }', '1:19 «APART» unknown setting APART (APART is a flag: write it after flags, with | between several)'],
    ['a { element DIRT BOULDER }', '1:18 «BOULDER» unknown setting BOULDER (BOULDER is an element: write it as a value, with commas between several)'],
    ['start { room { x 1 } } room { }', '1:9 «room» unknown block room (to place it, write relations { room { … } })'],
    ['@cave { Name=Ur  CaveTime=90 }', 'warning 1:14 «Ur  CaveTime=90 » CaveTime= is part of the text of Name (give it a line of its own)'],
    ['@cave { CaveTime=90\n  Name=Ur }\na { }', '1:1 «@cave» the block @cave is never closed (Name takes the rest of its line as text, so put the } on the next)'],
    ['a { count 2 }', '1:5 «count» count cannot stand in a structure (it belongs in a relation or in @choose or in rewrite or in a stage)'],
    ['@parm n 2', '1:1 «@parm» unknown directive @parm (did you mean @param?)'],
    ['@game bolderdash', '1:7 «bolderdash» unknown game bolderdash (did you mean boulderdash?)'],
    ['@vary level', '1:7 «level» expected levels, found level (write for example: @vary levels)'],
    ['a { relations { b } } b { }', '1:17 «b» expected { after b (write b { })'],
    ['a { size_x }', '1:5 «size_x» size_x lacks a value (write for example: size_x 8~12)'],
    ['a { size_x 4x }', '1:12 «4x» expected a value, found 4x (write for example: size_x 8~12)'],
    ['a { x 4 5 }', '1:9 «5» expected nothing more after x, found 5 (write for example: x 10~75%)'],
    ['a { x 1.5 }', '1:7 «1.5» expected a whole number or a percentage, found 1.5'],
    ['a { x 99999999999 }', '1:7 «99999999999» this number is too large: the most is 4294967296'],
    ['a { element DIRT:0, WALL:0 }', '1:13 «DIRT:0, WALL:0» no member of this set has a weight above 0'],
    ['a { element DIRT  id_1 1 }', '1:19 «id_1» id_1 cannot go with element (keep one of them)'],
    ['a { x 1  x 2 }', 'warning 1:10 «x» x is given twice, and the last one counts'],
    [
      '@cave {\nCaveTime=90\nEffect=DIRTlookslikeeffect WALL\nEffect=EXPLOSIONeffect DIRT\ncavetime=20\n}\na { }',
      'warning 5:1 «cavetime» cavetime is given twice, and the last one counts',
    ],
    [
      '@cave {\nCaveTime=[90, 50]\nInitialFill=[DIRT, SPACE]\nDiamondValue=[5, 50]\n}\na { }',
      'warning 4:14 «[5, 50]» a cave has one DiamondValue for all its levels, so that of level 1 counts (give one value)',
    ],
    [
      '@param p $q\n@param q 5\na { }',
      '1:10 «$q» unknown parameter or variable $q (a parameter can use only those that are declared above it)',
    ],
    ['a { id_1 8~12 }', expect.stringContaining('warning 1:10 «8~12» the id 10 stands for no element')],
    ['# note\na { }', '1:1 «# note» cannot read "# note" (a comment starts with //)'],
    ['a { } }', '1:7 «}» this } closes nothing (remove it, or add the { that is missing before it)'],
    ['a { }\na { }', '2:1 «a» the structure a is defined twice'],
    ['@param n 1\n@param n 2', '2:8 «n» the parameter n is defined twice'],
    ['depth { }', '1:1 «depth» depth is a reserved word (choose another name)'],
    ['a { rewrite { } }', '1:5 «rewrite» this rewrite has no rule (write for example: "r| " -> "r|.")'],
    ['a { relations { b { } } }\nb { relations { a { } } }', '2:17 «a» a contains itself: a -> b -> a (remove one of these uses, or bound it with a setting such as depth 3)'],
    ['@param guards 2\na { x $gaurds }', '2:7 «$gaurds» unknown parameter or variable $gaurds (did you mean $guards?)'],
    ['a { let e WALL  x $e }', '1:19 «$e» expected a whole number or a percentage, but $e is an element'],
    ['start { let n $n }', '1:15 «$n» unknown parameter or variable $n (define it first, with let or @param)'],
    ['a { relations { b { } c { } } } b { let n 1  relations { c { } } }\nc { x $n }', expect.stringContaining('2:7 «$n» $n is not defined when this is placed through a')],
    ['a { objects { Lime=0 0 1 1 WALL } }', '1:15 «Lime» unknown object Lime (did you mean Line?)'],
    ['a { objects { Point=0 0 WAL } }', '1:25 «WAL» unknown element WAL (did you mean WALL?)'],
    ['@cave { Size=20 12 }', '1:9 «Size» Size cannot be set here (the size_x and size_y of the root give the size)'],
    ['@cave { CaveTme=20 }', expect.stringMatching(/^1:9 «CaveTme» .*did you mean CaveTime/)],
    ['@cave { CaveTime=soon }', expect.stringMatching(/^1:18 «soon» /)],
    ['@cave { CaveTime=10~50% }', expect.stringMatching(/^1:18 «10~50%» expected a number/)],
    ['a { paths { b { } } } b { }', '1:13 «b» the path b has no to (say where it leads, as in: to tower)'],
    ['a { relations { den { } } paths { den { to dem } } } den { }', '1:44 «dem» dem can never match: a places no dem (did you mean den?)'],
    ['a { relations { b { } } paths { c { to c } } } b { relations { c { } } } c { }', '1:40 «c» c can never match: a places no c (did you mean b:c?)'],
    ['a { paths { b { to ^b } } } b { }', '1:20 «^b» ^b can never match: it leads above the root'],
    ['a { relations { b { } } paths { b { from b  to b } } } b { }', expect.stringContaining('1:48 «b» this path can never match: it needs two of b')],
    ['a { size_x 2000000 }', '1:12 «2000000» over the limit of 512 cells along a side of the cave'],
    ['a { size_x [20, 30] }', '1:12 «[20, 30]» all levels of a cave have one size, so this cannot depend on the level'],
    ['a { relations { b { count 90000 } } }\nb { relations { c { count 90000 } } } c { }', '2:27 «90000» over the limit of 100,000 instances in one cave'],
    ['', '1:1 «» this file has no structure to draw (add one, such as: start { element DIRT })'],
    ['piece { x $row }', 'warning 1:11 «$row» $row is not defined in this file, so whatever places piece must define it (give it a default with @param row)'],
    ['a { map { } }', '1:5 «map» this map has no rows (write each like |w..w|)'],
    ['a { map { |ww| |w| } }', '1:16 «|w|» this row has 1 cell, but the first has 2 (fill the shorter with ?, which paints nothing)'],
    ['a { map { |w##| } }', '1:13 «#» the character "#" stands for no element (add legend { "#" WALL }, or another element)'],
    ['a { map { |ww } }', '1:11 «|ww» cannot read "|ww" (a line in a map looks like: |w..w|)'],
    ['a { legend { "ab" WALL } }', '1:14 «"ab"» expected one character, found "ab"'],
    ['@legend { "?" WALL }', '1:11 «"?"» "?" has a meaning of its own in a map (choose another character)'],
    ['a { legend { "#" WALL  "#" DIRT } }', '1:24 «"#"» the character "#" is defined twice'],
    ['a { symmetry z }', '1:14 «z» expected x or y, found z (write for example: symmetry x)'],
    ['a { automaton { } }', '1:5 «automaton» this automaton paints nothing (add for example: alive WALL  dead DIRT)'],
    ['a { automaton { alive WALL  born 5~9 } }', '1:36 «9» born is never above 8'],
    ['@param n 5~12\na { automaton { alive WALL  born $n } }', 'warning 2:34 «$n» born is never above 8, but $n can be 12'],
    ['@param n 1, 3\na { let m $n-1  relations { b { tile $m 2 } } } b { }', 'warning 2:38 «$m» tile is never below 1, but $m can be 0'],
    ['a { relations { b { let n 2 } b { let n 8 } } }\nb { automaton { alive WALL  born $n+1 } }', 'warning 2:34 «$n+1» born is never above 8, but $n+1 can be 9'],
    ['@param c [50%, 140%]\na { relations { b { chance $c } } } b { }', 'warning 2:28 «$c» expected 0% to 100%, but $c can be 140%'],
    ['a { x [1, 2, 3, 4, 5, 6] }', 'warning 1:23 «6» this entry is never used: a cave of this game has 5 levels (to pick one at random, leave out the brackets)'],
    ['@cave { Colors=Red,Blue,Green } a { }', '1:16 «Red,Blue,Green» commas pick one of several numbers or elements, and Red,Blue,Green holds neither (put spaces between the words of a value)'],
    ['@cave { InitialFill=DIRTT,SPACE } a { }', '1:21 «DIRTT» unknown element DIRTT (did you mean DIRT?)'],
    ['a { automaton { alive WALL  fill 45 } }', '1:34 «45» expected a percentage, found 45'],
    ['a { relations { b { chance 140% } } } b { }', '1:28 «140%» expected 0% to 100%, found 140%'],
    ['a { relations { b { tile 4 } } } b { }', '1:21 «tile 4» tile lacks a value (write for example: tile 4 3)'],
    ['a { relations { b { tile 4 0 } } } b { }', '1:28 «0» tile is never below 1'],
    ['a { relations { b { weight 2 } } } b { }', '1:21 «weight» weight cannot stand in a relation (it belongs in an alternative of @choose or in a part of split or in a door of connect or in a motif of repeat or in a structure of a stage or in a mechanism)'],
    ['a { relations { @choose { } } }', expect.stringContaining('1:17 «@choose» @choose has nothing to choose from')],
    ['a { relations { @chose { b { } } } } b { }', '1:17 «@chose» unknown directive @chose (did you mean @choose?)'],
    ['a { relations { @choose { cuont 2  b { } } } } b { }', '1:27 «cuont» unknown setting cuont (did you mean count?)'],
    ['a { relations { b { let wdith 2 } } } b { size_x $width } @param width 1', 'warning 1:25 «wdith» b does not take $wdith (did you mean width?)'],
    ['start { relations { b { let n 2  count $n } } } b { }', expect.stringContaining('1:40 «$n» unknown parameter or variable $n')],
    ['a { relations { b { reachable b } } } b { }', expect.stringContaining('1:21 «reachable» reachable needs the whole cave, so it works only in finish')],
    ['a { relations { b { away c 3 } c { } } } b { } c { }', '1:26 «c» c can never match: c is placed later (place it first, or move this into finish)'],
    ['a { finish { relations { b { } } } paths { b { to b } } } b { }', expect.stringContaining('1:51 «b» b can never match: b is placed later')],
    ['a { relations { b { } } paths { b { to b  at 50% dor } } } b { } door { }', '1:50 «dor» unknown structure dor (did you mean door?)'],
    ['a { finish { finish { } } }', '1:14 «finish» finish cannot stand in finish (it belongs in a structure)'],
    ['@import "gone"\na { relations { b { } } }', expect.stringContaining('1:9 «"gone"» cannot find the file "gone"')],
  ])('%s', (text, expected) => expect(faults(text)).toEqual([expected]));
});

describe('a block that is never closed is reported where it opens, and the rest is still read', () => {
  test.each([
    ['a {\n  x 1\n\nb {\n  y 1\n}', '1:1 «a»'],
    ['a {\n  relations {\n    b { count 2\n  }\n}\nb { }', '3:5 «b»'],
    ['a {\n  relations {\n    b { }\n  x 1\n}\nb { }', '2:3 «relations»'],
    ['a {\n  objects {\n    Point=1 1 WALL\n  relations { b { } }\n}\nb { }', '2:3 «objects»'],
    ['a {\nrelations {\nb {\n}\n}\nb {\n}', '1:1 «a»'],
    ['@cave {\n  Name=A\na { }', '1:1 «@cave»'],
  ])('%j', (text, place) => {
    const found = faults(`${text}\nlast { element WAL }`);
    expect(found).toEqual([expect.stringContaining(`${place} the block`), expect.stringContaining('element WAL')]);
  });
});

test('one run shows every mistake, in order, each with a caret', () => {
  expect(() => graphOf('start {\n  flags CIRCEL\n  relations { dne { } }\n}\nden { element WAL }')).toThrow(
    [
      'main:2:9: error: unknown flag CIRCEL',
      '    flags CIRCEL',
      '          ^^^^^^',
      '  hint: did you mean CIRCLE?',
    ].join('\n'),
  );
  expect(
    faults('a { flags CIRCEL  ?!\n relations { dne { } } }\nden { element WAL }').map((fault) => fault.split(' ')[0]),
  ).toEqual(['1:11', '1:19', '2:14', '3:15']);
});

test('a file needs one root to be drawn, but not to be checked', () => {
  expect(() => graphOf('a { } b { }')).toThrow('the root could be any of a, b');
  expect(() => graphOf('')).toThrow('no structure to draw');
  expect(() => graphOf('tower { }', { structure: 'towr' })).toThrow('did you mean tower?');
  expect(graphOf('a { } b { }', { structure: 'b' }).root.name).toBe('b');
  expect(faults('a { paths { b { to ^c } } } b { } d { }')).toEqual([]);
});

test('a bad --set names the parameter', () => {
  const set = (values: Record<string, string>) => faults('@param guards 2\na { x $guards }', { set: values });
  expect(set({ gaurds: '1' })).toEqual(['--set: unknown parameter gaurds (did you mean guards?)']);
  expect(set({ guards: '1~' })).toEqual([expect.stringContaining('cannot read "1~" as a value')]);
  expect(set({ guards: '' })).toEqual([expect.stringContaining('cannot read "" as a value')]);
  expect(set({ guards: 'many' })).toEqual(['1:1 «many» expected a number, found many']);
});

test('imports may not go round, clash or go on for ever', () => {
  expect(faults('@import "a"', { files: { a: '@import "b"', b: '@import "a"' } })).toEqual([
    expect.stringContaining('imports go round in a cycle: a -> b -> a'),
  ]);
  expect(faults('@import "a" @import "b"\ns { relations { x { } } }', { files: { a: 'x { }', b: 'x { }' } })).toEqual([
    expect.stringContaining('2:17 «x» more than one import defines x'),
  ]);
  expect(faults('@import "a"', { load: (_, from) => ({ name: `${from.name}a`, text: '@import "a"' }) })).toEqual([
    expect.stringContaining('over the limit of 256 imported files'),
  ]);
});

test('--structure with an imported name says how to place it', () => {
  expect(faults('@import "lib"', { structure: 'gem', files: { lib: 'gem { }' } })).toEqual([
    '--structure: main has no structure gem (an imported one cannot be the root, so place it: start { relations { gem { } } })',
  ]);
});

test('deep nesting is refused', () => {
  const chain = Array.from({ length: 2000 }, (_, n) => `s${n} { relations { s${n + 1} { } } }`).join('\n');
  for (const text of ['a { '.repeat(10_000), `${chain} s2000 { }`]) {
    expect(faults(text)).toEqual([expect.stringContaining('over the limit of 64 levels of nesting')]);
  }
});

const EXAMPLES = ['language', 'layouts']
  .flatMap((page) => examplesIn(readFileSync(`docs/${page}.md`, 'utf8')))
  .flatMap(({ language, text }) => (language === 'cave' ? text.replace(/@import "std\/colors.*/, '') : []))
  .filter((text) => !/@set|@import/.test(text));

test.each(EXAMPLES.map((_, index) => index))(
  'example %i, damaged, gives a cave, a rejection or a diagnostic',
  (index) => {
    const tokens = EXAMPLES[index].split(/(\s+|[{}=|,])/);
    const replacement = fc.constantFrom(
      ...tokens,
      '',
      '{',
      '}',
      '[',
      '~',
      '$',
      '"',
      '@',
      '^',
      ':',
      '-3',
      '0',
      '900',
      '.5',
    );
    const edits = fc.array(fc.tuple(fc.nat(tokens.length - 1), replacement), { minLength: 1, maxLength: 3 });
    const survives = (changes: [number, string][]) => {
      try {
        draw(graphOf(changes.reduce((all, [at, token]) => all.with(at, token), tokens).join('')), '1', 1);
        return true;
      } catch (error) {
        return error instanceof InputError || error instanceof Rejection;
      }
    };
    expect(fc.check(fc.property(edits, survives), { seed: 1, numRuns: 100 }).counterexample).toBeNull();
  },
);

test('an import may have entries for more levels than the game has', () => {
  expect(
    faults('@import "wide"\nstart { relations { b { } } }', { files: { wide: 'b { x [1, 2, 3, 4, 5, 6] }' } }),
  ).toEqual([]);
});
