// Checks drawing and play against results measured with GDash: NAME.draw.jsonl and NAME.play.jsonl beside NAME.bd.
// A folder of Chip's Challenge packs is checked against c4, Tile World and the solutions in it.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import type { Cave } from '../dist/games/boulderdash/cave.js';
import { bdcff } from '../dist/games/boulderdash/formats/bdcff.js';
import { chipsChecks } from './conformance/chips/checks.js';
import { checkFlattened, convert } from './conformance/convert.js';
import { checkDraw, type DrawLine } from './conformance/draw.js';
import { checkPlay, type PlayLine } from './conformance/play.js';

const CAVE_FILE = /\.bd$/i;

const program = new Command('npm run conformance --')
  .description("Checks every line of the results that lie beside BDCFF files, and packs of Chip's Challenge.")
  .argument('<path...>', 'folders, or single .bd files')
  .option('--converted', 'write and re-read each set first, and check that flattening keeps its cells')
  .parse();
const { converted } = program.opts<{ converted?: boolean }>();
let passed = 0;
let failed = 0;

for (const file of program.args.flatMap(caveFiles)) checkFile(file);
for (const folder of program.args.filter((path) => statSync(path).isDirectory())) {
  for (const [name, check] of chipsChecks(folder)) count(name, attempt(check));
}
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed > 0 || passed === 0 ? 1 : 0;

function caveFiles(path: string): string[] {
  if (!existsSync(path)) program.error(`error: ${path} does not exist`);
  if (!statSync(path).isDirectory()) {
    return CAVE_FILE.test(path) ? [path] : program.error(`error: ${path} is neither a folder nor a .bd file`);
  }
  // Results whose set is missing must fail, not be passed over.
  const names = readdirSync(path);
  const sets = names.filter((name) => CAVE_FILE.test(name));
  const stems = new Set(sets.map((name) => name.replace(CAVE_FILE, '')));
  const orphans = names
    .flatMap((name) => /^(.*)\.(?:draw|play)\.jsonl$/.exec(name)?.[1] ?? [])
    .filter((stem) => !stems.has(stem));
  return [...new Set([...sets, ...orphans.map((stem) => `${stem}.bd`)])].sort().map((name) => join(path, name));
}

function checkFile(file: string): void {
  const caves = attempt(() => {
    const { set } = bdcff.read(readFileSync(file), file);
    return (converted ? convert(set) : set).caves;
  });
  checkLines<DrawLine>(file.replace(CAVE_FILE, '.draw.jsonl'), caves, (cave, line) => {
    return checkDraw(cave, line) ?? (converted ? checkFlattened(cave, line) : undefined);
  });
  checkLines<PlayLine>(file.replace(CAVE_FILE, '.play.jsonl'), caves, checkPlay);
}

/** `caves` is a message if the set could not be read. `check` gives the first difference, if there is one. */
function checkLines<Line extends { readonly cave: number }>(
  file: string,
  caves: readonly Cave[] | string,
  check: (cave: Cave, line: Line) => string | undefined,
): void {
  if (!existsSync(file)) return;
  for (const [index, text] of readFileSync(file, 'utf8').split('\n').entries()) {
    if (text.trim() === '') continue;
    const difference = attempt(() => {
      if (typeof caves === 'string') return caves;
      const line: Line = JSON.parse(text);
      const cave = caves[line.cave - 1];
      const found = cave ? check(cave, line) : 'the set has no such cave';
      return found && `cave ${line.cave}: ${found}`;
    });
    count(`${file}:${index + 1}`, difference);
  }
}

function count(place: string, difference: string | undefined): void {
  if (difference) console.log(`${place}: ${difference}`);
  if (difference) failed++;
  else passed++;
}

/** The result, or the first line of what was thrown. */
function attempt<Result>(action: () => Result): Result | string {
  try {
    return action();
  } catch (error) {
    return String(error).split('\n')[0];
  }
}
