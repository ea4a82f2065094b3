// Finds the seeds in what is pasted: a seed, a Remark, a command, or a line that a command printed.

import { candidateSeedsIn } from '../../pipeline/candidates/seeds.js';
import type { Shaping } from '../../pipeline/generators/recipe.js';

export interface PastedSeeds {
  /** Empty for a Remark or a command that names none. */
  readonly seeds: readonly string[];
  /** The seed is that of a run, and not a cave's own. */
  readonly isOfRun?: boolean;
  /** What else decides the cave, if a `draw` command was pasted. */
  readonly origin?: SeedOrigin;
}

export interface SeedOrigin {
  readonly name: string;
  readonly shaping: Shaping;
}

/** The last, since an author's own remark comes before ours. */
const COMMAND = /.*\b((?:draw|generate|stats)\s.*--seed[\s=].*)/s;
const SHELL_WORD = /"[^"]*"|(?:'[^']*'|\\.|[^\s'"`])+/g;

export function readSeeds(pasted: string): PastedSeeds {
  const text = pasted.trim();
  const line = COMMAND.exec(text)?.[1] ?? /--seed[\s=].*/s.exec(text)?.[0];
  if (line !== undefined) return readCommand(wordsOf(line));
  if (/^Remark\s*[=:]|\bCavewright \d|\bcavewright \w|--seed/.test(text)) return { seeds: [] };
  const [, inJson] = /"seed":\s*"([^"]*)"/.exec(text) ?? [];
  if (inJson !== undefined) return { seeds: [inJson] };
  const printed = candidateSeedsIn(text);
  return { seeds: printed.length > 0 ? printed : [text] };
}

function readCommand(words: readonly string[]): PastedSeeds {
  const valuesOf = (option: string): string[] => words.filter((_, index) => words[index - 1] === option);
  const [command] = words;
  const seeds = valuesOf('--seed').slice(-1);
  if (command !== 'draw') return { seeds, isOfRun: command !== '--seed' && seeds.length > 0 };
  const [width, height] = valuesOf('--size').at(-1)?.split('x').map(Number) ?? [];
  const shaping: Shaping = {
    structure: valuesOf('--structure').at(-1),
    size: width && height ? { width, height } : undefined,
    set: Object.fromEntries(valuesOf('--set').map((word) => word.split(/=(.*)/s, 2))),
  };
  const name = words.find((word, index) => index > 0 && ![word, words[index - 1]].some((it) => it.startsWith('-')));
  return { seeds, origin: name === undefined ? undefined : { name: name.replace(/.*\//, ''), shaping } };
}

function wordsOf(line: string): string[] {
  return (line.replace(/(--[a-z]+)=/g, '$1 ').match(SHELL_WORD) ?? []).map((word) =>
    word.replace(/^"(.*)"$|'([^']*)'|\\(.)/gs, '$1$2$3'),
  );
}
