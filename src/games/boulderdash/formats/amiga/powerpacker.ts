// Unpacks PowerPacker's PP20 files. Both the bits and the text that they make run from the end towards the start.
import { InputError } from '../../../../diagnostics/diagnostics.js';
import { LIMITS, overLimit } from '../../../../diagnostics/limits.js';

const SIGNATURE = 'PP20';
/** After the signature come the widths, in bits, of the distances of the four classes of match. */
const WIDTHS_AT = 4;
const DATA_AT = 8;
/** Three bytes of unpacked size, and the number of unused bits. */
const TRAILER_BYTES = 4;
/** The data is padded to whole words. */
const WORD_BYTES = 4;
const MAX_UNUSED_BITS = 8 * WORD_BYTES;
const MAX_WIDTH = 15;
const SHORTEST_MATCH = 2;
/** Matches of this class give their length apart, and may have a distance of `NEAR_WIDTH` bits. */
const LONG_CLASS = 3;
const NEAR_WIDTH = 7;

type Fail = (at: number, cause: string) => never;

export function isCrunched(bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(0, SIGNATURE.length)) === SIGNATURE;
}

export function decrunch(bytes: Uint8Array, fileName: string): Uint8Array {
  const fail: Fail = (at, cause) => {
    throw new InputError(`${fileName}: byte ${at}: the crunched file is damaged: ${cause}`);
  };
  const trailerAt = bytes.length - TRAILER_BYTES;
  if (trailerAt <= DATA_AT) fail(bytes.length, 'it ends before any data');
  const widths = bytes.subarray(WIDTHS_AT, DATA_AT);
  widths.forEach((width, index) => {
    if (width < 1 || width > MAX_WIDTH) fail(WIDTHS_AT + index, `a distance cannot have ${width} bits`);
  });
  const [high, middle, low, unused] = bytes.subarray(trailerAt);
  const size = (high << 16) | (middle << 8) | low;
  if (unused > MAX_UNUSED_BITS)
    fail(bytes.length - 1, `its last word cannot have ${unused} unused bits; is it cut off?`);
  if (size > LIMITS.unpackedBytes.most)
    throw new InputError(`${fileName}: byte ${trailerAt}: ${overLimit('unpackedBytes').message}; is it damaged?`);
  const bits = new BackwardBits(bytes, trailerAt, fail);
  bits.take(unused);
  return unpack(bits, widths, size, fail);
}

function unpack(bits: BackwardBits, widths: Uint8Array, size: number, fail: Fail): Uint8Array {
  const text = new Uint8Array(size);
  let left = size;
  const checked = (length: number): number =>
    length <= left ? length : fail(bits.at, `it unpacks to more than the ${size} bytes that it gives as its size`);
  while (left > 0) {
    const hasLiterals = bits.take(1) === 0;
    if (hasLiterals) for (let count = checked(1 + bits.takeSum(2)); count > 0; count--) text[--left] = bits.take(8);
    if (left === 0) break;
    const matchClass = bits.take(2);
    const isLong = matchClass === LONG_CLASS;
    const distance = 1 + bits.take(isLong && bits.take(1) === 0 ? NEAR_WIDTH : widths[matchClass]);
    const length = checked(SHORTEST_MATCH + matchClass + (isLong ? bits.takeSum(3) : 0));
    if (distance > size - left) fail(bits.at, 'it repeats text from beyond the end');
    for (const end = left - length; left > end; left--) text[left - 1] = text[left - 1 + distance];
  }
  if (bits.at > DATA_AT + WORD_BYTES)
    fail(bits.at, `data is left over after the ${size} bytes that it gives as its size`);
  return text;
}

/** Takes the bytes last to first, and the bits of each lowest first. */
class BackwardBits {
  private unread = 0;
  private byte = 0;

  constructor(
    private readonly bytes: Uint8Array,
    /** The offset of the byte that is being read. */
    public at: number,
    private readonly fail: Fail,
  ) {}

  /** The first bit taken is the highest. */
  take(count: number): number {
    let value = 0;
    for (let taken = 0; taken < count; taken++) {
      if (this.unread === 0) {
        if (this.at === DATA_AT) this.fail(this.at, 'its data runs out before the text is whole');
        this.byte = this.bytes[--this.at];
        this.unread = 8;
      }
      value = (value << 1) | (this.byte & 1);
      this.byte >>= 1;
      this.unread--;
    }
    return value;
  }

  /** Adds up numbers of this width for as long as they have all bits set. */
  takeSum(width: number): number {
    const full = 2 ** width - 1;
    let sum = 0;
    for (let part = full; part === full; sum += part) part = this.take(width);
    return sum;
  }
}
