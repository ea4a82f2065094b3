// What may not be among the inputs of a set that is written.
import { basename, dirname, join } from 'node:path';
import { InputError } from '../../diagnostics/diagnostics.js';
import type { Format } from '../../games/format.js';
import type { ConversionSource } from '../../pipeline/files/convert.js';
import { isSameFile } from '../reading/folders.js';
import { sourcesOfOutput } from './ledger.js';
import { namesakes } from './write-set.js';

/** A pattern such as `*.bd` also matches what the last run wrote, and every cave would then be joined twice. */
export function checkJoin(inputs: readonly string[], path: string, { companions = [] }: Format): void {
  if (inputs.length < 2 || path === '-') return;
  const isInput = (file: string): boolean => inputs.some((input) => isSameFile(input, file));
  const parts = namesakes(path).filter((file) => sourcesOfOutput(file).some(isInput));
  const beside = [path, ...parts].flatMap((file) =>
    companions.flatMap(({ names }) => names(basename(file)).slice(0, 1)).map((name) => join(dirname(file), name)),
  );
  const output = [path, ...parts, ...beside].find(isInput);
  if (output === undefined) return;
  const message = `${output} is both an input and an output of this join, so nothing is written`;
  throw new InputError([{ severity: 'error', message, hint: 'leave it out of the inputs, or name another output' }]);
}

/** A file is not rewritten in place without a part of what it holds. */
export function checkRewritable({ path, unkept }: Pick<ConversionSource, 'path' | 'unkept'>): void {
  if (!unkept) return;
  const message = `${path} is left as it is, since writing it anew would lose ${unkept}`;
  throw new InputError([{ severity: 'error', message, hint: 'name another output' }]);
}
