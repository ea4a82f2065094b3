import type { FindFile, Format, NamedFile, Reading, Solutions } from '../games/format.js';
import { garbledText } from '../grid/garbled.js';
import { foreignFile } from '../grid/text.js';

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
