// `npm run bench -- missions [CAVES [HUNTED]]`: how varied and how quick `quest` is, and whether a long search finds a
// shortcut in the first HUNTED of its caves.
import { openPlan } from '../dist/cli/options/open-plan.js';
import { buildCave } from '../dist/games/boulderdash/build.js';
import type { Cave } from '../dist/games/boulderdash/cave.js';
import { ELEMENT_NAMES } from '../dist/games/boulderdash/elements.js';
import { Level } from '../dist/games/boulderdash/level.js';
import { huntsOf, shortcutOf } from '../dist/games/boulderdash/making/confirm.js';
import { type Drop, dropsOf, FAIR_WINDOW } from '../dist/games/boulderdash/making/drops.js';
import { type Proven, prepareTrial } from '../dist/pipeline/candidates/trial.js';
import { elementMapOf } from '../dist/pipeline/files/element-map.js';
import { prepareGenerator } from '../dist/pipeline/generators/generator.js';
import { Layouts } from '../dist/pipeline/variety/layout.js';
import { COUNT, MEMORY, report, reportFaults, SPEED } from './figures.js';
import { cpuSeconds } from './measure.js';

const MECHANICS = [/FIREFLY/, /BUTTERFLY/, /MAGIC/, /AMOEBA/, /SLIME/, /EXPANDING/, /DOOR/];
const LAYOUTS_AMONG = 40;
const HUNT_FRAMES = 2_000_000;

export async function run([count = '100', hunted = '5']: readonly string[]): Promise<void> {
  const [{ recipe }] = (await openPlan('quest', {})).batches;
  const generator = prepareGenerator(recipe);
  // Candidates are tried one by one, so that no filter for repeats flatters the variety.
  const trial = prepareTrial({ recipe, seed: 'bench', format: 'bdcff' }, generator);
  const kept: Proven[] = [];
  const start = cpuSeconds();
  let drawn = 0;
  while (kept.length < Number(count)) {
    const outcome = trial(++drawn);
    if (outcome.kind === 'proven') kept.push(outcome);
  }
  const among = `in ${kept.length} caves`;
  const percent = (isSo: (each: Proven) => boolean): number => (100 * kept.filter(isSo).length) / kept.length;
  report('kept', (60 * kept.length) / (cpuSeconds() - start), `a CPU-minute, of ${drawn} drawn`, SPEED);
  report('peak memory', process.resourceUsage().maxRSS / 1000, 'MB', MEMORY);
  report('missions', new Set(kept.map(missionOf)).size, among, COUNT);
  report(
    'two mechanics or more',
    percent(({ cave }) => mechanicsOf(cave as Cave) >= 2),
    '%',
    COUNT,
  );
  report(
    'proved on every level',
    percent(({ conditions }) => conditions.every(({ evidence }) => evidence !== 'searched')),
    '%',
  );
  const [first, layouts] = [kept.slice(0, LAYOUTS_AMONG), new Layouts()];
  for (const { cave, seed } of first) layouts.add(elementMapOf(generator.game, cave, 1), seed);
  report('layouts', layouts.figures()?.different ?? 0, `in ${first.length} caves`, COUNT);

  const drops = kept.flatMap(({ cave }) => firstDropsOf(cave as Cave));
  const narrow = drops.filter(({ window }) => window < FAIR_WINDOW);
  report(`drops with under ${FAIR_WINDOW} frames, and so another try`, narrow.length, `of ${drops.length} on level 1`);

  let [searches, shortcuts] = [0, 0];
  for (const { seed, cave } of kept.slice(0, Number(hunted))) {
    // Level 1 has the lowest quota and the most time. It is searched even where it is proved, to test the proofs.
    for (const hunt of huntsOf(cave as Cave, generator.draft(seed).design)) {
      if (hunt.level.start.level > 1 || hunt.restraint.isBroken) continue;
      searches++;
      const isFound = shortcutOf(hunt, HUNT_FRAMES) !== undefined;
      console.log(`${seed}, without ${hunt.restraint.lack}: ${isFound ? 'WON' : 'not won'}`);
      shortcuts += Number(isFound);
    }
  }
  if (searches > 0) reportFaults('shortcuts', shortcuts, `in ${searches} searches of ${hunted} caves`);
}

function missionOf({ stages }: Proven): string {
  return stages.flatMap(({ name, optional }) => (optional ? [] : name)).join(' ');
}

function mechanicsOf(cave: Cave): number {
  const names = [...new Set(buildCave(cave, 1, 1).grid.cells)].map((element) => ELEMENT_NAMES[element]);
  return MECHANICS.filter((mechanic) => names.some((name) => mechanic.test(name))).length;
}

function firstDropsOf(cave: Cave): Drop[] {
  const [{ seed, moves }] = cave.replays;
  return dropsOf(Level.of(buildCave(cave, 1, seed)), Array.from(moves));
}
