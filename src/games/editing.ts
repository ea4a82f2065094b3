// Changes to the text of a file. Caves are counted from 0, in the file's order.

/** Of a format in which a cave holds one solution. Each member is only asked of a text that can be read. */
export interface Editing<Cave = unknown> {
  /** The line on which each cave starts. */
  lines(text: string): number[];
  /** The edits that store moves as the solutions of caves, by the caves' numbers. */
  store(text: string, solutions: ReadonlyMap<number, string>): TextEdit[];
  solutionOf(cave: Cave): string | undefined;
}

/** Offsets are those of the text before any edit. */
export interface TextEdit {
  readonly from: number;
  readonly to: number;
  readonly insert: string;
}

/** Edits that start at the same offset are made in their order. */
export function edited(text: string, edits: readonly TextEdit[]): string {
  const sorted = edits.toSorted((a, b) => a.from - b.from);
  const pieces = sorted.map(({ from, insert }, index) => text.slice(sorted[index - 1]?.to ?? 0, from) + insert);
  return pieces.join('') + text.slice(sorted.at(-1)?.to ?? 0);
}
