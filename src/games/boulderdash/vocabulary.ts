import type { Ground, Setting, Vocabulary } from '../../graph/vocabulary.js';
import { floodDistances, reachedCells } from '../../grid/flood.js';
import type { Axis } from '../../grid/geometry.js';
import type { Grid } from '../../grid/grid.js';
import { LEVELS, newCave } from './cave.js';
import { El } from './element-ids.js';
import { DEFAULT_CODES, ELEMENT_NAMES, findElement, MISNOMERS, PLAIN } from './elements.js';
import { EVENTS } from './event-names.js';
import { applySettings, hasValuePerLevel, isTextSetting, SETTING_NAMES } from './formats/attributes.js';
import { Kind, kindsOf } from './kinds.js';
import { checkAimedSetting } from './making/aims.js';
import { MEASURES } from './making/measure-table.js';
import { inventor } from './puzzles/inventor.js';
import { defaultSettings } from './settings.js';

const CAVE_SIZE = { width: 40, height: 22 };
const INTERMISSION_SIZE = { width: 20, height: 12 };
const KINDS = kindsOf(defaultSettings());

/** The parts of names that trade places in a mirror. Facings are the only lower-case letters in a name. */
const OPPOSITES: Record<Axis | 'diagonal', readonly (readonly [RegExp, string])[]> = {
  x: [
    [/l$/, 'r'],
    [/r$/, 'l'],
    [/LEFT$/, 'RIGHT'],
    [/RIGHT$/, 'LEFT'],
  ],
  y: [
    [/u$/, 'd'],
    [/d$/, 'u'],
    [/SLOPEDUP/, 'SLOPEDDOWN'],
    [/SLOPEDDOWN/, 'SLOPEDUP'],
  ],
  diagonal: [
    [/l$/, 'u'],
    [/u$/, 'l'],
    [/r$/, 'd'],
    [/d$/, 'r'],
    [/UPRIGHT$/, 'DOWNLEFT'],
    [/DOWNLEFT$/, 'UPRIGHT'],
    [/HEXPANDING/, 'VEXPANDING'],
    [/VEXPANDING/, 'HEXPANDING'],
  ],
};

function mirrorTable(axis: keyof typeof OPPOSITES): number[] {
  return ELEMENT_NAMES.map((name, element) => {
    const swap = OPPOSITES[axis].find(([part]) => part.test(name));
    const image = swap ? ELEMENT_NAMES.indexOf(name.replace(...swap)) : -1;
    return image < 0 ? element : image;
  });
}

const MIRRORED = { x: mirrorTable('x'), y: mirrorTable('y'), diagonal: mirrorTable('diagonal') };

/** The name that an element shares with its other facings, and with its falling form. */
export function familyOf(element: El): string {
  return ELEMENT_NAMES[PLAIN[element]].replace(/[lurdf]$/, '');
}

const FIXTURES = ELEMENT_NAMES.map((name) => /WALL(?!BIRTH)|DOOR|SLIME|INBOX|OUTBOX/.test(name));

export function isExit(element: El): boolean {
  return KINDS[element] === Kind.Exit;
}

/** Steps from the nearest of the cells `from` to each cell, by walking and digging only; -1 where there is no way. */
export function walkingDistances(grid: Grid, from: readonly number[]): Int32Array {
  return floodDistances(grid, from, (element) => KINDS[element] < Kind.Exit);
}

const GROUND_SETTINGS = /^(Intermission|InitialFill|InitialBorder)$/i;

function ground(lines: readonly Setting[]): Ground {
  const cave = newCave();
  applySettings(
    cave,
    lines.filter(({ name }) => GROUND_SETTINGS.test(name)),
  );
  const { intermission, initialFill, initialBorder } = cave.settings;
  return {
    size: intermission ? INTERMISSION_SIZE : CAVE_SIZE,
    fill: initialFill,
    border: initialBorder === El.NONE ? undefined : initialBorder,
  };
}

export const vocabulary: Vocabulary = {
  names: ELEMENT_NAMES,
  nameOf: (element) => ELEMENT_NAMES[element],
  find: findElement,
  misnomers: MISNOMERS,
  none: El.NONE,
  defaultIds: [
    El.SPACE,
    El.WALL,
    El.DIRT,
    El.STEELWALL,
    El.FIREFLYl,
    El.BUTTERFLYd,
    El.MAGICWALL,
    El.AMOEBA,
    El.BOULDER,
    El.DIAMOND,
  ],
  defaultCharacter: (character) => DEFAULT_CODES.get(character),
  measures: MEASURES,
  traits: {
    familyOf,
    families: new Map(
      ELEMENT_NAMES.flatMap((name, element) => (name.endsWith('l') ? [[familyOf(element), PLAIN[element]]] : [])),
    ),
    isFixture: (element) => FIXTURES[element],
    isDoorway: (element) => element === El.INBOX || isExit(element),
    mirrored: (element, axis) => MIRRORED[axis][element],
    transposed: (element) => MIRRORED.diagonal[element],
    reach: (grid, from) => reachedCells(walkingDistances(grid, from)),
  },
  settings: {
    names: SETTING_NAMES.filter((name) => name !== 'Size'),
    levels: LEVELS.length,
    isText: isTextSetting,
    // The ground becomes part of each level's map.
    isPerLevel: (name) => hasValuePerLevel(name) || /^Initial(Fill|Border)$/i.test(name),
    isRepeatable: (name) => /^Effect$/i.test(name),
    check: checkAimedSetting,
    ground,
  },
  mechanics: {
    events: EVENTS,
    typicalNeed: 'BUTTERFLY',
    materials: { ground: El.DIRT, barrier: El.STEELWALL, entrance: El.INBOX, exit: El.OUTBOX },
    inventor,
  },
};
