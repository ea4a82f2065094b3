// What can be proved of a level whose map depends on the play seed: that nothing in its cave draws an inbox, or an exit.
import { resolveObject } from '../../../graph/objects/index.js';
import { groundPairs } from '../build.js';
import { type Cave, isOnLevel } from '../cave.js';
import type { El } from '../element-ids.js';
import type { Start } from '../engine/start.js';
import { type Impossibility, lackOf, proveImpossible } from './proofs.js';

/** As `proveImpossible`, for a level that was drawn from this cave. */
export function proveOfCave(cave: Cave, start: Start): Impossibility | undefined {
  if (start.outputsUsed === 0) return proveImpossible(start);
  const { map, settings, objects } = cave;
  const ground = [settings.initialBorder, settings.initialFill, ...groundPairs(settings).map(({ element }) => element)];
  const named = new Set<El>(map?.cells ?? ground);
  for (const { command } of objects.filter((object) => isOnLevel(object, start.level))) {
    resolveObject(command, Number, (element) => named.add(element));
  }
  return lackOf({ ...start, grid: { width: named.size, height: 1, cells: Uint16Array.from(named) } });
}
