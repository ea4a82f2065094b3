// Writes what a command has made, and says what went where.

import { counted } from '../../diagnostics/words.js';
import type { Entry } from '../../games/format.js';
import type { Game } from '../../games/game.js';
import { inputsOfGenerator } from '../../node/package.js';
import { type Saving, saveFiles } from '../../node/saving/saver.js';
import { type Destination, type WrittenSet, writeSet } from '../../node/saving/write-set.js';
import { report, tell, warn } from '../messages/output.js';
import { catchSignals } from '../signals.js';

const MAX_STALE_NAMES = 5;

/** What a command says of itself, for the rule that decides which files it may replace. */
export type RunFacts = Omit<Saving, 'warn'>;

/** For a command that takes a path, or the name of a bundled generator. */
export function factsOf(command: string, nameOrPath: string, isFinished?: () => boolean): RunFacts {
  return { command, inputs: inputsOfGenerator(nameOrPath), isFinished };
}

export async function saveFile(path: string, content: Uint8Array | string, facts: RunFacts, what = ''): Promise<void> {
  catchSignals();
  await saveFiles([{ path, content }], { ...facts, warn });
  if (path !== '-') tell(`Wrote ${what && `${what} to `}${path}`);
}

/** Writes a set as its caves arrive. */
export async function saveSet(
  game: Game,
  destination: Destination,
  entries: AsyncIterable<Entry> | Iterable<Entry>,
): Promise<WrittenSet> {
  catchSignals();
  const severity = destination.strict ? 'error' : 'warning';
  const written = await writeSet(destination, entries, (message) => report([{ severity, message }]), warn);
  tellWritten(game, destination, written);
  return written;
}

function tellWritten({ noun }: Game, { path, format }: Destination, { files, stale, companions }: WrittenSet): void {
  const { limit, solutions } = format;
  if (path === '-') return;
  if (limit && files.length > 1) tell(`${limit.why}, so the set is split into ${files.length} files.`);
  for (const file of files) tell(`Wrote ${solutions ? 'the solutions' : counted(file.caves, noun)} to ${file.path}`);
  if (companions.length > 0) tell(`Wrote ${companions.join(' and ')} beside it`);
  warnOfStale(stale);
}

export function warnOfStale(stale: readonly string[]): void {
  if (stale.length === 0) return;
  const more = stale.length > MAX_STALE_NAMES ? ` and ${stale.length - MAX_STALE_NAMES} more` : '';
  const names = stale.slice(0, MAX_STALE_NAMES).join(', ');
  warn(`left from before, and no part of this set: ${names}${more}`);
}
