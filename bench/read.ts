import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bdcff } from '../dist/games/boulderdash/formats/bdcff.js';
import { corpusPath } from './corpus.js';
import { report, TIME } from './figures.js';
import { cpuSeconds } from './measure.js';

export function run(): void {
  const folder = corpusPath();
  if (!folder) return;
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.bd'));
  const began = cpuSeconds();
  const caves = names.reduce(
    (count, name) => count + bdcff.read(readFileSync(join(folder, name)), name).set.caves.length,
    0,
  );
  report('reading the corpus', cpuSeconds() - began, `CPU-seconds for ${caves} caves in ${names.length} files`, TIME);
}
