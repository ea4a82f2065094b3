// `npm run bench -- puzzles [CAVES]`: how long a chamber takes to invent, and how fast `riddles` keeps caves.
import { inventor } from '../dist/games/boulderdash/puzzles/inventor.js';
import type { Site } from '../dist/graph/puzzles/inventor.js';
import { makeGrid } from '../dist/grid/grid.js';
import { Random } from '../dist/random/random.js';
import { COUNT, MEMORY, report, SPEED, TIME } from './figures.js';
import { cpuSeconds, measure } from './measure.js';

const FLOOR = { width: 8, height: 6 };
/** For each hardness, how many chambers are timed. */
const CHAMBERS = [40, 40, 40, 15, 10];
const CAVES = 20;

export function run([wanted]: readonly string[]): void {
  CHAMBERS.forEach((count, index) => {
    const hardness = index + 1;
    const start = cpuSeconds();
    const found = Array.from({ length: count }, (_, number) => new Random(`bench/${number}`)).filter((random) =>
      inventor.invent(deadEnd(random), hardness, random),
    );
    const label = `an 8x6 chamber of hardness ${hardness}`;
    report(label, (cpuSeconds() - start) / count, 'CPU-seconds', TIME);
    report('  found', found.length, `of ${count}`, COUNT);
  });

  const count = Number(wanted ?? CAVES);
  const usage = measure(['generate', 'riddles', '-n', `${count}`, '--jobs', '1', '--seed', 'bench', '-o', 'set.bd']);
  report(`${count} riddles with --jobs 1`, (60 * count) / usage.cpuSeconds, 'caves per CPU-minute', SPEED);
  report('peak memory', usage.megabytes, 'MB', MEMORY);
}

/** With a door somewhere on the left. */
function deadEnd(random: Random): Site {
  const { width, height } = FLOOR;
  const grid = makeGrid({ width: width + 2, height: height + 2 }, inventor.elements.wall);
  const floor = Array.from(
    { length: width * height },
    (_, cell) => (Math.floor(cell / width) + 1) * grid.width + (cell % width) + 1,
  );
  const entrance = random.between(1, height) * grid.width;
  grid.cells[entrance] = inventor.elements.ground;
  return { grid, floor, entrance, exits: [entrance], linked: [] };
}
