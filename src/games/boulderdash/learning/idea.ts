// What the player has to do in the original, as far as a short search shows it.

import { El } from '../element-ids.js';
import { isDiamond } from '../elements.js';
import type { Start } from '../engine/start.js';
import { Kind } from '../kinds.js';
import { Level } from '../level.js';
import { proveImpossible } from '../proofs/proofs.js';
import { solve } from '../solver/solve.js';
import { familyOf } from '../vocabulary.js';

export interface Idea {
  /** What the player does, as a sentence. */
  readonly summary: string;
  /** Words for the names of its caves. */
  readonly nouns: string;
  /** Lines of `@require`. */
  readonly conditions: readonly string[];
  /** The original's quota, if it is too low to be fitted. */
  readonly quota?: number;
  readonly frameMs: number;
}

/** In simulated frames, for a cave of the usual size. */
const BUDGET = 40_000;
const USUAL_CELLS = 40 * 22;
/** A lower quota cannot be fitted, since a fitted one rises by at least 1 on each of five levels. */
const LOWEST_FITTED = 5;

const THEMES = {
  feed: { summary: 'Lead butterflies to the amoeba', nouns: 'Feast|Lure|Larder|Bloom|Meadow|Banquet' },
  mill: { summary: 'Bring boulders to the magic wall', nouns: 'Mill|Hopper|Foundry|Sluice|Mint|Forge' },
  crush: { summary: 'Turn butterflies into diamonds', nouns: 'Roost|Aviary|Hunt|Snare|Cocoon|Flutter' },
  seal: { summary: 'Shut the amoeba in', nouns: 'Marsh|Culture|Bog|Vat|Mire|Spring' },
  dodge: { summary: 'Collect diamonds among flies', nouns: 'Watch|Patrol|Gauntlet|Hive|Lair|Ambush' },
  collect: { summary: 'Dig for diamonds', nouns: 'Quarry|Seam|Diggings|Hoard|Drift|Claim' },
};

export function ideaOf(start: Start): Idea {
  const level = Level.of(start);
  const { kinds, stock } = level;
  const { cells } = start.grid;
  const butterfly = cells.find((element) => kinds[element] === Kind.Butterfly);
  const hasAmoeba = cells.includes(El.AMOEBA);
  const isShort = level.quota > stock.lying;
  const makers = [butterfly !== undefined, hasAmoeba, cells.includes(El.MAGICWALL)].filter(Boolean).length;
  // Only a win tells which of several sources of diamonds is the one.
  const budget = Math.round(BUDGET * Math.min(1, USUAL_CELLS / cells.length));
  const moves = isShort && makers > 1 ? solve({ level, goal: { kind: 'win' }, budget }).solution?.moves : undefined;
  const events = moves ? level.events(moves) : [];
  const happens = (wanted: string): boolean =>
    events.some(({ kind, element }) => kind === wanted && !isDiamond(element) && kinds[element] !== Kind.Fly);
  // If no win was found, the source of diamonds is guessed from the elements on the map.
  const sources = [
    { theme: THEMES.feed, element: butterfly, isUsed: moves ? happens('fed') : hasAmoeba },
    { theme: THEMES.mill, element: cells.find((it) => it === El.MAGICWALL), isUsed: !moves || happens('milled') },
    { theme: THEMES.seal, element: hasAmoeba ? El.AMOEBA : undefined, isUsed: !moves || happens('sealed') },
    { theme: THEMES.crush, element: butterfly, isUsed: true },
  ];
  const source = isShort ? sources.find(({ element, isUsed }) => element !== undefined && isUsed) : undefined;
  const hasFlies = cells.some((element) => [Kind.Fly, Kind.Butterfly].includes(kinds[element]));
  const { summary, nouns } = source?.theme ?? (hasFlies ? THEMES.dodge : THEMES.collect);
  // A quota that the original cannot meet would spoil every cave like it.
  const asked = isShort && !source && proveImpossible(start) ? stock.lying : level.quota;
  const quota = asked > 0 && asked < LOWEST_FITTED * 2 ? asked : undefined;

  const conditions: string[] = [];
  // `needs` is only worth checking if diamonds also lie about: without them, every win uses the source.
  if (source?.element !== undefined && stock.lying > 0) conditions.push(`needs ${familyOf(source.element)}`);
  if ((source && hasAmoeba) || cells.includes(El.SLIME)) conditions.push('waiting ~85%');
  const { frameMs } = level.after([])?.state ?? level.begin();
  return { summary: `${summary}.`, nouns, conditions, quota, frameMs };
}
