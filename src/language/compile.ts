// From the text of a structure file to its generation graph: parse, check, lower.

import { type Diagnostic, formatDiagnostic, InputError, type Source } from '../diagnostics/diagnostics.js';
import { Report } from '../diagnostics/report.js';
import type { Graph } from '../graph/graph.js';
import { checkArguments } from './checks/arguments.js';
import { checkAttributes } from './checks/attributes.js';
import { checkAutomata } from './checks/automata.js';
import { checkConditions } from './checks/conditions.js';
import { checkCycles } from './checks/cycles.js';
import { checkDuplicates } from './checks/duplicates.js';
import { checkFlags } from './checks/flags.js';
import { checkHidden } from './checks/hidden.js';
import { checkIds } from './checks/ids.js';
import { checkKeywords } from './checks/keywords.js';
import { checkLayouts } from './checks/layouts.js';
import { checkLets } from './checks/lets.js';
import { checkMaps } from './checks/maps.js';
import { checkMissions } from './checks/missions.js';
import { checkNames } from './checks/names.js';
import { checkObjects } from './checks/objects.js';
import { checkParams } from './checks/params.js';
import { checkPaths } from './checks/paths.js';
import { checkPuzzles } from './checks/puzzles.js';
import { checkRelations } from './checks/relations.js';
import { checkRewrites } from './checks/rewrites.js';
import { checkRoot } from './checks/root.js';
import { checkSets } from './checks/sets.js';
import { checkSizes } from './checks/sizes.js';
import { checkSyntax } from './checks/syntax.js';
import { checkUses } from './checks/uses.js';
import { checkValues } from './checks/values.js';
import { checkWires } from './checks/wires.js';
import { lowerProgram } from './lower/graph.js';
import type { CompileOptions } from './options.js';
import { type Program, readProgram } from './program.js';
import { readSetFile } from './set.js';

export type { CompileOptions };

/** All of them run, whatever the earlier ones found. The later ones keep quiet about lines that have an error. */
const CHECKS: readonly ((program: Program, report: Report) => void)[] = [
  checkSets,
  checkSyntax,
  checkKeywords,
  checkArguments,
  checkFlags,
  checkNames,
  checkDuplicates,
  checkUses,
  checkCycles,
  checkParams,
  checkValues,
  checkObjects,
  checkAttributes,
  checkConditions,
  checkIds,
  checkMaps,
  checkAutomata,
  checkRewrites,
  checkLayouts,
  checkPuzzles,
  checkMissions,
  checkRelations,
  checkPaths,
  checkWires,
  checkSizes,
  checkLets,
  checkHidden,
];

/** What checking a file has found. */
interface Checked {
  readonly diagnostics: Diagnostic[];
  /** As `compile`, without doing the checks again. */
  compile(): Graph;
}

/** Throws an `InputError` that holds every diagnostic if any is an error. */
export function compile(source: Source, options: CompileOptions): Graph {
  const report = new Report();
  return lower(check(readProgram(source, options, 'draw', report), report), report);
}

/** Checks a file, which may be a `@set`, or a library with no single root. */
export function checkSource(source: Source, options: CompileOptions): Checked {
  const report = new Report();
  const afresh = (): Graph => compile(source, options);
  try {
    if (readSetFile(source)) return { diagnostics: [], compile: afresh };
    const program = check(readProgram(source, options, 'check', report), report);
    if (options.structure !== undefined || program.main.entries.length === 0) checkRoot(program, report);
    // The checks are more lenient with a library.
    const isFinal = program.root && !program.mayBeLibrary;
    return { diagnostics: report.all(), compile: isFinal ? () => lower(program, report) : afresh };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // The error may repeat what the report holds.
    const found = new Map([...report.all(), ...error.diagnostics].map((each) => [formatDiagnostic(each), each]));
    return { diagnostics: [...found.values()], compile: afresh };
  }
}

function check(program: Program, report: Report): Program {
  for (const run of CHECKS) run(program, report);
  return program;
}

function lower(program: Program, report: Report): Graph {
  checkRoot(program, report);
  if (report.errorCount > 0 || !program.root) throw new InputError(report.all());
  return lowerProgram(program, program.root, report.all());
}
