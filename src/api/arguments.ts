// A mistake in the calling program is a RangeError or a TypeError. One in a file is an InputError.
import type { Content } from './types.js';

export function wholeNumber(name: string, value: number, low: number, high = Number.MAX_SAFE_INTEGER): number {
  if (typeof value !== 'number') throw new TypeError(`${name} must be a number, not ${kindOf(value)}`);
  if (Number.isInteger(value) && value >= low && value <= high) return value;
  const range = high === Number.MAX_SAFE_INTEGER ? `of ${low} or more` : `from ${low} to ${high}`;
  throw new RangeError(`${name} must be a whole number ${range}, not ${value}`);
}

/** Without this, `cave.solve(3)` would quietly solve level 1. */
export function optionsOf<Options extends object>(options: Options | undefined): Partial<Options> {
  if (options === undefined || (typeof options === 'object' && options !== null)) return options ?? {};
  throw new TypeError(`the options must be an object, not ${kindOf(options)}`);
}

export function textOf(name: string, value: string | number): string {
  if (typeof value === 'string' || typeof value === 'number') return String(value);
  throw new TypeError(`${name} must be a string or a number, not ${kindOf(value)}`);
}

function kindOf(value: unknown): string {
  if (value === undefined || value === null) return String(value);
  return typeof value === 'object' ? 'an object' : `a ${typeof value}`;
}

export function bytesOf(content: Content): Uint8Array {
  if (typeof content === 'string') return new TextEncoder().encode(content);
  if (ArrayBuffer.isView(content)) return content;
  throw new TypeError("a file's content must be a string or a Uint8Array");
}
