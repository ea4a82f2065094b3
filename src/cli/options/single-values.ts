import type { Command } from 'commander';
import { parseAssignment, parseAttribute, parseNaming, parseNumbers } from './arguments.js';

/** The parsers that add a value to those before it. */
const GATHERING: readonly unknown[] = [parseAssignment, parseAttribute, parseNaming, parseNumbers];

/** Refuses a second value for an option that takes one. Commander would drop the first without a word. */
export function refuseSecondValues(command: Command): void {
  for (const option of command.options) {
    if (!option.required || GATHERING.includes(option.parseArg)) continue;
    let first: string | undefined;
    command.on(`option:${option.name()}`, (value: string) => {
      first ??= value;
      if (value !== first)
        command.error(`error: ${option.long} takes one value, but is given '${first}' and '${value}'`);
    });
  }
}
