import type { Entry, Format, Target, Written } from './format.js';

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
