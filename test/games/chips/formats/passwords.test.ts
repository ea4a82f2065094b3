import { expect, test } from 'vitest';
import { dat } from '../../../../src/games/chips/formats/dat.js';
import { packLevel } from '../../../../src/games/chips/formats/entry.js';
import { asPlayed } from '../../../../src/games/chips/formats/overrides.js';
import { encodePassword } from '../../../../src/games/chips/formats/strings.js';
import { text } from '../../../../src/games/chips/formats/text/text.js';
import { tws } from '../../../../src/games/chips/formats/tws.js';
import type { Level } from '../../../../src/games/chips/level.js';
import { writeEntries } from '../../../../src/games/writing.js';
import { corridor, walk } from './corridor.js';

const HEADER = { ruleset: 'lynx' as const };
const fresh = (more: Partial<Level> = {}) => packLevel(corridor({ number: undefined, solution: walk(), ...more }));
const stored = (more: Partial<Level> = {}) => packLevel(corridor({ solution: walk(), ...more }));
const joined = (more: Partial<Level> = {}) => ({ ...stored(more), isJoined: true });
const OTHER = expect.stringMatching(/^(?!ABCD|WXYZ)[A-Z]{4}$/);
const IN_A_FIELD = { password: 'WXYZ', fields: [{ id: 6, data: Uint8Array.from(encodePassword('ABCD')) }] };

test.each([
  ['new levels', [fresh(), fresh(), fresh({ password: 'WXYZ' }), fresh()], ['ABCD', OTHER, 'WXYZ', OTHER]],
  ['joined levels', [stored(), joined(), joined({ number: 7 })], ['ABCD', OTHER, OTHER]],
  ['a password in a further field', [stored(), joined(IN_A_FIELD)], ['ABCD', OTHER]],
])('%s get passwords of their own, and keep their solutions', (_, entries, expected) => {
  for (const format of [dat, text]) {
    const { bytes, losses } = writeEntries(format, HEADER, entries);
    const solutions = { name: 'set.tws', bytes: writeEntries(tws, HEADER, entries).bytes };
    const caves = tws.solutions?.attach(format.read(bytes, 'set').set, solutions).set.caves ?? [];
    const passwords = caves.map((level) => asPlayed(level).password);
    expect([passwords, new Set(passwords).size]).toEqual([expected, expected.length]);
    expect(caves.map(({ solution }) => solution)).toEqual(entries.map(() => walk()));
    expect(losses).toContainEqual(expect.stringMatching(/new passwords?, as/));
  }
});

test('a new password is not that of a later level', () => {
  const passwordsOf = (...entries: ReturnType<typeof fresh>[]) =>
    dat.read(writeEntries(dat, HEADER, entries).bytes, 'set').set.caves.map(({ password }) => password);
  const [, second] = passwordsOf(fresh(), fresh());
  expect(passwordsOf(fresh(), fresh(), fresh({ password: second })).indexOf(second)).toBe(2);
});

test("the levels of one file keep their author's passwords", () => {
  const { bytes, losses } = writeEntries(dat, HEADER, [stored(), stored({ number: 2 })]);
  expect([dat.read(bytes, 'set').set.caves.map(({ password }) => password), losses]).toEqual([['ABCD', 'ABCD'], []]);
});
