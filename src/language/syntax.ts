// The tree that grammar/structure.peggy makes. It holds mistakes too: the checks find them.

import type { SourceRange } from '../diagnostics/diagnostics.js';
import type { ObjectSyntax, ObjectWord } from '../graph/objects/index.js';

interface Located {
  readonly range: SourceRange;
}

export interface Name extends Located {
  readonly text: string;
}

interface NumberSyntax extends Located {
  readonly kind: 'number';
  readonly number: number;
  readonly decimals: number;
  readonly isPercentage: boolean;
  readonly offset: number;
}

export interface VariableSyntax extends Located {
  readonly kind: 'variable';
  readonly name: string;
  readonly offset: number;
}

export interface Word extends Name {
  readonly kind: 'word';
}

export type Leaf = NumberSyntax | VariableSyntax | Word;

export interface Calculation extends Located {
  readonly kind: 'calculation';
  /** A sign, `and`, `or`, or in lower case the name of what is called. */
  readonly operator: Name & { readonly isCalled?: boolean };
  readonly operands: readonly Expression[];
}

export type Expression =
  | Leaf
  | Calculation
  | (Located & { readonly kind: 'span'; readonly ends: readonly [Expression, Expression] })
  | (Located & { readonly kind: 'per-level'; readonly entries: readonly Expression[] })
  | (Located & { readonly kind: 'set'; readonly members: readonly { value: Expression; weight?: Expression }[] });

export type Argument =
  | Expression
  | (Located & { readonly kind: 'flags'; readonly names: readonly Word[] })
  | (Name & { readonly kind: 'string' | 'malformed' });

/** `size_x 4`, or a directive such as `@param guards 2`. */
export interface Setting extends Located {
  readonly kind: 'setting';
  readonly name: Name;
  readonly args: readonly Argument[];
}

/** Anything with braces. Its range is that of its name. */
export interface Block extends Located {
  readonly kind: 'block';
  readonly name: Name;
  readonly entries: readonly Entry[];
  readonly isClosed: boolean;
}

type ObjectArgument = ObjectWord<Expression, Expression>;

export interface ObjectLine extends Located {
  readonly kind: 'object';
  readonly command: ObjectSyntax<ObjectArgument>;
}

/** A line of `@cave`, or of the header of a `@set`. */
export interface Attribute extends Located {
  readonly kind: 'attribute';
  readonly name: Name;
  readonly words: readonly (Expression | (Name & { readonly kind: 'literal' }))[];
  /** The line counts only for the caves in which this holds. */
  readonly when?: Expression;
}

export interface LegendLine extends Located {
  readonly kind: 'legend';
  /** `1`, `1:2`, or a character with its quotes. */
  readonly key: Name;
  readonly value: Argument;
}

/** A line of `@require`. */
export interface ConditionLine extends Located {
  readonly kind: 'condition';
  readonly name: Name;
  readonly value?: Argument | (Located & { readonly kind: 'interval'; readonly ends: Ends });
}

/** An end that is left out is open. */
type Ends = readonly [low: Leaf | undefined, high: Leaf | undefined];

/** The ends of a condition's range, if it has one. A single number is both ends. */
export function endsOf({ value }: ConditionLine): Ends | undefined {
  if (value?.kind === 'interval') return value.ends;
  return value?.kind === 'number' || value?.kind === 'variable' ? [value, value] : undefined;
}

/** A row of a `map`. Its text is what stands between the bars. */
export interface Row extends Name {
  readonly kind: 'row';
}

export interface RuleSyntax extends Located {
  readonly from: Name;
  readonly to: Name;
  readonly weight?: Expression;
}

/** A rule of `rewrite`, or several with commas between. */
export interface RuleLine extends Located {
  readonly kind: 'rules';
  readonly rules: readonly RuleSyntax[];
}

/** A line of `@set`. */
export interface SetLine extends Located {
  readonly kind: 'generator';
  readonly offers: readonly OfferSyntax[];
  /** The `@cave` that ends it. */
  readonly cave?: Block;
}

/** One generator of a line, with all that follows it up to the next `|`. */
export interface OfferSyntax extends Located {
  readonly generator: Name & { readonly kind: 'word' | 'string' };
  readonly items: readonly (
    | ConditionLine
    | (Located & { readonly kind: 'parameter'; readonly name: Name; readonly value?: Argument })
    | (Name & { readonly kind: 'malformed' })
  )[];
}

interface Junk extends Name {
  readonly kind: 'junk';
}

export type Entry =
  Setting | Block | ObjectLine | Attribute | LegendLine | ConditionLine | Row | RuleLine | SetLine | Junk;

/** Keywords ignore case. */
export function keyOf({ name }: { readonly name: Name }): string {
  return name.text.toLowerCase();
}

export function textOf({ range }: Located): string {
  // The parser's positions also hold their offsets.
  const [start, end] = [range.start, range.end].map((position) => ('offset' in position ? Number(position.offset) : 0));
  return range.source.text.slice(start, end);
}

export interface Parent {
  readonly entries: readonly Entry[];
}

export function settingsIn({ entries }: Parent, key: string): Setting[] {
  return entries.filter((entry): entry is Setting => entry.kind === 'setting' && keyOf(entry) === key);
}

export function blocksIn({ entries }: Parent, key?: string): Block[] {
  return entries.filter((entry): entry is Block => entry.kind === 'block' && (!key || keyOf(entry) === key));
}

export function rowsIn({ entries }: Block): Row[] {
  return entries.filter((entry) => entry.kind === 'row');
}

/** The lines of a file's `@legend`, or of a structure's `legend`. */
export function legendLinesIn(parent: Parent): LegendLine[] {
  return blocksIn(parent).flatMap(({ entries }) => entries.filter((entry) => entry.kind === 'legend'));
}

/** The values on one line of a structure. */
export function expressionsOf(entry: Entry): Expression[] {
  if (entry.kind === 'object') return entry.command.words.flatMap((word) => (word.form === 'other' ? [] : word.value));
  if (entry.kind === 'rules') return entry.rules.flatMap(({ weight }) => weight ?? []);
  const args = entry.kind === 'setting' ? entry.args : entry.kind === 'legend' ? [entry.value] : [];
  return args.flatMap((argument) => asExpression(argument) ?? []);
}

/** The argument of a setting. If it is given twice, the last one counts. */
export function argumentIn(parent: Parent, key: string): Argument | undefined {
  return settingsIn(parent, key).at(-1)?.args[0];
}

export function expressionIn(parent: Parent, key: string): Expression | undefined {
  return asExpression(argumentIn(parent, key));
}

export function asExpression(argument: Argument | undefined): Expression | undefined {
  if (!argument) return undefined;
  switch (argument.kind) {
    case 'flags':
    case 'string':
    case 'malformed':
      return undefined;
    default:
      return argument;
  }
}

export function flagsOf(argument: Argument | undefined): readonly Word[] {
  if (argument?.kind === 'flags') return argument.names;
  return argument?.kind === 'word' ? [argument] : [];
}

/** The expressions that one may come to. Weights and operands are not among them. */
export function partsOf(expression: Expression): readonly Expression[] {
  if (expression.kind === 'set') return expression.members.map(({ value }) => value);
  if (expression.kind === 'span') return expression.ends;
  return expression.kind === 'per-level' ? expression.entries : [];
}

export function weightsOf(expression: Expression): Expression[] {
  return expression.kind === 'set' ? expression.members.flatMap(({ weight }) => weight ?? []) : [];
}

function operandsOf(expression: Expression): readonly Expression[] {
  return expression.kind === 'calculation' ? expression.operands : [];
}

export function isLeaf(expression: Expression): expression is Leaf {
  return expression.kind === 'number' || expression.kind === 'variable' || expression.kind === 'word';
}

export function leavesOf(expression: Expression): Leaf[] {
  return isLeaf(expression) ? [expression] : partsOf(expression).flatMap(leavesOf);
}

/** The names that an expression uses, in its weights and operands too. */
export function variablesIn(expression: Expression): string[] {
  if (expression.kind === 'variable') return [expression.name];
  return [...partsOf(expression), ...weightsOf(expression), ...operandsOf(expression)].flatMap(variablesIn);
}

function isCalculated(expression: Expression): boolean {
  return expression.kind === 'calculation' || partsOf(expression).some(isCalculated);
}

/** The least and the most that an expression comes to, if it holds nothing but plain numbers. */
export function boundsOf(expression: Expression): { least: number; most: number } | undefined {
  if (isCalculated(expression)) return undefined;
  let [least, most] = [Infinity, -Infinity];
  for (const leaf of leavesOf(expression)) {
    if (leaf.kind !== 'number' || leaf.isPercentage) return undefined;
    [least, most] = [Math.min(least, leaf.number), Math.max(most, leaf.number)];
  }
  return { least, most };
}

/** The members of a set, or the value itself. */
export function membersOf(value: NonNullable<ConditionLine['value']>): NonNullable<ConditionLine['value']>[] {
  return value.kind === 'set' ? value.members.map((member) => member.value) : [value];
}
