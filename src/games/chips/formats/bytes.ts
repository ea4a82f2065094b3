// Binary files, whose integers are little-endian.
import { InputError } from '../../../diagnostics/diagnostics.js';

/** Reads no further than its end, and says where a file went wrong. */
export class ByteReader {
  /** The part of the file that is being read, such as "level 3". Errors name it. */
  place = '';

  constructor(
    private readonly bytes: Uint8Array,
    private readonly fileName: string,
    /** From the start of the file. */
    public offset = 0,
    private readonly end = bytes.length,
    /** What ends at `end`. */
    private readonly whole = 'the file',
  ) {}

  get left(): number {
    return this.end - this.offset;
  }

  /** `what` names the thing to be read, as in "the time limit", in case it is cut off. */
  u8(what: string): number {
    return this.bytes[this.advance(1, what)];
  }

  u16(what: string): number {
    return this.uint(2, what);
  }

  u32(what: string): number {
    return this.uint(4, what);
  }

  /** Of up to six bytes. */
  uint(size: number, what: string): number {
    const start = this.advance(size, what);
    let value = 0;
    for (let at = start + size - 1; at >= start; at--) value = value * 256 + this.bytes[at];
    return value;
  }

  /** A copy, which does not keep the whole file alive. */
  take(size: number, what: string): Uint8Array {
    const start = this.advance(size, what);
    return new Uint8Array(this.bytes.subarray(start, start + size));
  }

  /** Steps over the next bytes, and gives a reader that is bound to them. */
  section(size: number, what: string): ByteReader {
    const start = this.advance(size, what);
    const section = new ByteReader(this.bytes, this.fileName, start, start + size, what);
    section.place = this.place;
    return section;
  }

  /** The message with the file, the place and the offset before it. */
  located(message: string, offset = this.offset): string {
    return `${this.fileName}: ${this.place && `${this.place}, `}byte ${offset}: ${message}`;
  }

  fail(message: string, offset = this.offset): never {
    throw new InputError(this.located(message, offset));
  }

  private advance(size: number, what: string): number {
    if (size > this.left) this.fail(`${what} is cut off: ${this.whole} ends at byte ${this.end}`);
    this.offset += size;
    return this.offset - size;
  }
}

export function u16(value: number): number[] {
  return [value & 0xff, (value >> 8) & 0xff];
}

export function u32(value: number): number[] {
  return [...u16(value), ...u16(value >>> 16)];
}

export function startsWith(bytes: Uint8Array, signature: readonly number[]): boolean {
  return signature.every((byte, at) => bytes[at] === byte);
}
