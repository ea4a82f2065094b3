const WORDS = 624;
const SHIFT = 397;
const TWIST = 0x9908b0df;
const TWO_TO_32 = 2 ** 32;

/** MT19937 with GLib's seeding and ranged draw: the generator behind GDash's objects and play. */
export class MersenneTwister {
  private readonly words = new Int32Array(WORDS);
  private next = WORDS;

  constructor(seed: number) {
    this.words[0] = seed;
    for (let i = 1; i < WORDS; i++) {
      const previous = this.words[i - 1];
      this.words[i] = Math.imul(1812433253, previous ^ (previous >>> 30)) + i;
    }
  }

  /** An unsigned 32-bit output. */
  raw(): number {
    if (this.next === WORDS) this.twist();
    let word = this.words[this.next++];
    word ^= word >>> 11;
    word ^= (word << 7) & 0x9d2c5680;
    word ^= (word << 15) & 0xefc60000;
    return (word ^ (word >>> 18)) >>> 0;
  }

  /** From 0 to `limit` - 1. Outputs that would bias the result are discarded. */
  below(limit: number): number {
    const firstBiased = TWO_TO_32 - (TWO_TO_32 % limit);
    let output = this.raw();
    while (output >= firstBiased) output = this.raw();
    return output % limit;
  }

  private twist(): void {
    const { words } = this;
    for (let i = 0; i < WORDS; i++) {
      const joined = (words[i] & 0x80000000) | (words[(i + 1) % WORDS] & 0x7fffffff);
      words[i] = words[(i + SHIFT) % WORDS] ^ (joined >>> 1) ^ (-(joined & 1) & TWIST);
    }
    this.next = 0;
  }
}
