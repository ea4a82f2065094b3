// `npm run bench -- mend [STEP]`: mends the corpus's levels that are proved impossible, in every STEP-th cave.
// Each mend is written into its file's text and read back, and counts only if a replay then wins.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildCave } from '../dist/games/boulderdash/build.js';
import { type Cave, LEVELS } from '../dist/games/boulderdash/cave.js';
import { bdcff } from '../dist/games/boulderdash/formats/bdcff.js';
import { boulderdash as game } from '../dist/games/boulderdash/game.js';
import { mend } from '../dist/games/boulderdash/mending/mend.js';
import { proveImpossible } from '../dist/games/boulderdash/proofs/proofs.js';
import { isStale, verifyReplay } from '../dist/games/boulderdash/replay.js';
import { DEFAULT_BUDGET } from '../dist/games/engine.js';
import type { LevelMend } from '../dist/games/mending.js';
import { MendedFile } from '../dist/pipeline/files/mended-file.js';
import { corpusPath } from './corpus.js';
import { COUNT, report, reportFaults, TIME } from './figures.js';
import { cpuSeconds, median } from './measure.js';

const LAST_RESORTS = ['open-exit', 'exit-beside-inbox'];

interface Row extends LevelMend {
  readonly folder: string;
  readonly proof: string;
}

export function run([step = '1']: readonly string[]): void {
  const corpus = corpusPath();
  if (!corpus) return;
  if (!/^[1-9]\d*$/.test(step)) throw new Error(`the step must be a whole number of 1 or more, not ${step}`);
  const rows: Row[] = [];
  let [seen, harmed, seconds] = [0, 0, 0];
  const paths = readdirSync(corpus, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.bd'));
  for (const path of paths.sort()) {
    const bytes = readFileSync(join(corpus, path));
    const { caves } = bdcff.read(bytes, path).set;
    const results = caves.flatMap((cave, index) => {
      if (seen++ % Number(step) !== 0) return [];
      const proofs = LEVELS.map((level) => proveImpossible(buildCave(cave, level, 1))?.name ?? '');
      const levels = LEVELS.filter((level) => proofs[level - 1]);
      if (levels.length === 0) return [];
      const before = cpuSeconds();
      const mended = mend(cave, { levels, budget: DEFAULT_BUDGET });
      seconds += cpuSeconds() - before;
      for (const { level, verdict } of mended.levels.filter((it) => !isMended(it)))
        console.log(`  ${path}, cave ${index + 1}, level ${level} stays ${verdict}`);
      rows.push(...mended.levels.map((it) => ({ ...it, folder: path.split('/')[0], proof: proofs[it.level - 1] })));
      return { number: index + 1, ...mended };
    });
    if (results.length === 0) continue;
    const file = new MendedFile(bytes, { game, format: bdcff }, path);
    for (const result of results) {
      try {
        file.take(result);
      } catch (error) {
        console.log(`  ${path}, cave ${result.number} cannot be written: ${error}`);
      }
    }
    for (const [index, cave] of bdcff.read(file.bytes, path).set.caves.entries()) {
      const mended = results.find(({ number }) => number === index + 1)?.levels.filter(isMended) ?? [];
      const isSound = (level: number): boolean =>
        mended.some((it) => it.level === level)
          ? isWon(cave, level)
          : playOf(cave, level) === playOf(caves[index], level);
      harmed += LEVELS.filter((level) => !isSound(level)).length;
    }
  }
  for (const key of ['proof', 'folder'] as const) {
    for (const name of new Set(rows.map((row) => row[key])))
      console.log(`  ${name}: ${summaryOf(rows.filter((row) => row[key] === name))}`);
  }
  console.log(`  all: ${summaryOf(rows)}`);
  const warnings = rows.flatMap((row) => row.warnings.map(({ name }) => name));
  console.log(
    `  warnings: ${[...new Set(warnings)].map((name) => `${warnings.filter((it) => it === name).length} ${name}`).join(', ')}`,
  );
  report('mended', (100 * rows.filter(isMended).length) / rows.length, '%', COUNT);
  reportFaults('mends that lose when read back, and other levels that changed', harmed, 'levels');
  report('CPU time of mending', seconds, 's', TIME);
}

function isMended({ verdict }: LevelMend): boolean {
  return verdict === 'mended';
}

function isLastResort({ warnings }: LevelMend): boolean {
  return warnings.some(({ name }) => LAST_RESORTS.includes(name));
}

function isWon(cave: Cave, level: number): boolean {
  return cave.replays.some((it) => it.level === level && !isStale(it, cave) && verifyReplay(cave, it).won);
}

function playOf(cave: Cave, level: number): string {
  return JSON.stringify([game.caves.terms(cave, level), buildCave(cave, level, 1).grid.cells.join()]);
}

function summaryOf(rows: readonly Row[]): string {
  const mended = rows.filter(isMended);
  const spread = (what: string, values: readonly number[]): string[] =>
    values.length === 0
      ? []
      : [`${what} in ${values.length} (median ${Math.round(median(values))}, most ${Math.round(Math.max(...values))})`];
  const terms = mended.flatMap(({ changes }) => changes.filter((it) => it.kind !== 'cell'));
  const cells = mended.map(({ changes }) => changes.filter(({ kind }) => kind === 'cell').length).filter(Boolean);
  return [
    `${mended.length} of ${rows.length} mended, ${mended.filter(isLastResort).length} by a last resort`,
    `${mended.length - cells.length} by quota or time alone`,
    ...spread('cells', cells),
    // A quota that is counted from the map is given as 0 or less, so its cut has no share.
    ...spread(
      '% off the quota',
      terms.flatMap(({ kind, from, to }) => (kind === 'quota' && from > 0 ? 100 * (1 - to / from) : [])),
    ),
    ...spread(
      'seconds added',
      terms.flatMap(({ kind, from, to }) => (kind === 'time' ? to - from : [])),
    ),
  ].join('; ');
}
