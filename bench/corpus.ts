import { join } from 'node:path';

/** A path in the corpus of other people's caves. Without a corpus, says that the benchmark is skipped. */
export function corpusPath(...parts: string[]): string | undefined {
  const folder = process.env.CAVEWRIGHT_CORPUS;
  if (folder) return join(folder, ...parts);
  console.log('skipped: set CAVEWRIGHT_CORPUS to the folder of the corpus');
  return undefined;
}

/** The 20 caves of 1984, under `bdcff/`. */
export const CLASSIC_SET = 'First_Star_Software__Boulder_Dash_1.bd';
