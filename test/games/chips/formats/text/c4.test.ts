// Compares with the real c4.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, expect } from 'vitest';
import { dat } from '../../../../../src/games/chips/formats/dat.js';
import { text } from '../../../../../src/games/chips/formats/text/text.js';
import { runProgram, testWith } from '../../../../outside.js';
import { levels, read } from './sources.js';

const folder = mkdtempSync(join(tmpdir(), 'cavewright-c4-'));
afterAll(() => rmSync(folder, { recursive: true }));

function c4(from: string, input: string | Uint8Array, to: string) {
  writeFileSync(join(folder, 'input'), input);
  const { stdout, stderr } = runProgram('c4', [from, join(folder, 'input'), to, '-']);
  expect(stderr).toBe('');
  return stdout;
}

const datOf = (source: string) => Buffer.from(dat.write(read(source).set).bytes).toString('latin1');

testWith('c4', 'c4 reads our text to the same levels', () => {
  // c4 writes several fields in an order of chance, so each level keeps only its author.
  const caves = fc.sample(levels, { seed: 3, numRuns: 40 }).map((it) => ({ ...it, password: 'ABCD', fields: [] }));
  const set = { header: { ruleset: 'lynx' as const }, caves };
  expect(c4('-T', text.write(set).bytes, '-D')).toBe(Buffer.from(dat.write(set).bytes).toString('latin1'));
});

testWith('c4', 'random sources, and what c4 writes of them, give the bytes that c4 gives', () => {
  const cells = ['  ', '  ', '# ', '$$', '@ ', '@g', '[]', '^]', ' |', '_|', 'Gw', 'Kr', 'X '];
  const shared = fc.tuple(fc.constantFrom(...' gb*r+['), fc.constantFrom(...' gb*r+')).map((pair) => pair.join(''));
  const row = fc.array(fc.oneof(fc.constantFrom(...cells), shared), { maxLength: 4 }).map((it) => it.join(''));
  const map = fc
    .tuple(fc.nat(4), fc.nat(4), fc.array(row, { maxLength: 3 }))
    .map(([x, y, rows]) => [`map ${x} ${y}`, ...rows, 'end'].join('\n'));
  const lines = ['border #', ' TIME 007', 'chips 3', 'passwd QRST', 'hint "a \\"b\\" \\101"', 'name more'];
  const lists = ['creatures', 'traps', 'cloners 1 2>3 4,5 6 => 40 8;', 'creatures 1 2 3 4', '% remark'];
  const overlays = ['map 9 9\nb * gbr +\nand\nz z 1zA A\nend', 'map 9 9\ng Gs\ng+\nand\n2 Gs\n1\nand\n  0\nend'];
  const statement = fc.oneof(map, fc.constantFrom(...lines, ...lists, ...overlays));
  const sections = fc.sample(fc.array(statement, { maxLength: 5 }), { seed: 5, numRuns: 40 });
  const tiles =
    'tiles\nG\tghost\nK\tkey\nX\tblock + bom\ng\tbee e\nb\ttrap b\n*\tbear trap\nr\tclone b\n+\tcloner\nend';
  for (const ruleset of ['lynx', 'ms']) {
    const source = [`ruleset ${ruleset}`, tiles, ...sections.flatMap((it) => ['%%%', 'title T', ...it])].join('\n');
    const bytes = c4('-T', source, '-D');
    expect(datOf(source)).toBe(bytes);
    const rewritten = c4('-D', Buffer.from(bytes, 'latin1'), '-T');
    expect(datOf(rewritten)).toBe(c4('-T', rewritten, '-D'));
  }
});
