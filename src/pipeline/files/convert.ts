import { InputError } from '../../diagnostics/diagnostics.js';
import type { CaveSet, Entry, Format, Reading } from '../../games/format.js';
import type { Game } from '../../games/game.js';
import { Names } from '../collecting/names.js';
import { creditedCave } from './credit.js';

export interface ConversionSource extends Pick<Reading, 'unkept' | 'garbled'> {
  readonly path: string;
  readonly game: Game;
  /** The one that it was read from. */
  readonly format?: Format;
  readonly set: CaveSet;
}

interface Conversion {
  readonly header: unknown;
  readonly entries: readonly Entry[];
  /** How many caves had a name that an earlier set uses. */
  readonly renamed: number;
  /** What was lost in joining and flattening. The format names its own losses when it writes. */
  readonly losses: readonly string[];
}

export function checkLegible({ path, garbled }: Pick<ConversionSource, 'path' | 'garbled'>): void {
  if (!garbled) return;
  const message = `nothing was written, since the text of ${path} would come out garbled`;
  throw new InputError([{ severity: 'error', message, hint: garbled.hint }]);
}

/** Only a file of the same format is expected to have all that the source has. Throws for a source that is garbled. */
export function lossesOfRewriting(
  { path, format, unkept, garbled }: Omit<ConversionSource, 'game'>,
  output: Format,
): string[] {
  checkLegible({ path, garbled });
  return unkept && format === output ? [`not kept of ${path}: ${unkept}`] : [];
}

/** The caves as a file of this format would give them back, so that what is solved is what is written. */
export function adaptCaves(caves: readonly unknown[], format: Format): { caves: unknown[]; losses: string[] } {
  const adapted = caves.map((cave) => format.fitting?.adapt(cave) ?? { cave, losses: [] });
  return {
    caves: adapted.map(({ cave }) => cave),
    losses: adapted.flatMap(({ losses }, index) => losses.map((loss) => `cave ${index + 1}: ${loss}`)),
  };
}

/** Joins the sets of one game under the header of the first, and packs their caves for a format. */
export function convertSets(given: readonly ConversionSource[], format: Format, { flatten = false } = {}): Conversion {
  const sources = credited(given);
  const [first] = sources;
  const { header } = first.set;
  const names = new Names();
  const entries: Entry[] = [];
  const losses: string[] = [];
  let renamed = 0;

  const flattened = (cave: unknown): unknown => {
    if (!first.game.tools?.flatten) throw new InputError(`${first.game.name} levels have no objects to flatten`);
    const flat = first.game.tools.flatten(cave);
    losses.push(...flat.losses.map((loss) => `${first.game.noun} ${entries.length + 1}: ${loss}`));
    return flat.cave;
  };

  for (const source of sources) {
    const { path, set } = source;
    losses.push(...lossesOfRewriting(source, format));
    checkSameGame(source, first);
    const hasOwnHeader = JSON.stringify(set.header) !== JSON.stringify(header);
    if (hasOwnHeader) {
      losses.push(`the header of ${path} is not kept: the set has that of ${first.path}`);
    }
    // Caves that shared a name within their own set are as their author wanted them, and so are nameless ones.
    const ownNames = new Map([['', '']]);
    for (const [index, cave] of set.caves.entries()) {
      const entry = format.pack(flatten ? flattened(cave) : cave);
      const free = ownNames.get(entry.name) ?? names.take(entry.name);
      const name = set === first.set ? entry.name : free;
      ownNames.set(entry.name, name);
      if (name !== entry.name) renamed++;
      entries.push({
        ...entry,
        name,
        isJoined: set !== first.set,
        ...(hasOwnHeader && index === 0 && { formerHeader: set.header }),
      });
    }
  }
  return { header, entries, renamed, losses };
}

/** All their caves, for an output that has no header. */
export function cavesOfOneGame(sources: readonly ConversionSource[]): unknown[] {
  for (const source of sources) {
    checkLegible(source);
    checkSameGame(source, sources[0]);
  }
  return sources.flatMap(({ game, set }) => set.caves.map((cave) => creditedCave(game, set.header, cave)));
}

function checkSameGame({ path, game }: ConversionSource, first: ConversionSource): void {
  if (game === first.game) return;
  throw new InputError(`cannot join ${path} (${game.name}) to ${first.path} (${first.game.name})`);
}

/** A joined set has one header, so where the sets' authors differ, each cave has to name its own. */
function credited(sources: readonly ConversionSource[]): readonly ConversionSource[] {
  const authors = new Set(sources.map(({ game, set }) => game.sets.authorOf?.(set.header)));
  if (authors.size < 2) return sources;
  return sources.map((it) => ({ ...it, set: it.game.sets.creditEachCave?.(it.set) ?? it.set }));
}
