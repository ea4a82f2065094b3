// Writes caves as Tiled maps, a file for each.
import { basename, dirname, isAbsolute, parse, relative, resolve, sep } from 'node:path';
import { InputError } from '../../diagnostics/diagnostics.js';
import type { Game } from '../../games/game.js';
import { gatherUnmapped, tiledMapOf } from '../../pipeline/tiled/map.js';
import { checkMapping, type Mapping, Unmapped } from '../../pipeline/tiled/mapping.js';
import { decodeSource } from '../../text/decode.js';
import { parseJson } from '../../text/json.js';
import { encodePng } from '../images/png.js';
import { readBytes } from '../reading/read-file.js';
import { Saver, type Saving } from './saver.js';
import { Spool } from './spool.js';
import { checkOutputFile, isStream, type Output, writeOutputs } from './write-file.js';
import { namesakes, numberedPaths } from './write-set.js';

/** A run whose mapping lacks an element makes only so many caves, to find what else it lacks. */
const CAVES_OF_FAILED_RUN = 20;

export interface TiledTarget {
  readonly path: string;
  readonly level: number;
  readonly mapping?: Mapping;
  /** The mapping's file, if there is one. */
  readonly inputs: readonly string[];
}

export interface WrittenMaps {
  readonly maps: readonly string[];
  readonly pictures: readonly string[];
  /** Maps that were there before under this name or a numbered one, and are none of these. */
  readonly stale: readonly string[];
}

/** Throws now if the path or the mapping will not do. */
export function tiledTarget(path: string, mappingPath?: string, level = 1): TiledTarget {
  if (isStream(path)) throw new InputError('Tiled maps are files of their own: name one, such as cave.tmj');
  checkOutputFile(path);
  if (mappingPath === undefined) return { path, level, inputs: [] };
  const mapping = checkMapping(mappingPath, parseJson(decodeSource(mappingPath, readBytes(mappingPath))));
  // Tiled finds the picture from the map's folder, and the user has named it from the mapping's.
  const given = mapping.tileset.image.replaceAll('\\', '/');
  const image = isAbsolute(given) ? given : relative(dirname(path), resolve(dirname(mappingPath), given));
  const tileset = { ...mapping.tileset, image: image.replaceAll(sep, '/') };
  return { path, level, mapping: { ...mapping, tileset }, inputs: [mappingPath] };
}

/** Several caves go into `name.001.tmj` and so on. If the mapping lacks an element of any, none is written. */
export async function writeMaps(
  game: Game,
  caves: AsyncIterable<unknown> | Iterable<unknown>,
  { path, level, mapping, inputs: own }: TiledTarget,
  saving: Saving,
): Promise<WrittenMaps> {
  const inputs = [...saving.inputs, ...own];
  const waiting = new Spool<unknown>();
  const saver = new Saver({ ...saving, inputs });
  const [maps, pictures]: string[][] = [[], []];
  let isWhole = false;
  try {
    const unmapped = mapping && new Unmapped(mapping);
    for await (const cave of caves) {
      waiting.push(cave);
      if (!unmapped) continue;
      gatherUnmapped(unmapped, game, cave, level);
      if (!unmapped.isEmpty && Symbol.asyncIterator in caves && waiting.length >= CAVES_OF_FAILED_RUN) break;
    }
    unmapped?.check();
    const numbered = numberedPaths({ path, inputs });
    for (const cave of waiting) {
      const file = waiting.length === 1 ? path : numbered.next().value;
      const image = `${file.slice(0, file.length - parse(file).ext.length)}.tiles.png`;
      const { map, picture } = tiledMapOf(game, cave, { level, image: basename(image), mapping });
      const outputs: Output[] = [{ path: file, content: `${JSON.stringify(map)}\n` }];
      if (picture) outputs.push({ path: image, content: await encodePng(picture) });
      await writeOutputs(outputs, [], saver.guard([], file !== path));
      maps.push(file);
      if (picture) pictures.push(image);
    }
    isWhole = true;
  } finally {
    saver.close(isWhole);
    waiting.close();
  }
  const written = new Set(maps);
  return { maps, pictures, stale: maps.length === 0 ? [] : namesakes(path).filter((file) => !written.has(file)) };
}
