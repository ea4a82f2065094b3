import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { TextEdit } from '../../../src/games/editing.js';
import { workbench } from '../../../src/games/kouriku/editing/editing.js';
import { store } from '../../../src/games/kouriku/editing/places.js';
import { kouriku } from '../../../src/games/kouriku/game.js';

const read = (text: string) => kouriku.formats[0].read(new TextEncoder().encode(text), 'mine.kouriku');
const file = (body: string) => `kouriku 1\n${body}`;
const applied = (text: string, edits: TextEdit[]) =>
  edits
    .toSorted((a, b) => b.from - a.from)
    .reduce((done, { from, to, insert }) => done.slice(0, from) + insert + done.slice(to), text);

describe('the starters', () => {
  it('are clean, and the level can be won', () => {
    const { set, warnings } = read(workbench.starter('.kouriku'));
    expect([...warnings, ...read(workbench.starter('.tiles')).warnings]).toEqual([]);
    expect(kouriku.engine.solve(set.caves[0], 1, workbench).moves?.length).toBeGreaterThan(3);
  });
});

describe('storing a solution', () => {
  it.each([
    ['Map {\n  @.E\n}', 'Map {\n  @.E\n}\nSolution: E'],
    ['Level {\n\tMap {\n@.E // a }\n} // b\n}', 'Level {\n\tMap {\n@.E // a }\n} // b\n\tSolution: E\n}'],
    ['Level { Map { @.E } }', 'Level { Map { @.E }\nSolution: E\n }'],
    ['Map { @.E } WallTile A { }', 'Map { @.E }\nSolution: E\n WallTile A { }'],
    ['solution : N, S w // old\nMap { @.E }', 'solution : E // old\nMap { @.E }'],
    ['Name: 😀\nMap { @.E }\nSolution: ""\n', 'Name: 😀\nMap { @.E }\nSolution: E\n'],
  ])('changes nothing else in %j', (before, after) => {
    const text = applied(file(before), store(file(before), new Map([[0, 'E']])));
    expect(text).toBe(file(after));
    expect(read(text).set.caves[0].solution).toBe('E');
  });

  it('finds each level of a world', () => {
    const text = file('Level { Map { @E } }\n\n// Level {\nLevel\n{ Map { E@ } }');
    expect(workbench.lines(text)).toEqual([2, 5]);
    const { caves } = read(applied(text, store(text, new Map([[1, 'W']])))).set;
    expect(caves.map(({ solution }) => solution)).toEqual([undefined, 'W']);
  });
});

describe('painting', () => {
  const text = file(`WallTile ICE { }
PlayTile LOG like BLOCK { Character: # }
Level {
  Legend { 😀 = HERO+STICKY }
  Map {
    😀..E
  }
}`);

  it('puts into the cell what each brush is called, also where its character is missing or taken', () => {
    const names = workbench.brushes(text, 0).map(({ name }) => name);
    expect(names).toEqual(expect.arrayContaining(['SNOW', 'WALL', 'ICE', 'LOG', 'HERO+STICKY']));
    for (const name of names) {
      const [{ cells, tiles }] = read(workbench.paint(text, 0, [{ x: 2, y: 0, brush: name }])).set.caves;
      const row = cells.map((stack) => stack.map((index) => tiles[index].name).join('+') || 'SNOW');
      expect(row).toEqual(['HERO+STICKY', 'SNOW', name, 'EXIT']);
    }
  });

  it('gives each new tile or stack of one stroke its own character', () => {
    const dabs = ['ICE', 'LOG+ICE'].map((brush, at) => ({ x: at + 1, y: 0, brush }));
    const { cells, tiles } = workbench.caveAt(workbench.paint(text, 0, dabs), 0);
    expect(cells.slice(1, 3).map((stack) => stack.map((index) => tiles[index].name).join('+'))).toEqual([
      'ICE',
      'LOG+ICE',
    ]);
  });

  it('leaves alone what lies outside the map', () => {
    expect(workbench.paint(text, 0, [{ x: 4, y: 0, brush: 'LOG' }])).toBe(text);
    expect(workbench.paint(text, 0, [{ x: 0, y: 1, brush: 'LOG' }])).toBe(text);
  });
});

describe('naming a level', () => {
  it.each([
    'Map { @E }',
    'Level { Map { @E } }',
    'Name: Old // why\nMap { @E }',
    'Level {\nname: "Old"\nMap { @E }\n}',
  ])('keeps the name as text in %j', (body) => {
    const [text, name] = [file(body), 'A } "b" // c'];
    const named = workbench.revise(text, 0, workbench.adjust(workbench.caveAt(text, 0), 'name', [name]));
    expect(read(named).set.caves).toEqual([{ ...read(text).set.caves[0], name }]);
  });
});

describe('completion', () => {
  const offered = (text: string) => workbench.suggest(text, text.length).map(({ label }) => label);

  it.each([
    ['', 'Level', 'Moveable'],
    ['Level {\n  ', 'Solution', 'World'],
    ['Level\n{\n  Map { @E }\n  ', 'Name', 'World'],
    ['PlayTile A {\n  ', 'Moveable', 'StopType'],
    ['WallTile A { ', 'StopType', 'Moveable'],
    ['WallTile A { StopType: ', 'sticky', 'yes'],
    ['PlayTile A {\n  Murderer: ', 'yes', 'sticky'],
    ['PlayTile log { }\nPlayTile B like ', 'LOG', 'Level'],
    ['WallTile A { Colour: teal }\nInactive: ', 'teal', 'HERO'],
    ['Legend {\n  h = HERO+', 'STICKY', 'Map'],
  ])('after %j offers %s, and not %s', (text, wanted, unwanted) => {
    expect(offered(text)).toContain(wanted);
    expect(offered(text)).not.toContain(unwanted);
  });

  it.each(['// ', 'Name: A ', 'Map {\n  ..', 'Solution: ', 'Legend {\n  '])('offers nothing in %j', (text) => {
    expect(offered(text)).toEqual([]);
  });
});

describe('highlighting', () => {
  it.each([
    ['Name: The Map', '', 'string'],
    ['PlayTile LOG', '', 'element'],
    ['  Moveable: yes', 'playtile', 'flag'],
    ['..Map', 'map', 'element'],
    ['@.E // a', 'map', 'comment'],
  ])('ends %j in %j with a %s', (line, context, kind) => {
    expect(workbench.scan(line, context).tokens.at(-1)?.kind).toBe(kind);
  });

  it('covers any line', () => {
    const pieces = fc.constantFrom('Map', 'Legend', 'Name', ...'{}:"\\/ .=a😀');
    const covers = fc.property(fc.array(pieces), (parts) => {
      const line = parts.join('');
      expect(workbench.scan(line, '').tokens.reduce((sum, { length }) => sum + length, 0)).toBe(line.length);
    });
    fc.assert(covers, { seed: 1 });
  });
});
