/** Names random streams by what a node is and how many like it came before, never by its line. */
export class StreamKeys {
  private readonly counts = new Map<string, number>();

  next(label: string): string {
    const count = this.counts.get(label) ?? 0;
    this.counts.set(label, count + 1);
    return `${label}#${count}`;
  }
}
