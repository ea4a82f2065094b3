// Explains a map as layers painted one over another, by minimum description length: a shape is added if it saves more
// bits than it takes to state. So a wall becomes a line, and a chance run of boulders stays part of the ground.
import type { Box } from '../../../grid/geometry.js';
import { ELEMENT_COUNT } from '../elements.js';
import { vocabulary } from '../vocabulary.js';
import { areaOf, boxAround, boxBetween, cellsIn, grouped, heaviestBox, heaviestDiagonal } from './boxes.js';
import { NO_MATERIAL, type Playfield } from './field.js';
import { type Layer, motifsOf, tileAt } from './motifs.js';

/** What it takes to state each thing, in bits. */
const BITS = { line: 19, box: 26, material: 5, motif: 24, tileCell: 2, flaw: 7, motifFlaw: 3, strewnWall: 1.5 };
const MOST_LAYERS = 48;
/** Only the commonest materials are searched for shapes. */
const MOST_MATERIALS = 12;
/** Motifs are large, so they show early or not at all. */
const ROUNDS_WITH_MOTIFS = 5;
/** Keeps a shape from reaching further under others than it must. */
const HIDDEN_WEIGHT = -0.01;
/** A box from this size on is something that other things lie on. */
const FLOOR = { side: 4, area: 48 };

const { isFixture } = vocabulary.traits;

interface Account {
  readonly bits: number;
  /** By cell: the layer that shows there, and the bits that the cell takes under it. */
  readonly owners: Int16Array;
  readonly costs: Float64Array;
}

export function isFloor({ shape, box }: Layer): boolean {
  return (
    shape === 'motif' || (shape === 'box' && Math.min(box.width, box.height) >= FLOOR.side && areaOf(box) >= FLOOR.area)
  );
}

/** From the bottom up. The first is the ground, and covers all but the ring. */
export function layersOf(field: Playfield): Layer[] {
  const layers = regrounded(field, search(field, ROUNDS_WITH_MOTIFS));
  if (!layers.some(({ tile }) => tile)) return layers;
  // The greedy search favours motifs, though plain shapes may take fewer bits in the end. So both are tried.
  const plain = regrounded(field, search(field, 0));
  return accountOf(field, plain).bits < accountOf(field, layers).bits ? plain : layers;
}

function search(field: Playfield, roundsWithMotifs: number): Layer[] {
  let layers = [boxLayer(field, boxBetween(1, 1, field.width - 2, field.height - 2))];
  const materials = grouped(field.materials, (it) => it).flatMap(([it]) => (it === NO_MATERIAL ? [] : it));
  for (let round = 0; round < MOST_LAYERS; round++) {
    const { bits, owners, costs } = accountOf(field, layers);
    let best = { bits, layers };
    // A new layer goes just over the ground, over all floors, or on top.
    for (const depth of new Set([1, layers.findLastIndex(isFloor) + 1 || 1, layers.length])) {
      const open = costs.map((cost, cell) =>
        owners[cell] < depth && field.materials[cell] !== NO_MATERIAL ? cost : NaN,
      );
      const candidates = materials.slice(0, MOST_MATERIALS).flatMap((material) => shapesOf(field, open, material));
      if (round < roundsWithMotifs && depth === 1) candidates.push(...motifsOf(field, open));
      for (const candidate of candidates) {
        const tried = layers.toSpliced(depth, 0, candidate);
        const { bits } = accountOf(field, tried);
        if (bits < best.bits) best = { bits, layers: tried };
      }
    }
    if (best.layers === layers) break;
    layers = pruned(field, best.layers, best.bits);
  }
  return layers;
}

/** Trims each box to the part that shows, over a new ground, unless that takes many more bits. It reads better. */
function regrounded(field: Playfield, layers: Layer[]): Layer[] {
  const before = accountOf(field, layers);
  const trimmed = layers.map((layer, index) => {
    const shown = layer.cells.filter((cell) => before.owners[cell] === index);
    return layer.shape === 'box' && shown.length > 0 ? boxLayer(field, boxAround(field, shown)) : layer;
  });
  const all = [layers[0], ...trimmed];
  const tried = pruned(field, all, accountOf(field, all).bits);
  const after = accountOf(field, tried);
  const [groundBefore, groundAfter] = [before, after].map(
    ({ owners }) => layers[0].cells.filter((cell) => owners[cell] === 0).length,
  );
  return after.bits < before.bits + (groundAfter > 2 * groundBefore ? BITS.box : -BITS.material) ? tried : layers;
}

/** Without the layers that later finds have made needless. */
function pruned(field: Playfield, layers: Layer[], bits: number): Layer[] {
  for (let index = 1; index < layers.length; index++) {
    const fewer = layers.toSpliced(index, 1);
    const without = accountOf(field, fewer).bits;
    if (without < bits) return pruned(field, fewer, without);
  }
  return layers;
}

export function ownersOf(field: Playfield, layers: readonly Layer[]): Int16Array {
  const owners = new Int16Array(field.cells.length);
  layers.forEach(({ cells }, index) => {
    for (const cell of cells) owners[cell] = index;
  });
  return owners;
}

function accountOf(field: Playfield, layers: readonly Layer[]): Account {
  const { materials } = field;
  const owners = ownersOf(field, layers);
  const costs = new Float64Array(materials.length);
  const counts = new Int32Array(ELEMENT_COUNT);
  let bits = 0;
  layers.forEach(({ shape, box, cells, tile }, index) => {
    const shown = cells.filter((cell) => owners[cell] === index && materials[cell] !== NO_MATERIAL);
    // All that fits a motif counts as one material.
    const symbols = shown.map((cell) =>
      tile ? Number(tileAt(field, tile, cell) !== materials[cell]) : materials[cell],
    );
    const isLine = shape === 'diagonal' || Math.min(box.width, box.height) === 1;
    bits += (isLine ? BITS.line : BITS.box) - BITS.material + (tile ? BITS.motif + areaOf(tile) * BITS.tileCell : 0);
    for (const symbol of symbols) if (counts[symbol]++ === 0) bits += BITS.material;
    const main = symbols.reduce((most, symbol) => (counts[symbol] > counts[most] ? symbol : most), symbols[0]);
    shown.forEach((cell, at) => {
      // Walls are seldom strewn, and seldom have things strewn in them.
      const isOdd = !tile && symbols[at] !== main && (isFixture(symbols[at]) || isFixture(main));
      costs[cell] =
        Math.log2(shown.length / counts[symbols[at]]) +
        (tile ? symbols[at] * BITS.motifFlaw : Number(isOdd) * BITS.strewnWall);
      bits += costs[cell];
    });
    for (const symbol of symbols) counts[symbol] = 0;
  });
  return { bits, owners, costs };
}

function boxLayer(field: Playfield, box: Box): Layer {
  return { shape: 'box', box, cells: cellsIn(field, box) };
}

/** What painting each cell would save, if its material then took so many bits. `open` is NaN where nothing would show. */
function savings({ materials }: Playfield, open: Float64Array, bitsOf: (material: number) => number): Float64Array {
  const weights = new Float64Array(open.length);
  for (let cell = 0; cell < open.length; cell++)
    weights[cell] = Number.isNaN(open[cell]) ? HIDDEN_WEIGHT : open[cell] - bitsOf(materials[cell]);
  return weights;
}

/** The most promising shape of each kind for one material. */
function shapesOf(field: Playfield, open: Float64Array, material: number): Layer[] {
  const weights = savings(field, open, (it) => (it === material ? -HIDDEN_WEIGHT : BITS.flaw + 1));
  // Each cell of another material counts against the shape, or it would swallow rare things to save their bits.
  const strict = weights.map((weight, cell) =>
    field.materials[cell] === material || Number.isNaN(open[cell]) ? weight : Math.min(weight, -BITS.flaw),
  );
  const boxes = [heaviestBox(field, strict), mixedBox(field, open, material)];
  const layers = boxes.flatMap((box) => (box ? boxLayer(field, box) : []));
  const outline = heaviestBox(field, strict, true);
  if (outline) {
    const { x, y, width, height } = outline;
    const inner = new Set(cellsIn(field, { x: x + 1, y: y + 1, width: width - 2, height: height - 2 }));
    layers.push({ shape: 'outline', box: outline, cells: cellsIn(field, outline).filter((cell) => !inner.has(cell)) });
  }
  const cells = heaviestDiagonal(field, strict);
  return cells.length > 2 ? [...layers, { shape: 'diagonal', box: boxAround(field, cells), cells }] : layers;
}

/** Starts where the material is thickest, then fits the mix to the box and the box to the mix. */
function mixedBox(field: Playfield, open: Float64Array, material: number): Box | undefined {
  const seed = open.map((cost, cell) => {
    if (Number.isNaN(cost)) return HIDDEN_WEIGHT;
    return field.materials[cell] === material ? Math.min(cost, 2) : -0.4;
  });
  let box = heaviestBox(field, seed);
  for (let fits = 0; box && fits < 2; fits++) {
    const cells = cellsIn(field, box).filter((cell) => !Number.isNaN(open[cell]));
    const counts = new Float64Array(ELEMENT_COUNT).fill(0.1);
    for (const cell of cells) counts[field.materials[cell]]++;
    const bits = counts.map((count) => Math.log2((cells.length + 1) / count));
    box = heaviestBox(
      field,
      savings(field, open, (it) => bits[it]),
    );
  }
  return box && Math.min(box.width, box.height) > 1 ? box : undefined;
}
