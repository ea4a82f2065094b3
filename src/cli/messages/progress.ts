import type { Tally } from '../../pipeline/candidates/tally.js';

interface Progress {
  update(done: number, facts: Partial<Pick<Tally, 'kept' | 'drawn'>> & { readonly making?: string }): void;
  stop(): void;
}

/** A bar on standard error, which removes itself. There is none unless that is a terminal. */
export async function startProgress(total: number, format: string): Promise<Progress | undefined> {
  if (!process.stderr.isTTY) return undefined;
  const { SingleBar, Presets } = await import('cli-progress');
  const bar = new SingleBar(
    { format: `{bar} ${format}`, barsize: 30, clearOnComplete: true, linewrap: true },
    Presets.shades_classic,
  );
  bar.start(total, 0, { kept: 0, drawn: 0, making: '' });
  return { update: (done, facts) => bar.update(done, facts), stop: () => bar.stop() };
}
