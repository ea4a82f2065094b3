// What is known of each `$name` before anything is drawn. A structure sees the variables of whatever places it, so
// this knowledge flows from the root down.

import { InputError } from '../diagnostics/diagnostics.js';
import { LIMITS, overLimit } from '../diagnostics/limits.js';
import { BUILT_INS, SEAL } from '../graph/facts.js';
import type { Survey, Use } from './survey.js';
import {
  asExpression,
  type Block,
  type Calculation,
  type Entry,
  type Expression,
  keyOf,
  type Name,
  partsOf,
  type Setting,
  settingsIn,
  type VariableSyntax,
  weightsOf,
} from './syntax.js';

/** What a value may come to, and whether it depends on the level. */
export type Trait = 'whole' | 'decimal' | 'percentage' | 'element' | 'per-level';

interface Extremes {
  readonly least: number;
  readonly most: number;
}

interface Variable {
  readonly traits: ReadonlySet<Trait>;
  /** Of the numbers that it may be. With none, they are infinite and cross. */
  readonly extremes: Extremes;
  /** A structure that places this one without defining the variable, though others do define it. */
  readonly lackedBy?: Block;
}

export type Environment = ReadonlyMap<string, Variable>;

/** A `let` or a `@param`. */
export interface DefinitionSyntax {
  readonly setting: Setting;
  readonly name: Name;
  /** Undefined if it is malformed. */
  readonly value: Expression | undefined;
}

export function definitionsIn(parent: Pick<Block, 'entries'>, key: 'let' | '@param'): DefinitionSyntax[] {
  return settingsIn(parent, key).flatMap((setting) => {
    const [name, value] = setting.args;
    return name?.kind === 'word' ? [{ setting, name, value: asExpression(value) }] : [];
  });
}

export function traitsOf(expression: Expression, environment: Environment): ReadonlySet<Trait> {
  if (expression.kind === 'word') return new Set(['element']);
  if (expression.kind === 'variable') return environment.get(expression.name)?.traits ?? new Set();
  if (expression.kind === 'number') {
    return new Set([expression.isPercentage ? 'percentage' : expression.decimals > 0 ? 'decimal' : 'whole']);
  }
  if (expression.kind === 'calculation') return traitsOfResult(expression, environment);
  const traits = new Set(partsOf(expression).flatMap((part) => [...traitsOf(part, environment)]));
  const hasLevelWeights = weightsOf(expression).some((weight) => traitsOf(weight, environment).has('per-level'));
  if (hasLevelWeights || (expression.kind === 'per-level' && expression.entries.length > 1)) traits.add('per-level');
  return traits;
}

/** Those that come to 1 or 0. */
export const TESTS: readonly string[] = ['<', '<=', '>', '>=', '==', '!=', 'and', 'or', 'not'];

function traitsOfResult({ operator: { text }, operands }: Calculation, environment: Environment): Set<Trait> {
  const each = operands.map((operand) => traitsOf(operand, environment));
  const traits = new Set(each.flatMap((some) => [...some]));
  const only = (trait: Trait): Set<Trait> => new Set(traits.has('per-level') ? [trait, 'per-level'] : [trait]);
  if (TESTS.includes(text)) return only('whole');
  if (text === '/') return only(each[0].has('percentage') && !each[1].has('percentage') ? 'percentage' : 'whole');
  // A multiple of a percentage is one too.
  if (text === '*' && traits.has('percentage')) traits.delete('whole');
  // A calculation never gives an element. An operand that is one is reported by itself.
  traits.delete('element');
  return traits;
}

function extremesOf(expression: Expression, environment: Environment): Extremes {
  if (expression.kind === 'number') return { least: expression.number, most: expression.number };
  if (expression.kind !== 'variable') return widest(partsOf(expression).map((part) => extremesOf(part, environment)));
  const variable = environment.get(expression.name);
  const { least, most } = variable?.extremes ?? NO_NUMBERS;
  // An offset on a percentage counts cells.
  const offset = variable?.traits.has('percentage') ? 0 : expression.offset;
  return { least: least + offset, most: most + offset };
}

/** A number outside the bounds that the variable may come to, if there is one. */
export function numberOutside(
  variable: VariableSyntax,
  bounds: Extremes,
  environment: Environment,
): number | undefined {
  const { least, most } = extremesOf(variable, environment);
  if (least < bounds.least) return least;
  return most > bounds.most ? most : undefined;
}

const NO_NUMBERS: Extremes = { least: Infinity, most: -Infinity };

function widest(all: readonly Extremes[]): Extremes {
  return all.reduce((a, b) => ({ least: Math.min(a.least, b.least), most: Math.max(a.most, b.most) }), NO_NUMBERS);
}

function builtIns(names: readonly string[]): Environment {
  const variableFor = (name: string): Variable => ({
    traits: new Set(name === 'level' ? ['whole', 'per-level'] : ['whole']),
    extremes: NO_NUMBERS,
  });
  return new Map(names.flatMap((name) => [name, SEAL + name].map((key) => [key, variableFor(name)])));
}

/** These settings are rolled before there is an instance, so they do not see the `let`s beside them. */
const BEFORE_LETS = ['count', 'tile', 'weight', 'odd', 'takes', 'gives'];

/** A sum that grows with all that is learnt about the variables. When a pass leaves it the same, no more passes are needed. */
function amountKnown(environment: Environment): number {
  let amount = 0;
  for (const { traits, lackedBy } of environment.values()) amount += 1 + traits.size + Number(lackedBy !== undefined);
  return amount;
}

export class Variables {
  /** The parameters alone. */
  readonly global: Environment;
  private readonly environments = new Map<Entry, Environment>();

  constructor(survey: Survey, params: readonly DefinitionSyntax[], root: Block | undefined) {
    const reached = survey.reachedFrom(root);
    const lets = survey.all('block').flatMap(({ entry }) => definitionsIn(entry, 'let'));
    const excess = [...params, ...lets].at(LIMITS.variables.most);
    if (excess) throw new InputError([overLimit('variables', excess.name.range)]);

    this.global = this.extend(builtIns(['level']), params);
    const boxed: Environment = new Map([...builtIns(Object.keys(BUILT_INS)), ...this.global]);
    // Nobody knows yet what will place a structure that the root does not reach: it may see any variable.
    const unplaced: Environment = new Map([...this.extend(boxed, lets), ...boxed]);
    const order = survey.parentsFirst();
    const learn = (): void => {
      for (const structure of order) {
        const uses = survey.usesOf(structure).filter(({ owner }) => reached.has(owner) && this.environments.has(owner));
        const outer = structure === root ? boxed : uses.length > 0 ? undefined : unplaced;
        this.learnOf(structure, this.merge(uses, outer), survey);
      }
    };
    learn();
    // What a structure passes to itself comes round in the next pass. No instance lies deeper than there are passes.
    const known = (): number => order.reduce((sum, structure) => sum + amountKnown(this.at(structure)), 0);
    for (let passes = survey.hasCycles() ? LIMITS.nesting.most : 0; passes > 0; passes--) {
      const before = known();
      learn();
      if (known() === before) break;
    }
  }

  /** What the values of an entry can see. A definition sees only those before it. */
  at(entry: Entry, structure?: Block): Environment {
    return this.environments.get(entry) ?? (structure && this.environments.get(structure)) ?? this.global;
  }

  private learnOf(structure: Block, outer: Environment, survey: Survey): void {
    const own = this.extend(outer, definitionsIn(structure, 'let'));
    this.environments.set(structure, own);
    const choices = new Map<Block, Environment>();
    for (const { entry, choice, kind } of survey.usesIn(structure)) {
      if (choice && !choices.has(choice)) choices.set(choice, this.enter(choice, own, true));
      this.enter(entry, (choice && choices.get(choice)) ?? own, kind !== 'brush');
    }
  }

  /** Adds the `let`s of a relation or path. The other settings of a path do not see them. */
  private enter(block: Block, outer: Environment, isSeenBeside: boolean): Environment {
    const inner = this.extend(outer, definitionsIn(block, 'let'));
    this.environments.set(block, inner);
    for (const entry of isSeenBeside ? block.entries : []) {
      if (entry.kind === 'setting' && !['let', ...BEFORE_LETS].includes(keyOf(entry)))
        this.environments.set(entry, inner);
    }
    return inner;
  }

  private extend(outer: Environment, definitions: readonly DefinitionSyntax[]): Environment {
    let environment = outer;
    for (const { setting, name, value } of definitions) {
      this.environments.set(setting, environment);
      environment = new Map(environment).set(name.text, {
        traits: value ? traitsOf(value, environment) : new Set(),
        extremes: value ? extremesOf(value, environment) : NO_NUMBERS,
      });
    }
    return environment;
  }

  /** @param start What the structure sees where nothing places it, if that can be. */
  private merge(uses: readonly Use[], start: Environment | undefined): Environment {
    const environments = [...new Set([...(start ? [start] : []), ...uses.map(({ entry }) => this.at(entry))])];
    if (environments.length === 1) return environments[0];
    const merged = new Map<string, Variable>();
    for (const name of (start ?? new Set(environments.flatMap((environment) => [...environment.keys()]))).keys()) {
      const variables = environments.flatMap((environment) => environment.get(name) ?? []);
      merged.set(name, {
        traits: new Set(variables.flatMap(({ traits }) => [...traits])),
        extremes: widest(variables.map(({ extremes }) => extremes)),
        lackedBy:
          uses.find(({ entry }) => !this.at(entry).has(name))?.owner ?? variables.find((one) => one.lackedBy)?.lackedBy,
      });
    }
    return merged;
  }
}
