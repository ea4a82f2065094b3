import { expect, test } from 'vitest';
import { buildCave } from '../../../../src/games/boulderdash/build.js';
import { type Cave, LEVELS, newHeader } from '../../../../src/games/boulderdash/cave.js';
import { bdcff } from '../../../../src/games/boulderdash/formats/bdcff.js';
import { prepareGenerator, storedDraft } from '../../../../src/pipeline/generators/generator.js';

const FILL = 'RandomFill=0 0 100% 100% -1 DIRT SPACE 90 BOULDER [40, 50] DIAMOND 9';
const DOORS = 'Point=2 2 INBOX\nPoint=30 18 OUTBOX\nLine=1 9 25 9 WALL';

test.each([
  ['a random ground', `start { objects {\n${FILL}\n${DOORS}\n} }`, 5],
  [
    'two of them',
    `start { objects {\n${FILL}\n${DOORS}\n} relations { a { } } }\na { flags OVERLAP  x 4  y 3  size_x 20  size_y 12  objects { ${FILL} } }`,
    10,
  ],
  ['a fill that erases', `start { objects {\n${FILL.replace('DIRT', 'EMPTY')}\n${DOORS}\n} }`, Infinity],
])('levels that vary %s are stored cell for cell, in at most so many objects', (_, text, most) => {
  const source = { name: 'a.cave', text: `@vary levels\n${text}` };
  const generator = prepareGenerator({ kind: 'structure', name: 'a', version: '1', source, imports: [], shaping: {} });
  const { cave: unstored, design } = generator.draft('s');
  const { bytes } = bdcff.write({ header: newHeader('a'), caves: [storedDraft(generator, 's') as Cave] });
  const [read] = bdcff.read(bytes, 'a.bd').set.caves;
  expect(LEVELS.map((level) => buildCave(read, level, 7).grid)).toEqual(design.drawings.map(({ grid }) => grid));
  expect(unstored).toMatchObject({ objects: [], levelMaps: design.drawings.map(({ grid }) => grid) });
  expect(read.objects.length).toBeLessThanOrEqual(most);
});
