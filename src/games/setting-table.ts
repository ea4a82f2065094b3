// The lines of `@cave`, for a game whose settings are a plain list of names, each with a check of its value.
import { didYouMeanCompound, InputError } from '../diagnostics/diagnostics.js';
import type { Setting, SettingFault, SettingRules } from '../graph/vocabulary.js';

type ValueFault = Omit<SettingFault, 'part'>;

/** `name` is spelt as in the table. `context` is whatever else a game's checks have to know. */
export type Check<Context = void> = (value: string, name: string, context: Context) => ValueFault | undefined;

/** Names are matched in any letter case. */
export class SettingTable<Name extends string, Context = void> {
  readonly names: readonly Name[];

  /** @param texts The settings whose values are free text. */
  constructor(
    private readonly checks: Readonly<Record<Name, Check<Context>>>,
    private readonly texts: readonly NoInfer<Name>[],
  ) {
    this.names = Object.keys(checks) as Name[];
  }

  /** The part of a vocabulary's `settings` that follows from the table. */
  rules(context: Context): Pick<SettingRules, 'names' | 'isText' | 'check'> {
    return {
      names: this.names,
      isText: (name) => this.texts.some((text) => text === this.find(name)),
      check: (setting) => this.check(setting, context),
    };
  }

  check({ name, value }: Setting, context: Context): SettingFault | undefined {
    const known = this.find(name);
    if (!known) {
      const hint = didYouMeanCompound(name, this.names) ?? `expected one of ${this.names.join(', ')}`;
      return { part: 'name', message: `unknown attribute ${name}`, hint };
    }
    const fault = this.checks[known](value, known, context);
    return fault && { part: 'value', ...fault };
  }

  /** Throws an `InputError` for a candidate's bad value: the checks of the file have tried only some of the rolls. */
  checkRolled(settings: readonly Setting[], context: Context): void {
    const [fault] = settings.flatMap((setting) => this.check(setting, context) ?? []);
    if (fault) throw new InputError(`@cave: ${fault.message}`);
  }

  /** Undefined if the generator leaves it to be supplied. The last line counts. */
  valueIn(settings: readonly Setting[], name: Name): string | undefined {
    return settings.findLast((setting) => this.find(setting.name) === name)?.value;
  }

  private find(name: string): Name | undefined {
    return this.names.find((known) => known.toLowerCase() === name.toLowerCase());
  }
}

export function expected(what: string, name: string, found: string): ValueFault {
  return { message: `expected ${what} for ${name}, found ${found || 'nothing'}` };
}

export function upTo(most: number): Check<unknown> {
  return (value, name) =>
    /^\d+$/.test(value) && Number(value) <= most
      ? undefined
      : expected(`a whole number from 0 to ${most}`, name, value);
}
