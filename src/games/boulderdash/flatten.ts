// Maps in place of objects.
import type { ObjectCommand } from '../../graph/objects/index.js';
import { copyGrid, type Grid, pointOf } from '../../grid/grid.js';
import { buildCave, MAP_SLIME_SEED, NO_SLIME_SEED } from './build.js';
import { type Cave, type CaveObject, LEVELS } from './cave.js';
import { El } from './element-ids.js';
import { atLevel } from './settings.js';

/** The play seed for which a cave is drawn when its cells must be fixed. */
export const FIXED_SEED = 1;

/** The cave with a map, and `Point` objects where its levels differ. A level that depends on the play seed is fixed. */
export function flattenCave(cave: Cave, seed = FIXED_SEED): { cave: Cave; losses: string[] } {
  const starts = LEVELS.map((level) => buildCave(cave, level, seed));
  // Predictable slime goes on from the generator of the ground, so it needs a seed once the ground is gone.
  const slimeSeed = starts.map(({ level, slimeRandom }) => {
    const given = atLevel(cave.settings.slimeSeed, level);
    const state = slimeRandom.high * 256 + slimeRandom.low;
    return given !== NO_SLIME_SEED || state === MAP_SLIME_SEED ? given : state;
  });
  const settings = cave.map ? cave.settings : { ...cave.settings, slimeSeed };

  const fixed = starts.filter(({ outputsUsed }) => outputsUsed > 0).map(({ level }) => level);
  const replays = cave.replays.filter(({ level }) => !fixed.includes(level));
  const losses: string[] = [];
  if (fixed.length > 0) {
    const subject = fixed.length === 1 ? `level ${fixed[0]} depends` : `levels ${fixed.join(', ')} depend`;
    losses.push(`${subject} on the play seed; the map is what seed ${seed} draws`);
  }
  if (replays.length < cave.replays.length) losses.push('replays of levels that depend on the play seed are not kept');
  if (cave.objects.some(({ levels }) => levels?.some((level) => level > LEVELS.length))) {
    losses.push('objects are not kept for levels beyond 5');
  }
  return { cave: { ...cave, settings, ...mapOfLevels(starts.map(({ grid }) => grid)), replays }, losses };
}

/** A map and objects that draw these grids, all of one size, as levels 1 to 5. The last grid serves all later levels. */
export function mapOfLevels(grids: readonly Grid[]): { map: Grid; objects: CaveObject[] } {
  const map = copyGrid(grids[0]);
  // An object cannot paint NONE, so the map has to hold it.
  for (const { cells } of grids) {
    for (let cell = cells.indexOf(El.NONE); cell >= 0; cell = cells.indexOf(El.NONE, cell + 1))
      map.cells[cell] = El.NONE;
  }
  return { map, objects: pointsOver([map.cells], grids) };
}

/** The `Point` objects that turn what each level has into its grid. The last entry of a list serves all later levels. */
export function pointsOver(drawn: readonly Uint16Array[], grids: readonly Grid[]): CaveObject[] {
  const points = LEVELS.map((level) => {
    const [under, grid] = [atLevel(drawn, level), atLevel(grids, level)];
    const commands: ObjectCommand[] = [];
    grid.cells.forEach((element, cell) => {
      if (element !== under[cell]) commands.push({ kind: 'Point', ...pointOf(grid, cell), element });
    });
    return commands;
  });
  return onLevels(points, true);
}

/**
 * Objects that paint each level's commands. Levels share objects if their lists are equal or, where the order does
 * not matter, whenever they have a command in common.
 */
export function onLevels(commandsByLevel: readonly (readonly ObjectCommand[])[], inAnyOrder = false): CaveObject[] {
  const shared = new Map<string, { commands: readonly ObjectCommand[]; levels: number[] }>();
  commandsByLevel.forEach((list, index) => {
    for (const commands of inAnyOrder ? list.map((command) => [command]) : [list]) {
      const key = JSON.stringify(commands);
      shared.set(key, { commands, levels: [...(shared.get(key)?.levels ?? []), index + 1] });
    }
  });
  return [...shared.values()]
    .sort((a, b) => Number(a.levels.join('')) - Number(b.levels.join('')))
    .flatMap(({ commands, levels }) => commands.map((command) => ({ command, levels })));
}
