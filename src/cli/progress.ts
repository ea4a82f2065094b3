import type { Tally } from '../pipeline/tally.js';

export interface Progress {
  update(tally: Tally): void;
  stop(): void;
}

/** A bar on standard error, which removes itself. There is none unless that is a terminal. */
export async function startProgress(count: number): Promise<Progress | undefined> {
  if (!process.stderr.isTTY) return undefined;
  const { SingleBar, Presets } = await import('cli-progress');
  const bar = new SingleBar(
    { format: '{bar} {value}/{total} kept, {drawn} drawn', barsize: 30, clearOnComplete: true, linewrap: true },
    Presets.shades_classic,
  );
  bar.start(count, 0, { drawn: 0 });
  return { update: ({ kept, drawn }) => bar.update(kept, { drawn }), stop: () => bar.stop() };
}
