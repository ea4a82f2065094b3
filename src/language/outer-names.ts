import type { Survey } from './survey.js';
import { type Block, type Entry, expressionsOf, keyOf, variablesIn } from './syntax.js';
import { definitionsIn } from './variables.js';

/** The `$names` that an entry, and all that it places, take from outside it. */
export class OuterNames {
  /** By the name that a relation, a path or an `at` calls it by. */
  private readonly targets = new Map<object, Block>();
  private readonly ofStructure = new Map<Block, ReadonlySet<string>>();

  constructor(survey: Survey) {
    const childrenFirst = survey.parentsFirst().toReversed();
    // In a cycle, what a structure takes is known only when it has been read once.
    for (let passes = survey.hasCycles() ? 2 : 1; passes > 0; passes--) {
      for (const structure of childrenFirst) {
        for (const { entry, target } of survey.usesIn(structure)) this.targets.set(entry.name, target);
        this.ofStructure.set(structure, this.in(structure));
      }
    }
  }

  in(entry: Entry): Set<string> {
    if (entry.kind !== 'block') {
      const placed = entry.kind === 'setting' ? entry.args.flatMap((argument) => this.placedAs(argument)) : [];
      return new Set([...expressionsOf(entry).flatMap(variablesIn), ...placed]);
    }
    const names = this.belowLets(entry);
    for (const { name, value } of definitionsIn(entry, 'let').toReversed()) {
      names.delete(name.text);
      for (const used of value ? variablesIn(value) : []) names.add(used);
    }
    return names;
  }

  /** Those that a block uses apart from its own `let`s, which may define them. */
  belowLets(block: Block): Set<string> {
    const entries = block.entries.filter((entry) => entry.kind !== 'setting' || keyOf(entry) !== 'let');
    return new Set([...entries.flatMap((entry) => [...this.in(entry)]), ...this.placedAs(block.name)]);
  }

  private placedAs(name: object): string[] {
    const target = this.targets.get(name);
    return [...((target && this.ofStructure.get(target)) ?? [])];
  }
}
