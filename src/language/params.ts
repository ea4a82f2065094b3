// The parameters of a file and its imports, with what the user has set.
import { didYouMean } from '../grid/diagnostics.js';
import type { Module } from './modules.js';
import { parseArgument } from './parse.js';
import type { Report } from './report.js';
import { asExpression, type Expression } from './syntax.js';
import { type DefinitionSyntax, definitionsIn } from './variables.js';

export interface ParamSyntax extends DefinitionSyntax {
  /** What the file says. `value` is something else if the user has set the parameter. */
  readonly initial: Expression | undefined;
}

/** A file that declares a parameter of one of its imports again gives it a new default. */
export function readParams(
  modules: readonly Module[],
  set: Readonly<Record<string, string>>,
  report: Report,
): ParamSyntax[] {
  const params = new Map<string, ParamSyntax>();
  for (const definition of modules.flatMap((module) => definitionsIn(module, '@param'))) {
    params.set(definition.name.text, { ...definition, initial: definition.value });
  }
  for (const [name, text] of Object.entries(set)) {
    const param = params.get(name);
    if (!param) {
      const known = params.size > 0 ? `the parameters are ${[...params.keys()].join(', ')}` : 'this file has no @param';
      report.error(undefined, `--set: unknown parameter ${name}`, didYouMean(name, params.keys()) ?? known);
      continue;
    }
    const source = { name: `--set ${name}`, text };
    const value = asExpression(parseArgument(source));
    if (value) {
      params.set(name, { ...param, value });
    } else {
      const range = { source, start: { line: 1, column: 1 }, end: { line: 1, column: text.length + 1 } };
      report.error(range, `cannot read "${text}" as a value`, 'write a value such as 3, 2~5, 50% or WALL');
    }
  }
  return [...params.values()];
}
