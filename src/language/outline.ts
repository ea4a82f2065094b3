// What a file offers, for lists and editors. It reads any text, mistakes and all, and follows no import.

import type { Source, SourceRange } from '../diagnostics/diagnostics.js';
import { builtInOf } from '../graph/facts.js';
import { moduleAlone } from './modules.js';
import { OuterNames } from './outer-names.js';
import { Survey } from './survey.js';
import { argumentIn, textOf } from './syntax.js';
import { definitionsIn } from './variables.js';

/** A description is the `//` comment directly above, as one line, or empty. */
export interface Outline {
  /** The first comment of the file. */
  readonly description: string;
  /** What its `@game` names, in lower case. */
  readonly game?: string;
  readonly params: readonly { readonly name: string; readonly default: string; readonly description: string }[];
  readonly structures: readonly {
    readonly name: string;
    readonly description: string;
    /** The `$names`, without the `$`, that it and what it places from this file take from outside. */
    readonly params: readonly string[];
    readonly range: SourceRange;
  }[];
}

/** Throws an `InputError` only if the braces nest past the limit. */
export function outlineOf(source: Source): Outline {
  const module = moduleAlone(source);
  const names = new OuterNames(new Survey([module]));
  const declared = new Set(definitionsIn(module, '@param').map(({ name }) => name.text));
  const lines = source.text.split('\n');
  const comments = lines.map(commentIn);
  const above = ({ start }: SourceRange): string => {
    const end = start.line - 1;
    if (lines[end].search(/\S/) < start.column - 1) return '';
    let first = end;
    while (comments[first - 1] !== undefined) first--;
    return comments.slice(first, end).filter(Boolean).join(' ');
  };
  const game = argumentIn(module, '@game');
  return {
    ...(game?.kind === 'word' && { game: game.text.toLowerCase() }),
    description: descriptionOf(source),
    params: definitionsIn(module, '@param').map(({ name, value, setting }) => ({
      name: name.text,
      default: value ? textOf(value) : '',
      description: above(setting.range),
    })),
    structures: module.structures.map((structure) => ({
      name: structure.name.text,
      description: above(structure.range),
      params: [...names.in(structure)].filter((name) => declared.has(name) || !builtInOf(name)),
      range: structure.range,
    })),
  };
}

/** The file's first comment, as one line. It takes no parsing, so a list of many files is quickly made. */
export function descriptionOf({ text }: Source): string {
  const comments = text.split('\n').map(commentIn);
  const opening = comments.findIndex(Boolean);
  if (opening < 0) return '';
  let closing = opening + 1;
  while (comments[closing]) closing++;
  return comments.slice(opening, closing).join(' ');
}

function commentIn(line: string): string | undefined {
  return /^\s*\/\/+(.*)/.exec(line)?.[1].trim();
}
