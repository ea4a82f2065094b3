import type { Entry, Format } from '../../games/format.js';
import { sizeOf } from '../../games/writing.js';

/** The caves of one file. */
export interface Part {
  /** From 1; absent if the set is not split. */
  readonly number?: number;
  /** May be gone through more than once. */
  readonly entries: Iterable<Entry> & { readonly length: number };
}

/**
 * Fills files of at most `maxBytes` in turn, and holds little more than one file's caves. A cave that is too large by
 * itself gets a file of its own. No caves give one empty part.
 */
export async function* splitSet(
  format: Format,
  header: unknown,
  entries: AsyncIterable<Entry> | Iterable<Entry>,
  maxBytes: number,
): AsyncGenerator<Part> {
  const waiting: Entry[] = [];
  let waitingBytes = 0;
  let parts = 0;

  const fits = (count: number): boolean =>
    sizeOf(format.assemble(header, waiting.slice(0, count), () => {})) <= maxBytes;
  // Only a whole file tells its size, since caves may share a part of it. The largest count that fits is found by halving.
  const takeFileful = (): Entry[] => {
    let [low, high] = [1, waiting.length];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (fits(middle)) low = middle;
      else high = middle - 1;
    }
    const taken = waiting.splice(0, low);
    for (const { size } of taken) waitingBytes -= size;
    return taken;
  };

  for await (const entry of entries) {
    waiting.push(entry);
    waitingBytes += entry.size;
    while (waitingBytes > maxBytes && waiting.length > 1) yield { number: ++parts, entries: takeFileful() };
  }
  while (waiting.length > 1 && !fits(waiting.length)) yield { number: ++parts, entries: takeFileful() };
  yield { number: parts > 0 ? parts + 1 : undefined, entries: waiting };
}
