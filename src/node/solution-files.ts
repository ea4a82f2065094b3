// Each program that plays a set keeps its solutions under a name of its own, so a set may have several such files.
import { basename, dirname } from 'node:path';
import type { Format, Reading } from '../games/format.js';
import { type Diagnostic, InputError } from '../grid/diagnostics.js';
import { type SolutionsFile, withSolutions } from '../pipeline/reading.js';
import { pathsIn } from './folders.js';
import { readBytes } from './read-file.js';

/**
 * Gives each cave its solution from the best-named file that has one. A file that cannot be read draws a warning,
 * unless it is the best-named and `needsSolutions` is set.
 */
export function withSolutionsBeside(reading: Reading, format: Format, path: string, needsSolutions = false): Reading {
  const companion = format.companions?.find((it) => it.format.solutions);
  const solutions = companion?.format.solutions;
  if (!companion || !solutions) return reading;
  const pathOf = pathsIn(dirname(path));
  const paths = [...new Set(companion.names(basename(path)).flatMap((name) => pathOf(name) ?? []))];
  const faults: Diagnostic[] = [];
  const orWarn = <Result>(name: string, work: () => Result): Result | undefined => {
    try {
      return work();
    } catch (error) {
      if ((needsSolutions && name === paths[0]) || !(error instanceof InputError)) throw error;
      faults.push({ severity: 'warning', message: `the solutions are left out: ${error.diagnostics[0].message}` });
      return undefined;
    }
  };
  const found = paths.flatMap(
    (name): SolutionsFile | [] => orWarn(name, () => ({ solutions, file: { name, bytes: readBytes(name) } })) ?? [],
  );
  const suited = found.filter(({ file }) => solutions.suits?.(reading.set.header, file) ?? true);
  // If none suits the set, the first says why. Otherwise the best-named comes last, and so has the last word.
  const used = suited.length > 0 ? suited.reverse() : found.slice(0, 1);
  const solved = used.reduce((sofar, it) => orWarn(it.file.name, () => withSolutions(sofar, it)) ?? sofar, reading);
  return { ...solved, warnings: [...solved.warnings, ...faults] };
}
