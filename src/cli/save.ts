// Writes what a command has made, and says what went where.
import type { Entry } from '../games/format.js';
import type { Game } from '../games/game.js';
import { counted } from '../grid/words.js';
import { writeOutput } from '../node/write-file.js';
import { type Destination, type WrittenSet, writeSet } from '../node/write-set.js';
import { report, tell, warn } from './output.js';
import { catchSignals } from './signals.js';

const MAX_STALE_NAMES = 5;

export async function saveFile(path: string, content: Uint8Array | string): Promise<void> {
  catchSignals();
  await writeOutput(path, content);
  if (path !== '-') tell(`Wrote ${path}`);
}

/** Writes a set as its caves arrive. */
export async function saveSet(
  game: Game,
  destination: Destination,
  entries: AsyncIterable<Entry> | Iterable<Entry>,
): Promise<WrittenSet> {
  catchSignals();
  const severity = destination.strict ? 'error' : 'warning';
  const written = await writeSet(destination, entries, (message) => report([{ severity, message }]));
  tellWritten(game, destination, written);
  return written;
}

function tellWritten(
  { customs }: Game,
  { path, format }: Destination,
  { files, stale, companions, warnings }: WrittenSet,
): void {
  const { limit, solutions } = format;
  for (const warning of new Set(warnings)) warn(warning);
  if (path === '-') return;
  if (limit && files.length > 1) tell(`${limit.why}, so the set is split into ${files.length} files.`);
  for (const file of files)
    tell(`Wrote ${solutions ? 'the solutions' : counted(file.caves, customs.noun)} to ${file.path}`);
  if (companions.length > 0) tell(`Wrote ${companions.join(' and ')} beside it`);
  if (stale.length === 0) return;
  const more = stale.length > MAX_STALE_NAMES ? ` and ${stale.length - MAX_STALE_NAMES} more` : '';
  const names = stale.slice(0, MAX_STALE_NAMES).join(', ');
  warn(`left from before, and no part of this set: ${names}${more}`);
}
