// The operators and functions of values. A comparison comes to 1 or 0.
import { InputError, type SourceRange } from '../diagnostics/diagnostics.js';
import { mod } from '../grid/geometry.js';

/** Seeds are the largest numbers of any use. */
export const LARGEST_NUMBER = 2 ** 32;
export const MOST_DECIMALS = 6;

const OPERATORS = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => Math.floor(rounded(a / b)),
  '<': (a, b) => Number(a < b),
  '<=': (a, b) => Number(a <= b),
  '>': (a, b) => Number(a > b),
  '>=': (a, b) => Number(a >= b),
  '==': (a, b) => Number(a === b),
  '!=': (a, b) => Number(a !== b),
  and: (a, b) => Number(a !== 0 && b !== 0),
  or: (a, b) => Number(a !== 0 || b !== 0),
  min: Math.min,
  max: Math.max,
  mod,
  abs: Math.abs,
  not: (a) => Number(a === 0),
} satisfies Record<string, (a: number, b: number) => number>;

export type Operator = keyof typeof OPERATORS;

interface FunctionRule {
  readonly least: number;
  readonly most: number;
  readonly example: string;
  readonly help: string;
}

/** The operators that are written as calls, with how many values each takes. */
export const FUNCTIONS: Readonly<Record<string, FunctionRule>> = {
  min: { least: 2, most: Infinity, example: 'min($width, 9)', help: 'The least of its values.' },
  max: { least: 2, most: Infinity, example: 'max($width / 8, 2)', help: 'The greatest of its values.' },
  mod: { least: 2, most: 2, example: 'mod($index, 2)', help: 'The remainder of a division.' },
  abs: { least: 1, most: 1, example: 'abs($index - 3)', help: 'The number without its sign.' },
  not: { least: 1, most: 1, example: 'not($upright)', help: '1 for 0, and 0 for any other number.' },
} satisfies Partial<Record<Operator, FunctionRule>>;

export function isOperator(name: string): name is Operator {
  return Object.hasOwn(OPERATORS, name);
}

export function isDivision(operator: string): boolean {
  return operator === '/' || operator === 'mod';
}

/** An operator that takes one value ignores `b`. */
export function calculate(operator: Operator, a: number, b: number, range: SourceRange): number {
  if (b === 0 && isDivision(operator)) {
    const hint = 'keep the divisor above 0, as in max(…, 1), or guard it with when';
    throw new InputError([{ severity: 'error', message: 'this divides by 0', hint, range }]);
  }
  const result = OPERATORS[operator](a, b);
  if (Math.abs(result) <= LARGEST_NUMBER) return rounded(result);
  const message = `this comes to too large a number: the most is ${LARGEST_NUMBER}`;
  throw new InputError([{ severity: 'error', message, hint: 'bound it with min(…)', range }]);
}

/** So that 0.1 + 0.2 is 0.3. Adding 0 turns -0 into 0. */
function rounded(number: number): number {
  return (Number.isInteger(number) ? number : Number(number.toFixed(MOST_DECIMALS))) + 0;
}
