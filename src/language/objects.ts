import type { Diagnostic } from '../diagnostics/diagnostics.js';
import { type NumberRole, type ObjectCommand, readObject } from '../graph/objects/index.js';
import type { Vocabulary } from '../graph/vocabulary.js';
import { EMPTY_NAME, type ValueType } from './schema.js';
import type { Expression, ObjectLine } from './syntax.js';
import { type Environment, traitsOf } from './variables.js';

/** Sorts the words of an object command into its arguments. Whether each is a good value is not looked at. */
export function readObjectLine(
  line: ObjectLine,
  environment: Environment,
  vocabulary: Vocabulary,
): { command?: ObjectCommand<Expression, Expression>; faults: Diagnostic[] } {
  const isElement = (value: Expression): boolean => traitsOf(value, environment).has('element');
  return readObject(line.command, {
    number: (word) => (word.form !== 'other' && !isElement(word.value) ? word.value : undefined),
    element: (word) => (word.form !== 'other' && isElement(word.value) ? word.value : undefined),
    elementNames: [...vocabulary.names, EMPTY_NAME],
    misnomers: vocabulary.misnomers,
  });
}

export function typeOfRole(role: NumberRole): ValueType {
  if (role === 'percent') return 'decimal';
  return role === 'number' || role === 'seed' ? 'whole' : 'cells';
}
