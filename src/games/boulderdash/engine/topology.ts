import { mod, type Size } from '../../../grid/geometry.js';

const STEP_X = [0, 1, 1, 1, 0, -1, -1, -1];
const STEP_Y = [-1, -1, 0, 1, 1, 1, 0, -1];

/** Which cell lies next to which. A cave has no edge: every step wraps. */
export interface Topology extends Size {
  readonly lineShift: boolean;
  /** The neighbour of a cell in a direction is `around[cell * 8 + direction]`. */
  readonly around: Int32Array;
  /** 1 for the cells of the outer ring, whose neighbours are not at the usual offsets. */
  readonly onEdge: Uint8Array;
}

const KEPT = 4;
const recent: Topology[] = [];

/** Caves in a row mostly have the same shape, so the last few tables are kept. */
export function topologyOf({ width, height }: Size, lineShift: boolean): Topology {
  const known = recent.find((it) => it.width === width && it.height === height && it.lineShift === lineShift);
  if (known) return known;
  const area = width * height;
  const around = new Int32Array(area * 8);
  const onEdge = new Uint8Array(area);
  for (let y = 0, cell = 0; y < height; y++) {
    for (let x = 0; x < width; x++, cell++) {
      onEdge[cell] = Number(x === 0 || y === 0 || x === width - 1 || y === height - 1);
      for (let direction = 0; direction < 8; direction++) {
        const toX = x + STEP_X[direction];
        const toY = y + STEP_Y[direction];
        around[cell * 8 + direction] = lineShift
          ? mod(toY * width + toX, area)
          : mod(toY, height) * width + mod(toX, width);
      }
    }
  }
  const topology = { width, height, lineShift, around, onEdge };
  if (recent.unshift(topology) > KEPT) recent.pop();
  return topology;
}
