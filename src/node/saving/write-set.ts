// Writes a set of any length without holding it in memory.

import { existsSync, readdirSync, statSync } from 'node:fs';
import { dirname, extname, parse } from 'node:path';
import { InputError } from '../../diagnostics/diagnostics.js';
import { type Entry, type Format, isPatch, type Lose } from '../../games/format.js';
import { type Part, splitSet } from '../../pipeline/files/split.js';
import { decodeText, foreignFile } from '../../text/decode.js';
import { encodeLike } from '../../text/encode.js';
import { attempt, freeNameBeside, isFile, isSameFile } from '../reading/folders.js';
import { type OutputPlan, planOutputs } from './outputs.js';
import { Saver, type Saving, untilUnchanged } from './saver.js';
import { Spool } from './spool.js';
import { chunksOf, isStream, type Output, writeOutputs } from './write-file.js';

const NUMBER_DIGITS = 3;

export interface Destination extends Omit<Saving, 'warn'> {
  /** `-` is standard output. */
  readonly path: string;
  readonly format: Format;
  readonly header: unknown;
  /** Whether a set without caves is written too. */
  readonly evenIfEmpty?: boolean;
  /** Whether nothing is written if anything would be lost. The set is then held in memory. */
  readonly strict?: boolean;
  /** What the file held, if it is the input too. A text then keeps its encoding and its line ends. */
  readonly original?: Uint8Array;
  /** What has been lost on the way here. */
  readonly losses?: readonly string[];
}

export interface WrittenSet {
  readonly files: readonly { readonly path: string; readonly caves: number }[];
  /** Files that were there before under the set's name or a numbered one, and are no part of it. */
  readonly stale: readonly string[];
  /** The files that were written beside those. */
  readonly companions: readonly string[];
}

type Entries = AsyncIterable<Entry> | Iterable<Entry>;

/**
 * A set above its format's limit goes into `set.001.bd`, `set.002.bd` and so on, each written as soon as it is full.
 * Over an old set, the caves wait on disk until the run ends, and go to `set.partial.bd` if it has stopped early.
 * `warn` is told what becomes of the files that were there before.
 */
export async function writeSet(
  destination: Destination,
  entries: Entries,
  lose: Lose,
  warn: Saving['warn'],
): Promise<WrittenSet> {
  const { path, isFinished } = destination;
  if (!isFinished || !replacesSet(destination)) return writeFiles(destination, entries, lose, warn);
  const waiting = new Spool<Entry>(dirname(path));
  try {
    for await (const entry of entries) waiting.push(entry);
    if (isFinished()) return await writeFiles(destination, waiting, lose, warn);
    const written = await writeFiles({ ...destination, path: freeNameBeside(path, 'partial') }, waiting, lose, warn);
    if (written.files.length > 0) warn(`the run stopped early, so ${path} is left as it was`);
    return written;
  } finally {
    waiting.close();
  }
}

/** Whether writing would replace a set that exists. Files of solutions and patched files are added to instead. */
function replacesSet({ path, format }: Destination): boolean {
  if (format.solutions || isPatch(format) || isStream(path)) return false;
  return namesakes(path).some((file) => isFile(file) && statSync(file).size > 0);
}

async function writeFiles(
  destination: Destination,
  entries: Entries,
  lose: Lose,
  warn: Saving['warn'],
): Promise<WrittenSet> {
  const { path, format, header, evenIfEmpty, strict, losses = [] } = destination;
  for (const loss of losses) lose(loss);
  const files: { path: string; caves: number }[] = [];
  const plans: OutputPlan[] = [];
  const numbered = numberedPaths(destination);
  const spool = format.limit && !isStream(path) ? undefined : new Spool<Entry>();
  const saver = new Saver({ ...destination, warn });
  let isWhole = false;
  try {
    const parts = spool ? unsplit(spool, entries) : splitSet(format, header, entries, format.limit?.bytes ?? Infinity);
    for await (const part of strict ? await lossless(destination, parts, lose) : parts) {
      if (part.entries.length === 0 && !evenIfEmpty) continue;
      const file = part.number === undefined ? path : numbered.next().value;
      const loseHere = file === path ? lose : (what: string): void => lose(`${file}: ${what}`);
      const contents = { header, entries: part.entries, lose: onceEach(loseHere) };
      const original = file === path ? destination.original : undefined;
      const save = async (): Promise<OutputPlan> => {
        const plan = planOutputs(file, format, contents);
        if (original && !plan.outputs[0].basis) plan.outputs[0] = inPlaceOf(original, plan.outputs[0]);
        await writeOutputs(plan.outputs, plan.removals, saver.guard(plan.removals, file !== path));
        return plan;
      };
      const plan = await (original ? save() : untilUnchanged(save));
      for (const warning of plan.warnings) warn(warning);
      plans.push({ ...plan, outputs: [] });
      if (plan.outputs.length > 0) files.push({ path: file, caves: part.entries.length });
    }
    isWhole = true;
  } finally {
    saver.close(isWhole);
    spool?.close();
  }
  const written = new Set(files.map((file) => file.path));
  const stale = files.length === 0 || spool ? [] : namesakes(path).filter((file) => !written.has(file));
  return {
    files,
    stale,
    companions: plans.flatMap((it) => it.companions),
  };
}

function inPlaceOf(original: Uint8Array, output: Output): Output {
  const bytes = Buffer.concat(Array.from(chunksOf(output.content), (chunk) => Buffer.from(chunk)));
  const content = foreignFile(output.path, original) ? bytes : encodeLike(original, decodeText(bytes));
  return { ...output, content, basis: { bytes: original, isKept: false } };
}

async function* unsplit(spool: Spool<Entry>, entries: Entries): AsyncGenerator<Part> {
  for await (const entry of entries) spool.push(entry);
  yield { entries: spool };
}

async function lossless(destination: Destination, parts: AsyncIterable<Part>, lose: Lose): Promise<Part[]> {
  const { path, format, header, losses: earlier = [] } = destination;
  const all: Part[] = [];
  const losses: string[] = [];
  for await (const part of parts) {
    const place = part.number === undefined ? '' : `file ${part.number}: `;
    const note = onceEach((what) => losses.push(place + what));
    const { outputs } = planOutputs(path, format, { header, entries: part.entries, lose: note });
    for (const { content } of outputs) for (const _ of chunksOf(content));
    all.push(part);
  }
  if (earlier.length + losses.length === 0) return all;
  for (const loss of losses) lose(loss);
  throw new InputError('nothing was written, since --strict allows no loss');
}

/** A file may be assembled more than once. */
function onceEach(lose: Lose): Lose {
  const told = new Set<string>();
  return (what) => {
    if (!told.has(what)) lose(what);
    told.add(what);
  };
}

/** An input's number is skipped. */
export function* numberedPaths({ path, inputs }: Pick<Destination, 'path' | 'inputs'>): Generator<string, never> {
  for (let number = 1; ; number++) {
    const file = numberedPath(path, String(number).padStart(NUMBER_DIGITS, '0'));
    if (!inputs.some((input) => isSameFile(input, file))) yield file;
  }
}

/** The existing files that have this name, or a numbered form of it. */
export function namesakes(path: string): string[] {
  const { name, ext } = parse(path);
  const numbers = (attempt(() => readdirSync(dirname(path))) ?? [])
    .map((file) => file.slice(name.length + 1, file.length - ext.length))
    .filter((digits) => digits.length >= NUMBER_DIGITS && /^\d+$/.test(digits));
  return [path, ...[...new Set(numbers)].sort().map((digits) => numberedPath(path, digits))].filter(existsSync);
}

function numberedPath(path: string, digits: string): string {
  return `${withoutExtension(path)}.${digits}${extname(path)}`;
}

function withoutExtension(path: string): string {
  return path.slice(0, path.length - extname(path).length);
}
