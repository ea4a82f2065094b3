import { expect, test } from 'vitest';
import { outlineOf } from '../../src/language/outline.js';

test('an outline has the comments directly above, and the names that come from outside', () => {
  const text = `// Dens,
// with guards.

// How many guards.\r
@param guards 1~3 // not this
// Nor this.

@param loot DIAMOND:3, BOULDER
// A walled
// room.
den {
  let row $top
  objects { Line=0 $row 9 $row $loot }
  relations { guard { count $guards  let kind FIREFLYl } }
}
guard { element $kind, SPACE:$calm }`;
  expect(outlineOf({ name: 'main', text })).toMatchObject({
    description: 'Dens, with guards.',
    params: [
      { name: 'guards', default: '1~3', description: 'How many guards.' },
      { name: 'loot', default: 'DIAMOND:3, BOULDER', description: '' },
    ],
    structures: [
      {
        name: 'den',
        description: 'A walled room.',
        params: ['loot', 'guards', 'calm', 'top'],
        range: { start: { line: 11 } },
      },
      { name: 'guard', description: '', params: ['kind', 'calm'] },
    ],
  });
});

test('half-typed text has an outline', () => {
  expect(outlineOf({ name: 'main', text: '@param n\na { relations { a { x $n' })).toMatchObject({
    description: '',
    params: [{ name: 'n', default: '' }],
    structures: [{ name: 'a', params: ['n'] }],
  });
});
