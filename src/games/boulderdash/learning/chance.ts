// Tells which cells of a layer were strewn at random, and which were put where they are.
import { El } from '../element-ids.js';
import { vocabulary } from '../vocabulary.js';
import { grouped, neighboursOf } from './boxes.js';
import { NO_MATERIAL, type Playfield } from './field.js';

/** Fewer cells of a material than this were put where they are. */
const FEWEST_STREWN = 6;
/** A material lies in clumps if its cells have this much more of it around them than chance would give. */
const CLUMPING = 0.16;
/** A material was placed beside other things if its cells touch them this much more often than the ground's do. */
const CLINGING = 0.45;
/** It is ordered if knowing a cell's neighbours saves this share of the bits that it takes. */
const ORDER = 0.1;
/** Walls need this many cells of ground to show that they are strewn. */
const ROOM_FOR_STREWN_WALLS = 100;
const SPARSE = 0.08;
/** The share of sparse walls that must touch another. */
const BUILT = 0.65;
/** In a layer that is not a floor, such as a small heap, only a mix of these elements is taken to be random. */
const RUBBLE: readonly number[] = [El.DIRT, El.BOULDER, El.DIAMOND];

/** Those of a layer's visible cells that keep their places. */
export function placedAmong(field: Playfield, shown: readonly number[], isFloor: boolean): number[] {
  const { materials } = field;
  const [main, ...others] = grouped(shown, (cell) => materials[cell]);
  const own = new Set(shown);
  const around = (cell: number): number[] => neighboursOf(field, cell).filter((it) => materials[it] !== NO_MATERIAL);
  const share = (cells: readonly number[], holds: (cell: number) => boolean): number =>
    cells.filter(holds).length / Math.max(1, cells.length);
  return others.flatMap(([material, cells]) => {
    const pair = [main[0], material];
    if (cells.length < FEWEST_STREWN || (!isFloor && !pair.every((it) => RUBBLE.includes(it)))) return cells;
    if (pair.some(vocabulary.traits.isFixture) && shown.length < ROOM_FOR_STREWN_WALLS) return cells;
    const inLayer = cells.flatMap(around).filter((it) => own.has(it));
    const clumps = share(inLayer, (it) => materials[it] === material) - cells.length / shown.length > CLUMPING;
    const touches = (cell: number): boolean => around(cell).some((it) => !pair.includes(materials[it]));
    const clings = share(cells, touches) - share(main[1], touches) > CLINGING;
    // A little dirt in open space holds things up, and a few walls side by side were built.
    const isSparse = cells.length < shown.length * SPARSE;
    const isBuilt =
      vocabulary.traits.isFixture(material) &&
      share(cells, (cell) => around(cell).some((it) => vocabulary.traits.isFixture(materials[it]))) > BUILT;
    if (isSparse && material === El.DIRT && main[0] === El.SPACE) return cells;
    if (!clumps && !clings && !(isSparse && isBuilt) && !isOrdered(field, shown, material)) return [];
    // Cells that stand alone may still be strewn at random, if there are enough of them.
    const isAlone = (cell: number): boolean => around(cell).every((it) => materials[it] === main[0]);
    return cells.filter(isAlone).length < FEWEST_STREWN ? cells : cells.filter((cell) => !isAlone(cell));
  });
}

/** Corridors and thin walls are no clumps, but they go on in straight lines. */
function isOrdered({ materials, width }: Playfield, cells: readonly number[], material: number): boolean {
  const bitsWith = (offsets: readonly number[]): number => {
    const counts = new Float64Array(2 << offsets.length).fill(0.5);
    return cells.reduce((bits, cell) => {
      const context = offsets.reduce((sum, offset) => 2 * (sum + Number(materials[cell - offset] === material)), 0);
      const seen = context + Number(materials[cell] === material);
      const total = counts[context] + counts[context + 1];
      return bits + Math.log2(total / counts[seen]++);
    }, 0);
  };
  const contexts = [
    [1, width, width + 1],
    [1, 2, width, 2 * width],
    [width - 1, width + 1],
  ];
  return Math.min(...contexts.map(bitsWith)) < bitsWith([]) * (1 - ORDER);
}
