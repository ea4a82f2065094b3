import { expect, test } from 'vitest';
import { draw } from '../../../src/graph/draw.js';
import { compile } from '../../../src/language/compile.js';
import { prepareGenerator, VOCABULARIES } from '../../../src/pipeline/generators/generator.js';

test.each([
  ['nothing', '5~50', 'BOULDER'],
  ['a setting', '[1~9, 10~19, 20~29]', 'BOULDER'],
  ['the map', '5~50', '[BOULDER, WALL]'],
])('where %s differs by level, each level is as if drawn alone', (_, value, element) => {
  const text = `@cave {\nDiamondValue=${value}\n}\nstart { size_x 12~20  size_y 8  element DIRT:8, ${element} }`;
  const source = { name: 'a.cave', text };
  const generator = prepareGenerator({ kind: 'structure', name: 'a', version: '1', source, imports: [], shaping: {} });
  const graph = compile(source, { vocabularies: VOCABULARIES, load: () => undefined });
  expect(generator.draft('s').design.drawings).toEqual([1, 2, 3, 4, 5].map((level) => draw(graph, 's', level)));
  const { mapRows } = generator.game.caves;
  for (const level of [1, 2, 5])
    expect(mapRows(generator.draft('s', level).cave, level)).toEqual(mapRows(generator.draft('s').cave, level));
});
