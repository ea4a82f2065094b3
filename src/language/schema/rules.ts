// What the schema is made of.
import { NEIGHBOURS } from '../../graph/nodes/automaton.js';

/** `cells` is a whole number or a percentage, a `decimal` any number but a percentage, a `share` only a percentage, a `number` any at all. */
export type ValueType = 'cells' | 'whole' | 'decimal' | 'share' | 'number' | 'elements';

interface FlagsType {
  readonly flags: readonly string[];
  /** At most one of these may be given. */
  readonly exclusive: readonly string[];
  /** One line for each flag, for an editor to show. */
  readonly help: Readonly<Record<string, string>>;
}

/** A `good` is one element or family, or a variable that holds one. */
export type ArgumentType = ValueType | FlagsType | 'any' | 'good' | 'name' | 'names' | 'reference' | 'string';

export interface SettingRule {
  readonly takes: readonly ArgumentType[];
  /** One line on what it does, for an editor to show. */
  readonly help: string;
  /** Arguments to show in a hint. */
  readonly example: string;
  /** Whether it may be given more than once. */
  readonly repeats?: boolean;
  /** The only names that it takes. */
  readonly words?: readonly string[];
  /** What its plain numbers must lie within. */
  readonly bounds?: { readonly least: number; readonly most?: number };
}

export type ContextName =
  | 'file'
  | 'structure'
  | 'relations'
  | 'relation'
  | 'choose'
  | 'alternative'
  | 'finish'
  | 'map'
  | 'automaton'
  | 'split'
  | 'part'
  | 'connect'
  | 'door'
  | 'repeat'
  | 'motif'
  | 'rewrite'
  | 'puzzle'
  | 'mission'
  | 'stage'
  | 'option'
  | 'mechanism'
  | 'set'
  | 'own-legend'
  | 'paths'
  | 'path'
  | 'wires'
  | 'replace'
  | 'objects'
  | 'cave'
  | 'legend'
  | 'require';

export interface Context {
  /** One line on what the block that opens it does, for an editor to show. */
  readonly help: string;
  /** Ends the sentence "it cannot stand …". */
  readonly where: string;
  /** What its entries look like. */
  readonly example: string;
  readonly settings?: Readonly<Record<string, SettingRule>>;
  readonly blocks?: Readonly<Record<string, ContextName>>;
  /** The context of blocks that are named after a structure. */
  readonly named?: ContextName;
}

export function size(help: string): SettingRule {
  return { takes: ['cells'], example: '8~12', help };
}

export function position(help: string): SettingRule {
  return { takes: ['cells'], example: '10~75%', help };
}

export function sides(help: string): SettingRule {
  return { takes: ['whole', 'whole'], example: '7 5', bounds: { least: 1 }, help };
}

export function id(help: string): SettingRule {
  return { takes: ['whole'], example: '1', help };
}

export function elements(help: string): SettingRule {
  return { takes: ['elements'], example: 'DIRT, SPACE', help };
}

export function reference(help: string): SettingRule {
  return { takes: ['reference'], example: 'tower', help };
}

export function definition(help: string): SettingRule {
  return { takes: ['name', 'any'], example: 'guards 1~3', repeats: true, help };
}

export function neighbours(help: string): SettingRule {
  return { takes: ['whole'], example: '5~8', bounds: { least: 0, most: NEIGHBOURS }, help };
}

export function oneOf(words: readonly string[], help: string): SettingRule {
  return { takes: ['name'], example: words[0], words, help };
}

export function repeated(rule: SettingRule): SettingRule {
  return { ...rule, repeats: true };
}

export function flags<Flag extends string>(
  names: readonly Flag[],
  exclusive: readonly Flag[],
  rule: Pick<SettingRule, 'example' | 'help'>,
  help: Record<NoInfer<Flag>, string>,
): SettingRule {
  return { ...rule, takes: [{ flags: names, exclusive, help }], repeats: true };
}
