// Every level of the corpus that is proved impossible is tried against its stored replays and against the solver.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildCave } from '../dist/games/boulderdash/build.js';
import { LEVELS } from '../dist/games/boulderdash/cave.js';
import { bdcff } from '../dist/games/boulderdash/formats/bdcff.js';
import { Level } from '../dist/games/boulderdash/level.js';
import { proveImpossible } from '../dist/games/boulderdash/proofs/proofs.js';
import { verifyReplay } from '../dist/games/boulderdash/replay.js';
import { solve } from '../dist/games/boulderdash/solver/solve.js';
import { corpusPath } from './corpus.js';
import { reportFaults } from './figures.js';

const BUDGET = 5000;

export function run(): void {
  const folder = corpusPath();
  if (!folder) return;
  const proofs = new Map<string, number>();
  let levels = 0;
  let refuted = 0;
  for (const file of readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.bd'),
  )) {
    bdcff.read(readFileSync(join(folder, file)), file).set.caves.forEach((cave, index) => {
      for (const level of LEVELS) {
        levels++;
        const start = buildCave(cave, level, 1);
        const proof = proveImpossible(start);
        if (!proof) continue;
        proofs.set(proof.name, (proofs.get(proof.name) ?? 0) + 1);
        const replayed = cave.replays.some((replay) => replay.level === level && verifyReplay(cave, replay).won);
        if (!replayed && !solve({ level: Level.of(start), goal: { kind: 'win' }, budget: BUDGET }).solution) continue;
        refuted++;
        console.log(`  ${file}, cave ${index + 1}, level ${level} was won, although ${proof.reason}`);
      }
    });
  }
  console.log(`proofs among ${levels} levels: ${[...proofs].map(([name, count]) => `${count} ${name}`).join(', ')}`);
  reportFaults('levels proved impossible and then won', refuted, 'levels');
}
