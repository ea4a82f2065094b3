import { didYouMean } from '../../diagnostics/diagnostics.js';
import type { Report } from '../../diagnostics/report.js';
import { counted } from '../../diagnostics/words.js';
import { FUNCTIONS, isDivision, LARGEST_NUMBER, MOST_DECIMALS } from '../../graph/arithmetic.js';
import { SEAL } from '../../graph/facts.js';
import { readElement, STACK_SIGN } from '../../graph/vocabulary.js';
import type { Program } from '../program.js';
import { EMPTY_NAME, type ValueType } from '../schema.js';
import {
  type Block,
  type Calculation,
  type Expression,
  isLeaf,
  type Leaf,
  partsOf,
  textOf,
  type VariableSyntax,
  type Word,
  weightsOf,
} from '../syntax.js';
import { type Environment, numberOutside, TESTS, type Trait, traitsOf } from '../variables.js';

type Wanted = ValueType | 'weight';

interface TypeRule {
  readonly noun: string;
  readonly refuses: readonly Trait[];
  /** For a percentage that is refused. */
  readonly percentageHint?: string;
}

const TYPES: Readonly<Record<Wanted, TypeRule>> = {
  cells: { noun: 'a whole number or a percentage', refuses: ['decimal', 'element'] },
  whole: { noun: 'a whole number', refuses: ['decimal', 'percentage', 'element'] },
  decimal: { noun: 'a number', refuses: ['percentage', 'element'] },
  weight: {
    noun: 'a number',
    refuses: ['percentage', 'element'],
    percentageHint: 'leave out the %: weights count against each other, so :80 beside :20 comes up 80% of the time',
  },
  share: { noun: 'a percentage', refuses: ['whole', 'decimal', 'element'] },
  number: { noun: 'a number', refuses: ['element'] },
  elements: { noun: 'an element', refuses: ['whole', 'decimal', 'percentage'] },
};

const TRAIT_NOUNS: Readonly<Record<Trait, string>> = {
  whole: 'a number',
  decimal: 'a number with a fraction',
  percentage: 'a percentage',
  element: 'an element',
  'per-level': 'a per-level value',
};

const PERCENTAGES = { least: 0, most: 100 };

/** Checks the values that see one set of variables. */
export class ExpressionCheck {
  constructor(
    private readonly program: Program,
    private readonly report: Report,
    private readonly environment: Environment,
    /** The structure that the values stand in. */
    private readonly structure?: Block,
  ) {}

  check(expression: Expression, type: Wanted): void {
    this.checkParts(expression, type);
    if (type === 'elements') this.refuseElementRanges(expression);
  }

  private checkWeights(expression: Expression): void {
    const weights = weightsOf(expression);
    for (const weight of weights) this.check(weight, 'weight');
    const isNever = (weight: Expression): boolean => weight.kind === 'number' && weight.number <= 0;
    if (weights.length > 0 && weights.length === partsOf(expression).length && weights.every(isNever)) {
      this.report.error(expression.range, 'no member of this set has a weight above 0');
    }
  }

  /** For a place that takes numbers and elements alike. The first member says which the value holds. */
  checkEither(expression: Expression, numberType: ValueType): void {
    this.check(expression, this.isElement(expression) ? 'elements' : numberType);
  }

  isElement(expression: Expression): boolean {
    const [first] = partsOf(expression);
    return first ? this.isElement(first) : traitsOf(expression, this.environment).has('element');
  }

  /** Whether the variable is defined however its structure comes to be placed. If not, that is reported. */
  isDefined({ name, range }: VariableSyntax): boolean {
    const variable = this.environment.get(name);
    if (variable?.lackedBy) {
      const message = `$${name} is not defined when this is placed through ${variable.lackedBy.name.text}`;
      this.report.error(range, message, `define it there with let, or give it a default with @param ${name}`);
    } else if (!variable && !this.program.main.isIncomplete) {
      const known = [...this.environment.keys()].flatMap((other) => (other.startsWith(SEAL) ? [] : `$${other}`));
      const suggestion = didYouMean(`$${name}`, known);
      if (this.structure && this.program.mayBeLibrary && !suggestion) {
        const message = `$${name} is not defined in this file, so whatever places ${this.structure.name.text} must define it`;
        this.report.warn(range, message, `give it a default with @param ${name}`);
      } else {
        const isLater = this.program.params.some((param) => param.name.text === name);
        const hint = isLater ? 'a parameter can use only those that are declared above it' : suggestion;
        this.report.error(
          range,
          `unknown parameter or variable $${name}`,
          hint ?? 'define it first, with let or @param',
        );
      }
    }
    return variable !== undefined && !variable.lackedBy;
  }

  private checkParts(expression: Expression, type: Wanted): void {
    const { noun, refuses } = TYPES[type];
    const isRefused = (end: Expression): boolean =>
      end.kind === 'number' && refuses.some((trait) => traitsOf(end, this.environment).has(trait));
    if (expression.kind === 'span' && expression.ends.every(isRefused)) {
      this.report.error(expression.range, `expected ${noun}, found ${textOf(expression)}`);
    } else if (isLeaf(expression)) this.checkLeaf(expression, type);
    else if (expression.kind === 'calculation') this.checkCalculation(expression, type);
    else for (const part of partsOf(expression)) this.checkParts(part, type);
    this.checkWeights(expression);
    if (expression.kind === 'per-level') this.warnOfSurplusLevels(expression.entries);
  }

  private checkCalculation(calculation: Calculation, type: Wanted): void {
    const { operator, operands, range } = calculation;
    if (operator.isCalled && !this.isWellCalled(calculation)) return;
    const errors = this.report.errorCount;
    const comparesElements = ['==', '!='].includes(operator.text) && this.isElement(operands[0]);
    // A test has no size for a percentage to be of.
    const wanted = comparesElements ? 'elements' : TESTS.includes(operator.text) ? 'decimal' : 'number';
    for (const operand of operands) this.check(operand, wanted);
    const divisor = isDivision(operator.text) ? operands[1] : undefined;
    if (divisor?.kind === 'number' && divisor.number === 0 && divisor.offset === 0) {
      this.report.error(divisor.range, 'this divides by 0', 'divide by another number');
    }
    const { noun, refuses } = TYPES[type];
    const traits = traitsOf(calculation, this.environment);
    const refused = refuses.find((trait) => traits.has(trait));
    if (refused && this.report.errorCount === errors) {
      const hint =
        refused === 'decimal' ? 'a division rounds down, so write $width * 3 / 10 for three tenths' : undefined;
      this.report.error(range, `expected ${noun}, but this comes to ${TRAIT_NOUNS[refused]}`, hint);
    }
  }

  private isWellCalled({ operator: { text, range }, operands }: Calculation): boolean {
    const rule = Object.hasOwn(FUNCTIONS, text) ? FUNCTIONS[text] : undefined;
    if (rule && operands.length >= rule.least && operands.length <= rule.most) return true;
    if (rule) {
      const amount = `${counted(rule.least, 'value')}${rule.most > rule.least ? ' or more' : ''}`;
      this.report.error(range, `${text} takes ${amount}`, `write for example: ${rule.example}`);
    } else {
      const names = Object.keys(FUNCTIONS);
      this.report.error(
        range,
        `unknown function ${text}`,
        didYouMean(text, names) ?? `the functions are ${names.join(', ')}`,
      );
    }
    return false;
  }

  private warnOfSurplusLevels(entries: readonly Expression[]): void {
    const { vocabulary, main } = this.program;
    const { levels } = vocabulary.settings;
    // An import may serve games with more levels too.
    if (entries.at(levels)?.range.source !== main.source) return;
    const message = `this entry is never used: a cave of this game has ${counted(levels, 'level')}`;
    this.report.warn(entries[levels].range, message, 'to pick one at random, leave out the brackets');
  }

  /** What follows from a `--set` that has been reported is no further mistake. */
  private isBadlySet(variable: VariableSyntax): boolean {
    const param = this.program.params.find(({ name }) => name.text === variable.name);
    return param?.value !== undefined && param.value !== param.initial && this.report.touches(param.value.range);
  }

  private checkLeaf(leaf: Leaf, type: Wanted): void {
    if (leaf.kind === 'variable' && (!this.isDefined(leaf) || this.isBadlySet(leaf))) return;
    const { noun, refuses, percentageHint } = TYPES[type];
    const traits = traitsOf(leaf, this.environment);
    const refused = refuses.find((trait) => traits.has(trait));
    const typeHint = refused === 'percentage' ? percentageHint : undefined;
    if (refused && leaf.kind === 'variable') {
      this.report.error(leaf.range, `expected ${noun}, but $${leaf.name} is ${TRAIT_NOUNS[refused]}`, typeHint);
    } else if (refused) {
      const hint = this.environment.has(textOf(leaf)) ? `did you mean $${textOf(leaf)}?` : typeHint;
      this.report.error(leaf.range, `expected ${noun}, found ${textOf(leaf)}`, hint);
    } else if (leaf.kind === 'word') {
      if (leaf.text.toUpperCase() !== EMPTY_NAME) this.checkElement(leaf);
    } else if (Math.max(Math.abs(leaf.offset), leaf.kind === 'number' ? Math.abs(leaf.number) : 0) > LARGEST_NUMBER) {
      this.report.error(leaf.range, `this number is too large: the most is ${LARGEST_NUMBER}`);
    } else if (leaf.kind === 'number' && leaf.decimals > MOST_DECIMALS) {
      this.report.error(leaf.range, `this number has more than ${MOST_DECIMALS} decimals`);
    } else if (type === 'share' && leaf.offset !== 0) {
      this.report.error(leaf.range, 'a share takes no offset');
    } else if (type === 'share' && leaf.kind === 'number' && (leaf.number < 0 || leaf.number > 100)) {
      this.report.error(leaf.range, `expected 0% to 100%, found ${textOf(leaf)}`);
    } else if (type === 'share' && leaf.kind === 'variable') {
      const number = numberOutside(leaf, PERCENTAGES, this.environment);
      if (number !== undefined)
        this.report.warn(leaf.range, `expected 0% to 100%, but $${leaf.name} can be ${number}%`);
    }
  }

  private checkElement({ text, range }: Word): void {
    const { vocabulary } = this.program;
    const element = readElement(text, vocabulary);
    if (typeof element === 'object') this.report.error(range, element.message, element.hint);
    if (element !== undefined) return;
    const isVariable = this.environment.has(text);
    const known = isVariable ? [`$${text}`] : [...vocabulary.names, EMPTY_NAME];
    const misnomers = isVariable ? undefined : vocabulary.misnomers;
    let { column } = range.start;
    for (const name of text.split(STACK_SIGN)) {
      const start = { ...range.start, column };
      const place = { ...range, start, end: { ...start, column: column + name.length } };
      column += name.length + STACK_SIGN.length;
      if (name.toUpperCase() === EMPTY_NAME) this.report.error(place, `${name} cannot be part of a stack`);
      else if (vocabulary.find(name) === undefined) {
        this.report.error(place, `unknown element ${name}`, didYouMean(name, known, misnomers));
      }
    }
  }

  private refuseElementRanges(expression: Expression): void {
    const isArithmetic = expression.kind === 'span' || (expression.kind === 'variable' && expression.offset !== 0);
    if (!isArithmetic) for (const part of partsOf(expression)) this.refuseElementRanges(part);
    else if (this.isElement(expression)) this.report.error(expression.range, 'elements take no range and no offset');
  }
}
