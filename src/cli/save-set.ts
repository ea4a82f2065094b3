import type { Entry } from '../games/format.js';
import type { Game } from '../games/game.js';
import { counted } from '../grid/words.js';
import { type Destination, type WrittenSet, writeSet } from '../node/write-set.js';
import { lossDiagnostics, report, tell } from './output.js';

const MAX_STALE_NAMES = 5;

/** Writes a set as its caves arrive, and says what went where. */
export async function saveSet(
  game: Game,
  destination: Destination,
  entries: AsyncIterable<Entry> | Iterable<Entry>,
): Promise<void> {
  const severity = destination.strict ? 'error' : 'warning';
  tellWritten(
    game,
    destination,
    await writeSet(destination, entries, (loss) => report(lossDiagnostics([loss], severity))),
  );
}

function tellWritten(
  { customs }: Game,
  { path, format }: Destination,
  { files, stale, companions, warnings }: WrittenSet,
): void {
  const { limit, solutions } = format;
  report(lossDiagnostics(warnings, 'warning'));
  if (path === '-') return;
  if (limit && files.length > 1) {
    const bytes = limit.bytes.toLocaleString('en-US');
    tell(`${limit.program} opens no file above ${bytes} bytes, so the set is split into ${files.length} files.`);
  }
  for (const file of files)
    tell(`Wrote ${solutions ? 'the solutions' : counted(file.caves, customs.noun)} to ${file.path}`);
  if (companions.length > 0) tell(`Wrote ${companions.join(' and ')} beside it`);
  if (stale.length === 0) return;
  const more = stale.length > MAX_STALE_NAMES ? ` and ${stale.length - MAX_STALE_NAMES} more` : '';
  const names = stale.slice(0, MAX_STALE_NAMES).join(', ');
  report([{ severity: 'warning', message: `left from before, and no part of this set: ${names}${more}` }]);
}
