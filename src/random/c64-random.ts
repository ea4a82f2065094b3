/** The predictable generator of the C64 games. Its state is two bytes, and each draw gives the new high one. */
export class C64Random {
  constructor(
    public high: number,
    public low: number,
  ) {}

  /** A negative seed gives negative bytes, as it does in GDash; the first draw brings them into range. */
  static fromSeed(seed: number): C64Random {
    return new C64Random((Math.trunc((seed | 0) / 256) % 256) | 0, ((seed | 0) % 256) | 0);
  }

  /** From 0 to 255. */
  next(): number {
    const { high, low } = this;
    const sum = fold(low + 128 * (low & 1)) + 19;
    this.low = sum & 0xff;
    this.high = (fold(high + 128 * (high & 1) + (sum >> 8)) + ((low >> 1) & 0x7f)) & 0xff;
    return this.high;
  }
}

/** Adds the carry back in, as the 6502 did. */
function fold(value: number): number {
  return (value & 0xff) + (value >> 8);
}
