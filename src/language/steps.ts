// An event as a condition names it: `blasted`, `blasted:WALL`, `blasted:vault`, `blasted:WALL:vault`.
import { NARROWING_SIGN } from '../graph/condition-table.js';
import type { Step } from '../graph/conditions.js';
import type { Vocabulary } from '../graph/vocabulary.js';
import type { Program } from './program.js';

/** An element, or a family of them, as conditions take it. */
export function familyNamed(name: string, { traits: { families }, find }: Vocabulary): number | undefined {
  return families.get(name.toUpperCase()) ?? find(name);
}

/** A structure hides an element only if it is spelt just as the name is. A name that is neither counts as a structure. */
export function readStep(text: string, { vocabulary, survey }: Program): Step {
  const [kind, ...names] = text.split(NARROWING_SIGN);
  const elementOf = (name: string): number | undefined =>
    survey.structures.some((structure) => structure.name.text === name) ? undefined : familyNamed(name, vocabulary);
  const structures = names.filter((name) => elementOf(name) === undefined);
  return {
    text,
    kind: kind.toLowerCase(),
    element: names.map(elementOf).find((element) => element !== undefined),
    structures: structures.length > 0 ? structures : undefined,
  };
}
