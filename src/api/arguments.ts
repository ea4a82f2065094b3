// A mistake in the calling program is a RangeError or a TypeError. One in a file is an InputError.
import type { Content } from './types.js';

export function wholeNumber(name: string, value: number, low: number, high = Number.MAX_SAFE_INTEGER): number {
  if (Number.isInteger(value) && value >= low && value <= high) return value;
  const range = high === Number.MAX_SAFE_INTEGER ? `of ${low} or more` : `from ${low} to ${high}`;
  throw new RangeError(`${name} must be a whole number ${range}, not ${value}`);
}

export function bytesOf(content: Content): Uint8Array {
  if (typeof content === 'string') return new TextEncoder().encode(content);
  if (ArrayBuffer.isView(content)) return content;
  throw new TypeError("a file's content must be a string or a Uint8Array");
}
