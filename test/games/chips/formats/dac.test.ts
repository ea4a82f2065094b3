import { expect, test } from 'vitest';
import { dac } from '../../../../src/games/chips/formats/dac.js';
import { dat } from '../../../../src/games/chips/formats/dat.js';
import { writeEntries } from '../../../../src/games/writing.js';
import { corridor, datOf } from './corridor.js';

const beside = (name: string) => (name === 'a.dat' ? { name, bytes: datOf(corridor({ ruleset: 'ms' })) } : undefined);
const read = (text: string, encoding: BufferEncoding = 'utf8') =>
  dac.read(Buffer.from(text, encoding), 'a.dac', beside);

test.each(['utf8', 'utf16le'] as const)('a file in %s, as an editor saves it, overrides the ruleset', (encoding) => {
  const text = '\uFEFFfile = a.dat \r\n\r\n# mine\r\nRuleset=LYNX';
  expect(read(text, encoding)).toEqual({
    set: { header: { ruleset: 'lynx', comments: [' mine'] }, caves: [corridor()] },
    warnings: [],
  });
});

test('the other settings go on to a .dac file, and are a loss in a .dat file', () => {
  const { set } = read('file=a.dat\nlastlevel=1\n');
  const { bytes } = writeEntries(dac, set.header, [], { name: 'my set.dac' });
  expect(Buffer.from(bytes).toString()).toBe('file=my_set.dat\nruleset=ms\nlastlevel=1\n');
  expect(dat.write(set).losses).toEqual(['the setting lastlevel=1 is not kept: only a .dac file holds it']);
});

test('comments go on to a .dac file', () => {
  const { bytes } = writeEntries(dac, read('# mine\nfile=a.dat\n #\n').set.header, [], { name: 'b.dac' });
  expect(Buffer.from(bytes).toString()).toBe('file=b.dat\nruleset=ms\n# mine\n#\n');
});

test.each([
  ['', 'Beside'],
  ['fileinsetsdir=y', 'Beside'],
  ['fileinsetsdir=n', 'In data'],
])('with %j the levels are those called %j, and nothing is lost in a .dat file', (line, title) => {
  const both = (name: string) => ({ name, bytes: datOf(corridor({ title: name === 'a.dat' ? 'Beside' : 'In data' })) });
  const { set, warnings } = dac.read(Buffer.from(`file=a.dat\n${line}\nruleset=lynx\n`), 'a.dat-lynx.dac', both);
  expect([set.caves[0].title, warnings, dat.write(set).losses]).toEqual([title, [], []]);
});

test.each([
  ['file=b.dat', 'a.dac:1:6: error: there is no b.dat beside a.dac'],
  ['file=a.dat\r\nruleset = atari', 'a.dac:2:11: error: ruleset must be lynx or ms'],
  ['file=a.dat\nlastlevel=0', "a.dac:2:11: error: lastlevel must be a level's number"],
  [
    'file=a.dat\n rulset=ms',
    'a.dac:2:2: error: unknown setting rulset\n   rulset=ms\n   ^^^^^^\n  hint: did you mean ruleset?',
  ],
  ['file=a.dat\nlynx', 'a.dac:2:1: error: expected a setting, such as ruleset=lynx'],
  ['file=', "a.dac:1:6: error: file must be a file's name"],
  ['', 'a.dac names no levels'],
])('%j is a mistake', (text, message) => {
  expect(() => read(text)).toThrow(message);
});
