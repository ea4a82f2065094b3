import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bdcff } from '../dist/games/boulderdash/formats/bdcff.js';
import { corpusPath } from './corpus.js';
import { report } from './figures.js';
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
  report(`reading ${caves} caves in ${names.length} files`, cpuSeconds() - began, 'CPU-seconds', { under: 10 });
}
