import { expect, test } from 'vitest';
import type { Cave } from '../../../src/games/boulderdash/cave.js';
import { contrastOf } from '../../../src/games/boulderdash/color-schemes.js';
import { boulderdash as game } from '../../../src/games/boulderdash/game.js';
import { writeEntries } from '../../../src/games/writing.js';
import type { Proven } from '../../../src/pipeline/candidates/trial.js';
import { enrol } from '../../../src/pipeline/collecting/collect.js';
import { outcomesOf } from '../../games/boulderdash/making/helpers.js';

const [format] = game.formats;

/** One cave over and over, as it is read back from the file. */
async function setOf(lines: string, count: number) {
  const text = `@cave {\n${lines}\n}\n@require { moves 1~ }\nstart { size_x 12  size_y 8  element DIRT }`;
  const [cave] = outcomesOf(text, 1) as Proven[];
  async function* copies() {
    for (let index = 0; index < count; index++) yield { ...cave, seed: String(index) };
  }
  const entries = [];
  for await (const { entry } of enrol(copies(), { game, format })) entries.push(entry);
  return format.read(writeEntries(format, game.sets.newHeader('Set'), entries).bytes, 'set.bd').set.caves as Cave[];
}

test('a name is numbered only once its alternatives have run out', async () => {
  const names = (await setOf('Name=(Deep|Cold|Old) (Dens|Lairs|Pits|)', 13)).map(({ name }) => name);
  expect(new Set(names).size).toBe(13);
  expect(names.map((name) => /\d/.test(name))).toEqual([...Array(12).fill(false), true]);
});

test('neighbours share no word but small ones', async () => {
  const caves = await setOf("Name=The (Deep|Cold|Old|Miller's|Red) (Dens|Lairs|Pits|Den|Millers)", 10);
  const words = caves.map(({ name }) => name.replace(/'?s\b/g, '').split(' ').slice(1));
  expect(words.slice(1).flatMap((own, index) => own.filter((word) => words[index].includes(word)))).toEqual([]);
});

test('neighbours differ in hue, and 20 caves have 20 schemes', async () => {
  const colors = (await setOf('', 60)).map((cave) => cave.colors);
  expect(Math.min(...colors.slice(1).map((own, index) => contrastOf(own, colors[index])))).toBeGreaterThan(45);
  expect(new Set(colors.slice(0, 20).map(String)).size).toBe(20);
});

test('colours that the generator fixes stay', async () => {
  const caves = await setOf('Colors=Red Green Blue', 2);
  expect(caves.map(({ colors }) => colors[2])).toEqual(['Red', 'Red']);
});
