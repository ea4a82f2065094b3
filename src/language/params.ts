// The parameters of a file and its imports, with what the user has set.
import { didYouMean } from '../diagnostics/diagnostics.js';
import { LIMITS } from '../diagnostics/limits.js';
import type { Report } from '../diagnostics/report.js';
import type { Module } from './modules.js';
import { type CompileOptions, optionName } from './options.js';
import { parseArgument } from './parse.js';
import { asExpression, type Expression, variablesIn } from './syntax.js';
import { type DefinitionSyntax, definitionsIn } from './variables.js';

export interface ParamSyntax extends DefinitionSyntax {
  /** What the file says. `value` is something else if the user has set the parameter. */
  readonly initial: Expression | undefined;
}

/** A file that declares a parameter of one of its imports again gives it a new default. */
export function readParams(modules: readonly Module[], options: CompileOptions, report: Report): ParamSyntax[] {
  const option = optionName('set', options);
  const params = new Map<string, ParamSyntax>();
  /** For each parameter, those that its default uses and that were declared before it. */
  const needs = new Map<string, string[]>();
  for (const definition of modules.flatMap((module) => definitionsIn(module, '@param'))) {
    const { name, value } = definition;
    needs.set(name.text, value ? variablesIn(value).filter((used) => params.has(used)) : []);
    params.set(name.text, { ...definition, initial: value });
  }
  for (const [name, text] of Object.entries(options.set ?? {})) {
    const param = params.get(name);
    if (!param) {
      const known = params.size > 0 ? `the parameters are ${[...params.keys()].join(', ')}` : 'this file has no @param';
      report.error(undefined, `${option}: unknown parameter ${name}`, didYouMean(name, params.keys()) ?? known);
      continue;
    }
    const source = { name: `${option}${options.isFromApi ? '.' : ' '}${name}`, text };
    const value = asExpression(parseArgument(source));
    if (value) {
      params.set(name, { ...param, value });
    } else {
      const range = { source, start: { line: 1, column: 1 }, end: { line: 1, column: text.length + 1 } };
      report.error(range, `cannot read "${text}" as a value`, 'write a value such as 3, 2~5, 50% or WALL');
    }
  }
  return inOrderOfNeed(needs).flatMap((name) => params.get(name) ?? []);
}

/** A new default takes the place of the old one, so what it uses may have to move ahead of it. */
function inOrderOfNeed(needs: ReadonlyMap<string, readonly string[]>): string[] {
  const seen = new Set<string>();
  const order: string[] = [];
  const visit = (name: string): void => {
    if (seen.has(name)) return;
    seen.add(name);
    needs.get(name)?.forEach(visit);
    order.push(name);
  };
  // Too many parameters could overflow the stack here. A later check reports them.
  if (needs.size > LIMITS.variables.most) return [...needs.keys()];
  for (const name of needs.keys()) visit(name);
  return order;
}
