// Moves whole caves about in a text, line by line, so that each keeps its own bytes.

/** What stands in one place of the new order. */
export type Placing<Cave = unknown> =
  | {
      /** A cave of the file, by its number from 1. */
      readonly number: number;
      /** Replaces its own. */
      readonly name?: string;
    }
  | { readonly cave: Cave };

/** Lines by their numbers from 1. `end` is the first that does not belong to it. */
export interface LineSpan {
  readonly first: number;
  readonly end: number;
}

export class Lines {
  /** Each with its line end, and with what has been added after it. */
  private readonly lines: string[] = [];
  private readonly lineEnd: string;

  /** @param lineEnds A global pattern. */
  constructor(text: string, lineEnds: RegExp) {
    let start = 0;
    for (const { index, 0: end } of text.matchAll(lineEnds)) {
      this.lines.push(text.slice(start, index + end.length));
      start = index + end.length;
    }
    this.lines.push(text.slice(start));
    this.lineEnd = text.match(lineEnds)?.[0] ?? '\n';
  }

  get count(): number {
    return this.lines.length;
  }

  /** Without its line end. */
  at(number: number): string {
    return (this.lines[number - 1] ?? '').replace(/[\r\n]+$/, '');
  }

  /** Keeps the line's end, and the numbers of all lines. */
  replace(number: number, ...lines: readonly string[]): void {
    this.lines[number - 1] = lines.join(this.lineEnd) + this.lines[number - 1].slice(this.at(number).length);
  }

  textOf({ first, end }: LineSpan): string {
    return this.lines.slice(first - 1, end - 1).join('');
  }

  joined(lines: readonly string[]): string {
    return lines.map((line) => line + this.lineEnd).join('');
  }

  /** The first of the comments that stand directly above a line, or that line. */
  commentsAbove(number: number, comment: string): number {
    let first = number;
    while (
      this.at(first - 1)
        .trimStart()
        .startsWith(comment)
    )
      first--;
    return first;
  }

  /** The text with these blocks in the places of the spans. What stands between the spans stays, unless it is blank and spare. */
  spliced(spans: readonly LineSpan[], blocks: readonly string[]): string {
    const gapBefore = (index: number): string =>
      this.textOf({ first: spans[index - 1]?.end ?? 1, end: spans[index].first });
    const pieces = Array.from({ length: Math.max(spans.length, blocks.length) }, (_, index) => {
      const gap = index < spans.length ? gapBefore(index) : this.lineEnd;
      return index < blocks.length ? [gap, blocks[index]] : [gap.trim() === '' ? '' : gap];
    });
    const tail = this.textOf({ first: spans[spans.length - 1].end, end: Infinity });
    const all = [...pieces.flat(), tail].filter(Boolean);
    // The last line of a file may lack its end.
    return all
      .map((piece, index) => (index === all.length - 1 || /[\r\n]$/.test(piece) ? piece : piece + this.lineEnd))
      .join('');
  }
}
