import type { Entry, Format, Target, Written } from './format.js';

/** Completes a format with its `write`, which follows from `pack` and `assemble`. */
export function defineFormat<Cave, Header, Packed extends Entry>(
  parts: Omit<Format<Cave, Header, Packed>, 'write'>,
): Format<Cave, Header, Packed> {
  const format: Format<Cave, Header, Packed> = {
    ...parts,
    write: ({ header, caves }) => writeEntries(format, header, caves.map(parts.pack)),
  };
  return format;
}

/** One whole file of packed caves, whatever its size. */
export function writeEntries<Cave, Header, Packed extends Entry>(
  format: Format<Cave, Header, Packed>,
  header: Header,
  entries: readonly Packed[],
  target?: Target,
): Written {
  const losses = new Set<string>();
  const chunks = [...format.assemble(header, entries, (what) => losses.add(what), target)];
  const bytes = new Uint8Array(sizeOf(chunks));
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return { bytes, losses: [...losses] };
}

export function sizeOf(chunks: Iterable<Uint8Array>): number {
  let size = 0;
  for (const { length } of chunks) size += length;
  return size;
}

export function isSameBytes(a: Uint8Array, b: Uint8Array): boolean {
  return a.length === b.length && a.every((byte, index) => byte === b[index]);
}

export const COMMENTS_LOST = 'the comments are not kept: the format has no place for them';
