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

export interface Signature {
  readonly sketch: Int32Array;
  /** How many cells may differ in a near copy. */
  readonly changes: number;
}

export function signatureOf(rows: readonly string[]): Signature {
  const size = mix(mix(rows.length) + (rows[0]?.length ?? 0));
  // Maps of different sizes start far apart.
  const sketch = Int32Array.from({ length: WORDS }, (_, word) => mix(size + word));
  let cells = 0;
  for (const row of rows) {
    for (let x = 0; x < row.length; x++) {
      const bit = (mix(mix(++cells) + row.charCodeAt(x)) >>> 0) % (WORDS * WORD_BITS);
      sketch[Math.floor(bit / WORD_BITS)] ^= 1 << (bit % WORD_BITS);
    }
  }
  return { sketch, changes: Math.min(MAX_CHANGES, Math.ceil(cellsInUse(rows) / CELLS_PER_CHANGE)) };
}

/** Of the padding, only the ring that serves as a border counts. */
function cellsInUse(rows: readonly string[]): number {
  const map = { width: rows[0]?.length ?? 0, height: rows.length };
  const { width, height } = interiorOf(map, (x, y) => rows[y][x]);
  return Math.min(map.width, width + 2) * Math.min(map.height, height + 2);
}

/** Remembers maps in 16 bytes each. */
export class Signatures {
  private words = new Int32Array(WORDS);
  private used = 0;

  add({ sketch }: Signature): void {
    if (this.used === this.words.length) {
      const grown = new Int32Array(2 * this.used);
      grown.set(this.words);
      this.words = grown;
    }
    this.words.set(sketch, this.used);
    this.used += WORDS;
  }

  hasNear({ sketch, changes }: Signature): boolean {
    const { words, used } = this;
    const most = changes * BITS_PER_CELL;
    for (let start = 0; start < used; start += WORDS) {
      let distance = 0;
      for (let word = 0; word < WORDS && distance <= most; word++) {
        distance += countBits(words[start + word] ^ sketch[word]);
      }
      if (distance <= most) return true;
    }
    return false;
  }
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
