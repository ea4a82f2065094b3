import { MersenneTwister } from '../../../random/mersenne-twister.js';

const FIRST_LENGTH = 256;
const LONGEST = 1 << 22;

/**
 * The outputs of a play seed's generator, recorded so that a state need only hold its place on the tape. Copying a
 * generator with each state would cost more than copying the cave.
 */
export class Tape {
  private generator: MersenneTwister | undefined;
  private outputs = new Int32Array(0);
  /** The place of `outputs[0]`. Above 0 only in a game so long that the start of the tape had to be dropped. */
  private first = 0;

  constructor(private readonly seed: number) {}

  /** As a signed number: V8 would have to box half of the unsigned ones. */
  at(place: number): number {
    const offset = place - this.first;
    return offset >= 0 && offset < this.outputs.length ? this.outputs[offset] : this.windTo(place);
  }

  private windTo(place: number): number {
    if (!this.generator || place < this.first) {
      this.generator = new MersenneTwister(this.seed);
      this.outputs = new Int32Array(0);
      this.first = 0;
    }
    while (place >= this.first + this.outputs.length) {
      let recorded = this.outputs.length;
      if (recorded < LONGEST) {
        const longer = new Int32Array(Math.max(FIRST_LENGTH, recorded * 2));
        longer.set(this.outputs);
        this.outputs = longer;
      } else {
        recorded = LONGEST / 2;
        this.outputs.copyWithin(0, recorded);
        this.first += recorded;
      }
      for (let i = recorded; i < this.outputs.length; i++) this.outputs[i] = this.generator.raw();
    }
    return this.outputs[place - this.first];
  }
}
