import { readObjectLine } from '../objects.js';
import type { Program } from '../program.js';
import type { Place } from '../survey.js';
import { type Expression, expressionsOf, keyOf, textOf } from '../syntax.js';
import { traitsOf } from '../variables.js';

/** Whether a per-level value, or a list of seeds, can reach the map. */
export function usesLevels(program: Program): boolean {
  return program.survey.places.some((place) => {
    if (place.structure && !program.reached.has(place.structure)) return false;
    const environment = program.variables.at(place.entry, place.structure);
    return (
      hasLevelSeeds(place, program) ||
      mapValues(place, program).some((value) => traitsOf(value, environment).has('per-level'))
    );
  });
}

/** The values of an entry that bear on the map. Those of a definition do so only where it is used. */
function mapValues({ entry, structure }: Place, { variables }: Program): Expression[] {
  switch (entry.kind) {
    case 'setting':
      return structure && keyOf(entry) !== 'let' ? expressionsOf(entry) : [];
    case 'attribute':
      // The only settings that change the map are the fill and the border, whose values are elements.
      return entry.words.flatMap((word) =>
        word.kind !== 'literal' && traitsOf(word, variables.global).has('element') ? word : [],
      );
    default:
      return expressionsOf(entry);
  }
}

function hasLevelSeeds({ entry, structure }: Place, { variables, vocabulary }: Program): boolean {
  if (entry.kind !== 'object') return false;
  const { command } = readObjectLine(entry, variables.at(entry, structure), vocabulary);
  if (!command || !('seeds' in command) || command.seeds.length === 1) return false;
  return command.seeds.some((seed) => seed.kind !== 'number' || textOf(seed) !== textOf(command.seeds[0]));
}
