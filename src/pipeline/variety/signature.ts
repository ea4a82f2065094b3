// Tells near copies by an odd sketch: each cell flips one of 128 bits, chosen by its place and its content. Cells that
// two maps share cancel out exactly, however many they are, so two sketches differ by the changed cells alone. A SimHash
// or a MinHash would instead be swayed by the walls and the dirt that all caves of a generator have in common.
import { interiorOf } from './interior.js';

const WORDS = 4;
const WORD_BITS = 32;
/** A changed cell takes one flip away and adds another. */
const BITS_PER_CELL = 2;
const CELLS_PER_CHANGE = 100;
/** With more, the sketches of unrelated maps would sometimes be as close by chance. */
const MAX_CHANGES = 12;
/** A map's cells are dealt into one more part than a near copy has changes, so a near copy leaves some part unchanged. */
const PARTS = MAX_CHANGES + 1;
const END = -1;

export interface Signature {
  readonly sketch: Int32Array;
  /** The hash of each part. */
  readonly parts: Int32Array;
  /** How many cells may differ in a near copy. */
  readonly changes: number;
}

export function signatureOf(rows: readonly string[]): Signature {
  const size = mix(mix(rows.length) + (rows[0]?.length ?? 0));
  // Maps of different sizes start far apart.
  const sketch = Int32Array.from({ length: WORDS }, (_, word) => mix(size + word));
  const parts = Int32Array.from({ length: PARTS }, (_, part) => mix(size - part));
  let cells = 0;
  for (const row of rows) {
    for (let x = 0; x < row.length; x++) {
      const place = mix(++cells);
      const hash = mix(place + row.charCodeAt(x));
      const bit = (hash >>> 0) % (WORDS * WORD_BITS);
      parts[(place >>> 0) % PARTS] ^= hash;
      sketch[Math.floor(bit / WORD_BITS)] ^= 1 << (bit % WORD_BITS);
    }
  }
  return { sketch, parts, changes: Math.min(MAX_CHANGES, Math.ceil(cellsInUse(rows) / CELLS_PER_CHANGE)) };
}

/** Of the padding, only the ring that serves as a border counts. */
function cellsInUse(rows: readonly string[]): number {
  const map = { width: rows[0]?.length ?? 0, height: rows.length };
  const { width, height } = interiorOf(map, (x, y) => rows[y][x]);
  return Math.min(map.width, width + 2) * Math.min(map.height, height + 2);
}

/** Finds a near copy without going through all maps: it must have most of its parts unchanged, so they are indexed. */
export class Signatures {
  private count = 0;
  private sketches = new Int32Array(WORDS);
  /** `PARTS` to a map. An entry is a place in this list. */
  private parts = new Int32Array(PARTS);
  /** A hash table of entries, in chains: by a part's hash the latest, and by entry the one before it. */
  private latest = new Int32Array(PARTS).fill(END);
  private earlier = new Int32Array(PARTS);

  add({ sketch, parts }: Signature): void {
    if (this.count * WORDS === this.sketches.length) this.grow();
    this.sketches.set(sketch, this.count * WORDS);
    this.parts.set(parts, this.count * PARTS);
    for (let part = 0; part < PARTS; part++) this.link(this.count * PARTS + part);
    this.count++;
  }

  /** Adds the map, unless it is a near copy of one that is here. */
  admit(signature: Signature): boolean {
    if (this.hasNear(signature)) return false;
    this.add(signature);
    return true;
  }

  hasNear({ sketch, parts, changes }: Signature): boolean {
    // Of any `changes` + 1 chains, one holds the near copy. Walking them in step stops after the shortest.
    let entries = Array.from(parts, (part) => this.latest[this.slotOf(part)]);
    for (;;) {
      entries = entries.filter((entry) => entry !== END);
      if (PARTS - entries.length > changes) return false;
      if (entries.some((entry) => this.distance(Math.floor(entry / PARTS), sketch) <= changes * BITS_PER_CELL))
        return true;
      entries = entries.map((entry) => this.earlier[entry]);
    }
  }

  private distance(map: number, sketch: Int32Array): number {
    let bits = 0;
    for (let word = 0; word < WORDS; word++) bits += countBits(this.sketches[map * WORDS + word] ^ sketch[word]);
    return bits;
  }

  private slotOf(part: number): number {
    return (part >>> 0) % this.latest.length;
  }

  private link(entry: number): void {
    const slot = this.slotOf(this.parts[entry]);
    this.earlier[entry] = this.latest[slot];
    this.latest[slot] = entry;
  }

  private grow(): void {
    this.sketches = doubled(this.sketches);
    this.parts = doubled(this.parts);
    this.earlier = doubled(this.earlier);
    this.latest = new Int32Array(this.parts.length).fill(END);
    for (let entry = 0; entry < this.count * PARTS; entry++) this.link(entry);
  }
}

function doubled(values: Int32Array): Int32Array<ArrayBuffer> {
  const grown = new Int32Array(2 * values.length);
  grown.set(values);
  return grown;
}

/** MurmurHash3's finaliser: every bit of the result depends on every bit of the value. */
function mix(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return second ^ (second >>> 16);
}

function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
