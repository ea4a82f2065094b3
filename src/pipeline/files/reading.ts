import { type Diagnostic, InputError } from '../../diagnostics/diagnostics.js';
import type { FindFile, Format, NamedFile, Reading, Solutions } from '../../games/format.js';
import { foreignFile } from '../../text/decode.js';
import { garbledText } from '../../text/garbled.js';

export interface SolutionsFile {
  readonly solutions: Solutions;
  readonly file: NamedFile;
}

/** The companion that holds the solutions to a file of this name, if there is one. */
export function solutionsBeside({ companions = [] }: Format, name: string, find: FindFile): SolutionsFile | undefined {
  for (const { format, names } of companions) {
    const { solutions } = format;
    if (!solutions) continue;
    for (const candidate of names(name)) {
      const file = find(candidate);
      if (file) return { solutions, file };
    }
  }
  return undefined;
}

export function withSolutions(reading: Reading, found: SolutionsFile | undefined): Reading {
  if (!found) return reading;
  const { set, warnings } = found.solutions.attach(reading.set, found.file);
  return { ...reading, set, warnings: [...reading.warnings, ...warnings] };
}

/** As the format reads it, with a warning if it is text that has come out garbled. */
export function readWith(format: Format, { name, bytes }: NamedFile, beside?: FindFile): Reading {
  const reading = format.read(bytes, name, beside);
  const garbled = foreignFile(name, bytes) ? undefined : garbledText(name, bytes);
  return garbled ? { ...reading, garbled, warnings: [garbled, ...reading.warnings] } : reading;
}

/** The files beside a set. */
interface Neighbours {
  /** Undefined if no file answers to the name. */
  readonly pathOf: (name: string) => string | undefined;
  readonly read: (path: string) => Uint8Array;
}

/**
 * Each program that plays a set keeps its solutions under a name of its own, so a set may have several such files.
 * Gives each cave its solution from the best-named file that has one. A file that cannot be read draws a warning,
 * unless it is the best-named and `needsSolutions` is set.
 */
export function withSolutionsBeside(
  reading: Reading,
  format: Format,
  setName: string,
  { pathOf, read }: Neighbours,
  needsSolutions = false,
): Reading {
  const companion = format.companions?.find((it) => it.format.solutions);
  const solutions = companion?.format.solutions;
  if (!companion || !solutions) return reading;
  const paths = [...new Set(companion.names(setName).flatMap((name) => pathOf(name) ?? []))];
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
    (name): SolutionsFile | [] => orWarn(name, () => ({ solutions, file: { name, bytes: read(name) } })) ?? [],
  );
  const suited = found.filter(({ file }) => solutions.suits?.(reading.set.header, file) ?? true);
  // If none suits the set, the first says why. Otherwise the best-named comes last, and so has the last word.
  const used = suited.length > 0 ? suited.reverse() : found.slice(0, 1);
  const solved = used.reduce((sofar, it) => orWarn(it.file.name, () => withSolutions(sofar, it)) ?? sofar, reading);
  return { ...solved, warnings: [...solved.warnings, ...faults] };
}
