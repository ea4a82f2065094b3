// How the studio edits BDCFF files.
import type { Point } from '../../../grid/geometry.js';
import { pointOf } from '../../../grid/grid.js';
import { lineStartsOf } from '../../../text/reading.js';
import { DEFAULT_BUDGET } from '../../engine.js';
import type { Workbench } from '../../workbench.js';
import { buildCave } from '../build.js';
import type { Cave, CaveObject } from '../cave.js';
import { El } from '../element-ids.js';
import { FIXED_SEED } from '../flatten.js';
import { VERSION } from '../formats/read.js';
import { brushes } from './brushes.js';
import { codec } from './codec.js';
import { Excerpt, spansOf } from './excerpt.js';
import { adjust, fields } from './fields.js';
import { paint } from './paint.js';
import { revise } from './revise.js';
import { confirm, resume, twinsOf, withSolution } from './wins.js';
import { scan, suggest } from './words.js';

const inside = (row: string): string => `W${row.padEnd(38, '.')}W\n`;
const STARTER = `[BDCFF]
Version=${VERSION}
[game]
Name=My caves
Levels=5

[cave]
Name=First cave
Size=40 22 0 0 39 21
DiamondsRequired=3
DiamondValue=10 15
CaveTime=120 100 80 70 60
[map]
${'W'.repeat(40)}
${['', '.P', '', '......r.r.r', '......d.d.d', ...Array(13).fill(''), 'X'.padStart(37, '.'), ''].map(inside).join('')}${'W'.repeat(40)}
[/map]
[/cave]
[/game]
[/BDCFF]
`;

const caveAt = (text: string, index: number): Cave => Excerpt.of(text, index).cave;

export const workbench: Workbench<Cave> = {
  isHandWritten: false,
  comment: ';',
  proof: 'replay',
  budget: DEFAULT_BUDGET,
  glance: 60_000,
  ground: 'DIRT',
  codec,
  starter: () => STARTER,
  scan,
  suggest,
  lines,
  caveAt,
  brushes: (text, index) => brushes(caveAt(text, index)),
  paint,
  revise,
  fields,
  adjust,
  startingAt,
  puzzleOf: ({ settings, colors, map, objects, doubt }) => ({ settings, colors, map, objects, doubt }),
  withSolution,
  confirm,
  resume,
  twinsOf,
};

function lines(text: string): number[] {
  const starts = new Set(spansOf(text).map(({ from }) => from));
  return lineStartsOf(text).flatMap((offset, index) => (starts.has(offset) ? [index + 1] : []));
}

function startingAt(cave: Cave, level: number, cell: Point): Cave {
  const { grid } = buildCave(cave, level, FIXED_SEED);
  const point = (place: Point, element: El): CaveObject => ({ command: { kind: 'Point', ...place, element } });
  const inboxes = [...grid.cells.keys()].filter((index) => grid.cells[index] === El.INBOX);
  const moved = [...inboxes.map((index) => point(pointOf(grid, index), El.DIRT)), point(cell, El.INBOX)];
  return { ...cave, objects: [...cave.objects, ...moved], replays: [] };
}
