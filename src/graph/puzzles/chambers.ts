// Has the game invent a chamber for each floor that a `puzzle` block has left, and paints it.
import type { Point } from '../../grid/geometry.js';
import { copyGrid, pointOf } from '../../grid/grid.js';
import { Random } from '../../random/random.js';
import type { Budget } from '../budget.js';
import type { Canvas } from '../canvas.js';
import type { SolvedChamber } from '../drawing.js';
import type { Instance } from '../instance.js';
import { Rejection } from '../rejection.js';
import type { Chamber, Site } from './inventor.js';
import type { Plot } from './plot.js';
import { type ChamberPlace, findPlaces } from './sites.js';

/** How many chambers are invented for one floor, at most, until one has a trick of its own. */
const ATTEMPTS = 8;
/** More than the limit on states lets one cave have. */
const REMEMBERED = 512;

/** The latest searches, each a pure function of its key. Every level is drawn by itself, and would repeat them. */
const searches = new Map<string, Chamber | undefined>();

interface Filled extends ChamberPlace {
  readonly chamber: Chamber;
}

/** In the order in which a player comes to them. */
export function inventChambers(root: Instance, cave: Canvas): SolvedChamber[] {
  const places = findPlaces(root, cave);
  const { budget } = root.shared;
  // Before any search, so that a cave that asks too much is refused at once.
  for (const plot of new Map(places.map(({ plot }) => [plot.seed, plot])).values()) charge(plot, budget);
  // Chambers that are the same on all levels are invented first, so that those which vary cannot take their tricks and
  // change them.
  const varies = ({ plot }: ChamberPlace): number => Number(plot.puzzle.settings.hardnessVariesByLevel);
  const filled: Filled[] = [];
  for (const place of places.toSorted((a, b) => varies(a) - varies(b))) {
    const twins = filled.filter(({ plot }) => plot.seed === place.plot.seed);
    filled.push({
      ...place,
      chamber: copyOf(twins, place, budget) ?? invent(place, filled, twins.length === 0, budget),
    });
  }
  const rank = ({ site }: ChamberPlace): number => places.findIndex((place) => place.site === site);
  return filled.sort((a, b) => rank(a) - rank(b)).map((one) => paint(one, cave, root));
}

function charge({ puzzle, hardness }: Plot, budget: Budget): void {
  budget.spend('puzzleStates', puzzle.settings.inventor.budgets[hardness - 1], puzzle);
}

function invent({ plot, site }: ChamberPlace, others: readonly Filled[], isPaid: boolean, budget: Budget): Chamber {
  const { puzzle, hardness, seed } = plot;
  const { inventor } = puzzle.settings;
  const taken = new Set(others.flatMap(({ chamber }) => chamber.tricks));
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    if (attempt > 0 || !isPaid) charge(plot, budget);
    const random = new Random(seed).split(`chamber/${attempt}`);
    const key = [random.seed, hardness, inventor.keyOf(site)].join(' ');
    const chamber = searches.has(key) ? searches.get(key) : inventor.invent(site, hardness, random);
    searches.delete(key);
    searches.set(key, chamber);
    if (searches.size > REMEMBERED) searches.delete([...searches.keys()][0]);
    if (!chamber) {
      const advice = 'the search found no chamber this hard for its floor; lower the hardness, or give it more room';
      throw new Rejection('no-puzzle', advice, puzzle.range);
    }
    if (!chamber.tricks.some((trick) => taken.has(trick))) return chamber;
  }
  const advice = 'every chamber that was found repeats the trick of another; use fewer, or make them larger or harder';
  throw new Rejection('same-trick', advice, puzzle.range);
}

/** Trying a chamber on another site takes about as long as painting this many cells. */
const CELLS_PER_COPY = 10_000;

/** The chamber of an earlier copy of the motif, as it is or in mirror image, if it is as good a puzzle here. */
function copyOf(twins: readonly Filled[], { plot, site }: ChamberPlace, budget: Budget): Chamber | undefined {
  const { width } = site.grid;
  const mirrored = (cell: number): number => cell + width - 1 - 2 * (cell % width);
  for (const twin of twins) {
    if (twin.site.grid.width !== width || twin.site.floor.length !== site.floor.length) continue;
    for (const image of [(cell: number): number => cell, mirrored]) {
      if (image(twin.site.entrance) !== site.entrance) continue;
      if (!twin.site.floor.every((cell) => site.floor.includes(image(cell)))) continue;
      budget.spend('cells', CELLS_PER_COPY, plot.puzzle);
      const copy: Site = { ...site, grid: copyGrid(site.grid) };
      for (const cell of twin.site.floor) copy.grid.cells[image(cell)] = twin.chamber.essence.cells[cell];
      const chamber = plot.puzzle.settings.inventor.adopt(copy, plot.hardness);
      if (chamber) return chamber;
    }
  }
  return undefined;
}

function paint({ plot, site, box, chamber }: Filled, cave: Canvas, { shared }: Instance): SolvedChamber {
  const inCave = (cell: number): Point => {
    const { x, y } = pointOf(box, cell);
    return { x: box.x + x, y: box.y + y };
  };
  const remark = `invented at hardness ${plot.hardness}`;
  for (const cell of site.floor) {
    const [{ x, y }, element] = [inCave(cell), chamber.grid.cells[cell]];
    const { instance } = cave.at(x, y) ?? {};
    cave.set(x, y, { element, id1: shared.graph.legend.idOf(element), id2: 0, node: plot.puzzle, instance, remark });
  }
  return {
    floor: site.floor.map(inCave),
    dressing: site.floor.filter((cell) => chamber.grid.cells[cell] !== chamber.essence.cells[cell]).map(inCave),
    doors: [...new Set([site.entrance, ...site.exits])].map(inCave),
    route: chamber.route.map(inCave),
    isOneWay: !site.exits.includes(site.entrance),
  };
}
