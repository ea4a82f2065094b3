// The vocabulary that follows from a plain list of elements.
import { didYouMean } from '../diagnostics/diagnostics.js';
import type { Ground, Measure, Setting, Vocabulary } from '../graph/vocabulary.js';
import { floodDistances, reachedCells } from '../grid/flood.js';
import type { Color } from '../pixels/pixel-art.js';
import { type Check, expected, SettingTable } from './setting-table.js';

export interface GridElement {
  /** In upper case. */
  readonly name: string;
  /** Stands for it in maps. */
  readonly character: string;
  /** Of its square in pictures. */
  readonly color: Color;
  /** A player can walk on all but walls. The first wall also makes the border. */
  readonly role?: 'wall' | 'entrance' | 'exit';
}

const GROUND = 0;
const NONE = 'NONE';
const DEFAULT_SIZE = { width: 20, height: 12 };

export function gridSettings(
  elements: readonly GridElement[],
): SettingTable<'Name' | 'Author' | 'InitialFill' | 'InitialBorder'> {
  const text: Check = () => undefined;
  const oneOf =
    (names: readonly string[]): Check =>
    (value, name) =>
      names.includes(value.toUpperCase())
        ? undefined
        : { ...expected('an element', name, value), hint: didYouMean(value, names) };
  const names = elements.map(({ name }) => name);
  const checks = { Name: text, Author: text, InitialFill: oneOf(names), InitialBorder: oneOf([...names, NONE]) };
  return new SettingTable(checks, ['Name', 'Author']);
}

export function gridVocabulary(elements: readonly GridElement[], measures: readonly Measure[]): Vocabulary {
  const names = [...elements.map(({ name }) => name), NONE];
  const none = names.indexOf(NONE);
  const byName = new Map(names.map((name, element) => [name, element]));
  const byCharacter = new Map(elements.map(({ character }, element) => [character, element]));
  const find = (name: string): number | undefined => byName.get(name.toUpperCase());
  const nameOf = (element: number): string => names[element];
  const roleOf = (element: number): GridElement['role'] => elements[element]?.role;
  const settings = gridSettings(elements);

  function ground(lines: readonly Setting[]): Ground {
    const wall = elements.find(({ role }) => role === 'wall');
    const border = find(settings.valueIn(lines, 'InitialBorder') ?? wall?.name ?? NONE);
    const fill = find(settings.valueIn(lines, 'InitialFill') ?? '') ?? GROUND;
    return { size: DEFAULT_SIZE, fill, border: border === none ? undefined : border };
  }

  return {
    names,
    nameOf,
    find,
    none,
    defaultIds: [...elements.keys()],
    defaultCharacter: (character) => byCharacter.get(character),
    measures,
    traits: {
      familyOf: nameOf,
      families: new Map(),
      isFixture: (element) => roleOf(element) === 'wall' || roleOf(element) === 'exit',
      isDoorway: (element) => roleOf(element) === 'entrance' || roleOf(element) === 'exit',
      mirrored: (element) => element,
      transposed: (element) => element,
      reach: (grid, from) => reachedCells(floodDistances(grid, from, (element) => roleOf(element) !== 'wall')),
    },
    settings: { ...settings.rules(), levels: 1, ground },
  };
}
