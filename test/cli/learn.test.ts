import { expect, test } from 'vitest';
import { caveOf, FIELD, fileOf, TWINS } from '../games/boulderdash/learning/originals.js';
import { jsonLines, workspace } from './cavewright.js';

const OLD = { 'old.bd': fileOf(caveOf(TWINS, 'Name=Twins'), caveOf(FIELD, 'Name=Field')) };
const mapsIn = (lines: string) => jsonLines(lines).map(({ map }) => map);

test('learn writes the generator that generate falls back on for a map', () => {
  const { run, printed, read } = workspace(OLD);
  const { stdout, stderr } = run('learn old.bd --cave 2 -o mine.cave --json');
  expect(jsonLines(stdout)).toEqual([
    {
      cave: 2,
      source: read('mine.cave'),
      credit: '"Field" by Ada Quarry',
      idea: 'Dig for diamonds.',
      findings: ['a ground of dirt, boulders and diamonds'],
    },
  ]);
  expect(stderr).toContain('Learnt from "Field" by Ada Quarry. Dig for diamonds.\n');
  expect(printed('learn old.bd --cave 2')).toBe(read('mine.cave'));

  const options = '-n 2 --seed 1 --jobs 1 --json';
  const maps = mapsIn(printed(`generate old.bd --cave 2 ${options} -o new.bd`));
  expect(maps).toEqual(mapsIn(printed(`generate mine.cave ${options}`)));
  expect(read('new.bd')).not.toMatch(/^Author=/m);
  const [, command] = /Remark=After "Field" by Ada Quarry\.\\nCavewright \S+: (.*)/.exec(read('new.bd')) ?? [];
  expect(printed(command)).toBe(`${maps[0].join('\n')}\n`);
  expect(run('verify new.bd').status).toBe(0);
});

test('a generator of your own that is in the way is kept', () => {
  const { run, read } = workspace({ ...OLD, 'mine.cave': '// mine\n' });
  expect(run('learn old.bd --cave 1 -o mine.cave').status).toBe(0);
  expect(read('mine.cave.bak')).toBe('// mine\n');
});

test.each([
  ['', 'old.bd has 2 caves: choose the one to learn from with --cave'],
  [' --cave 3', 'there is no cave 3: old.bd has 2'],
  [' --cave 1 -o old.bd', 'cannot write old.bd: it is the input'],
  [' --cave 1 -o new.bd', 'learn gives a structure file, not a file like new.bd'],
  [' --cave 1 -o - --json', '--json and -o - cannot both have standard output'],
])('learn old.bd%s is refused', (options, message) => {
  const { run, list, read } = workspace(OLD);
  expect(run(`learn old.bd${options}`)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
  expect([list(), read('old.bd')]).toEqual([['old.bd'], OLD['old.bd']]);
});

const ROWS = ['WWWWWWWWWWWW', 'WP..d......W', 'W.r..d....XW', 'W..d..r....W', 'W..........W', 'WWWWWWWWWWWW'];
const GREEDY = {
  'a.bd': fileOf(caveOf(ROWS)).replace(/(DiamondsRequired=.*\n)?\[map\]/, 'DiamondsRequired=30\n[map]'),
};

test('learn warns of a cave that cannot be won, and lowers its quota', () => {
  const { stdout, stderr } = workspace(GREEDY).run('learn a.bd');
  expect(stderr).toMatch(/warning: cave 1 cannot be won.*cavewright mend/s);
  expect(stdout).toContain('DiamondsRequired=3\n');
});

test('a @set that is given such a cave points to mend', () => {
  const { run } = workspace({ ...GREEDY, 'set.cave': '@set {\n "./a.bd"\n}' });
  expect(run('generate set.cave --jobs 1').stderr).toContain('; run `cavewright mend` on its file');
});
