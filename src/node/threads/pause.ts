/** Lets Node hear a signal that came while it was busy. It looks for one between two rounds of immediates. */
export function pause(): Promise<void> {
  return new Promise((resume) => setImmediate(() => setImmediate(resume)));
}
