// Changes to the text of a file.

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
