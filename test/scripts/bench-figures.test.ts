import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { COUNT, MEMORY, report, reportFaults, SPEED, startBenchmark, TIME } from '../../bench/figures.js';

const folder = mkdtempSync(join(tmpdir(), 'figures-'));
const file = join(folder, 'recorded.json');
afterAll(() => rmSync(folder, { recursive: true }));

/** What a benchmark prints, and its exit status. */
function outcome(mode: 'compare' | 'record' | 'show', run: () => void) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  startBenchmark({ file, benchmark: 'demo', mode });
  run();
  const result = [...log.mock.calls.flat(), process.exitCode ?? 0];
  log.mockRestore();
  process.exitCode = undefined;
  return result;
}

test.each([
  [190, TIME, 0],
  [210, TIME, 1],
  [10, TIME, 0],
  [55, SPEED, 0],
  [45, SPEED, 1],
  [130, MEMORY, 1],
  [96, COUNT, 0],
  [94, COUNT, 1],
])('%i against a recorded 100, with %j, exits %i', (value, tolerance, status) => {
  writeFileSync(file, '{ "demo": { "job": 100 } }');
  expect(outcome('compare', () => report('job', value, 'units', tolerance))).toEqual([
    `job: ${value} units (recorded: 100${status ? '; WORSE' : ''})`,
    status,
  ]);
});

test('recording keeps other figures, and tells indented labels apart', () => {
  writeFileSync(file, '{ "demo": { "old": 1 } }');
  const peaks = (first: number, second: number) => () => {
    report('small', 1, 's');
    report('  peak', first, 'MB', MEMORY);
    report('large', 1, 's');
    report('  peak', second, 'MB', MEMORY);
  };
  expect(outcome('compare', peaks(100, 300))).toContain('  peak: 300 MB (not recorded)');
  outcome('record', peaks(100, 300));
  expect(outcome('compare', peaks(100, 300)).at(-1)).toBe(0);
  expect(outcome('compare', peaks(300, 300)).at(-1)).toBe(1);
  expect(outcome('compare', () => report('old', 3, 's', TIME)).at(-1)).toBe(1);
});

test('a fault fails a run that compares nothing else', () => {
  expect(outcome('show', () => reportFaults('shortcuts', 1, 'found'))).toEqual(['shortcuts: 1 found (FAULT)', 1]);
});
