// Sets a cave apart from those round it, by its name and its colours.
import type { Neighbour } from '../../games/maker.js';
import { Random } from '../../random/random.js';
import type { Proven } from '../candidates/trial.js';
import type { GameFormat } from '../files/formats.js';
import type { Names } from './names.js';

/** Caves further apart than this may look alike. A game of 20 caves then has no scheme twice. */
export const NEIGHBOURHOOD = 19;
/** Names further apart than this may share a word. */
const NAME_REACH = 4;

export interface Placed {
  readonly name: string;
  readonly cave: unknown;
}

/** Takes the cave's name from `names`. Without a format to pack it for, the cave keeps its colours. */
export function setApart(
  proven: Proven,
  neighbours: readonly Neighbour<Placed>[],
  names: Names,
  output?: GameFormat,
): Proven {
  const nearNames = neighbours.flatMap(({ item, distance }) =>
    distance > NAME_REACH ? [] : { item: item.name, distance },
  );
  const name = names.choose(proven.entry.name, proven.names, nearNames, proven.seed);
  const { cave, entry } = output && proven.mayRecolor ? recolored(proven, neighbours, output) : proven;
  return { ...proven, cave, entry: { ...entry, name } };
}

function recolored(
  proven: Proven,
  neighbours: readonly Neighbour<Placed>[],
  { game, format }: GameFormat,
): Pick<Proven, 'cave' | 'entry'> {
  const caves = neighbours.map(({ item, distance }) => ({ item: item.cave, distance }));
  const painted = game.maker.recolor?.(proven.cave, caves, new Random(proven.seed).split('@colors')) ?? proven.cave;
  if (painted === proven.cave) return proven;
  const cave = format.fitting?.adapt(painted).cave ?? painted;
  return { cave, entry: format.pack(cave) };
}
