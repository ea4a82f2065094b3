// The linter's rule against circles overlooks imports of types, which tie files together for a reader just as well.
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

/** `texts` holds the source of each file by its path. */
function circlesIn(texts: ReadonlyMap<string, string>): string[][] {
  const circles: string[][] = [];
  const done = new Set<string>();
  const visit = (file: string, trail: string[]) => {
    if (trail.includes(file)) circles.push(trail.slice(trail.indexOf(file)));
    else if (!done.has(file)) {
      const imports = (texts.get(file) ?? '').matchAll(/(?:from |import\(?\s*)['"](\.[^'"]*)\.js['"]/g);
      for (const [, path] of imports) visit(posix.join(posix.dirname(file), `${path}.ts`), [...trail, file]);
      done.add(file);
    }
  };
  for (const file of texts.keys()) visit(file, []);
  return circles;
}

test('a circle is found through every form of import', () => {
  const texts = {
    'a.ts': "import type { B } from './deep/b.js';",
    'deep/b.ts': "export * from '../c.js';",
    'c.ts': "await import('./d.js');",
    'd.ts': "import './a.js';",
    'outside.ts': "import { a } from './a.js';",
  };
  expect(circlesIn(new Map(Object.entries(texts)))).toEqual([['a.ts', 'deep/b.ts', 'c.ts', 'd.ts']]);
});

test('no files of src import each other in a circle', () => {
  const files = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.ts'))
    .map((name) => `src/${name.replaceAll('\\', '/')}`);
  expect(files).toContain('src/graph/instance.ts');
  const circles = circlesIn(new Map(files.map((file) => [file, readFileSync(file, 'utf8')])));
  expect(circles).toEqual([]);
});
