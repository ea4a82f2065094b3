// Which files a set is written as.

import { existsSync } from 'node:fs';
import { basename, dirname, join, parse } from 'node:path';
import { InputError } from '../../diagnostics/diagnostics.js';
import { type Entry, type Folder, type Format, folderOf, isPatch, type Lose } from '../../games/format.js';
import type { Game } from '../../games/game.js';
import { sizeOf } from '../../games/writing.js';
import { extensionOf, formatNamed, formatOfOutput } from '../../pipeline/files/formats.js';
import { isFile, isFolder, pathsIn } from '../reading/folders.js';
import { readBytes } from '../reading/read-file.js';
import { checkOutputFile, checkOutputFolder, isStream, type Output } from './write-file.js';

/** Nothing has happened yet, and the files' contents may be made only as they are gone through. */
export interface OutputPlan {
  readonly outputs: Output[];
  readonly removals: string[];
  /** The files that are written beside the one that was asked for. */
  readonly companions: string[];
  /** What to tell the user once it is done. */
  readonly warnings: string[];
}

interface Contents {
  readonly header: unknown;
  readonly entries: Iterable<Entry>;
  readonly lose: Lose;
}

/** The format to write, by its name or else by the path. Throws now if the path will not do for it. */
export function chooseOutput(path: string, game: Game, wishes: { to?: string; fallback?: Format } = {}): Format {
  const ofFolder = isFolder(path) || path.endsWith('/') ? game.formats.find(folderOf) : undefined;
  const named = wishes.to === undefined ? undefined : formatNamed(wishes.to, [game]).format;
  if (!named && !ofFolder) checkOutputFile(path);
  const format = named ?? ofFolder ?? formatOfOutput(path, game, wishes.fallback);
  if (folderAt(path, format)) checkOutputFolder(path);
  else checkOutputFile(path);
  if (isPatch(format)) checkOriginal(path, format);
  return format;
}

/** The file that holds the solutions of this set, or will. Undefined if its format holds them itself. */
export function solutionsFileOf(path: string, { companions }: Format): { path: string; format: Format } | undefined {
  const companion = companions?.find(({ format }) => format.solutions);
  if (!companion) return undefined;
  const [name] = companion.names(basename(path));
  return { path: pathsIn(dirname(path))(name) ?? join(dirname(path), name), format: companion.format };
}

export function planOutputs(path: string, format: Format, contents: Contents): OutputPlan {
  const plan: OutputPlan = { outputs: [], removals: [], companions: [], warnings: [] };
  const folder = folderAt(path, format);
  if (folder) planFolder(plan, path, folder, contents);
  else {
    if (format.solutions && !holdsAny(format, contents)) {
      plan.warnings.push(`there are no solutions, so ${path === '-' ? 'nothing is' : `${path} is not`} written`);
    } else planFile(plan, path, format, contents);
    planCompanions(plan, path, format, contents);
  }
  return plan;
}

function planFile(plan: OutputPlan, path: string, format: Format, contents: Contents): void {
  const { header, entries, lose } = contents;
  if (isPatch(format)) checkOriginal(path, format);
  const isRead = (isPatch(format) || format.solutions) && path !== '-' && isFile(path);
  const existing = isRead ? { name: path, bytes: readBytes(path) } : undefined;
  const isKept = !existing || (format.solutions?.keepsAll(header, entries, existing) ?? false);
  const basis = format.solutions || existing ? { bytes: existing?.bytes ?? new Uint8Array(), isKept } : undefined;
  const target = isStream(path) ? undefined : { name: basename(path), existing };
  plan.outputs.push({ path, content: format.assemble(header, entries, lose, target), basis });
}

function planCompanions(plan: OutputPlan, path: string, { companions = [] }: Format, contents: Contents): void {
  const pathOf = pathsIn(dirname(path));
  for (const { format, names } of companions) {
    const candidates = names(basename(path));
    const wanted = join(dirname(path), candidates[0]);
    if (format.solutions && !holdsAny(format, contents)) {
      const stale = isStream(path) ? undefined : candidates.map(pathOf).find(Boolean);
      if (stale) plan.warnings.push(`${stale} is left from before, and its solutions may not fit the new ${path}`);
    } else if (isStream(path)) {
      contents.lose(`the ${format.extensions[0]} file is not kept, as the output is no file`);
    } else {
      // Solutions are added to set.TWS, which a new set.tws would hide.
      const found = format.solutions && pathOf(candidates[0]);
      const file = found && parse(found).name === parse(wanted).name ? found : wanted;
      if (file === join(path)) throw new InputError(`cannot write ${path}: a file that goes beside it has that name`);
      planFile(plan, file, format, contents);
      plan.companions.push(file);
    }
  }
}

function planFolder(plan: OutputPlan, path: string, folder: Folder, { header, entries, lose }: Contents): void {
  const pathOf = pathsIn(path);
  const unused = new Set(folder.names);
  for (const { name, bytes } of folder.assemble(header, entries, lose)) {
    plan.outputs.push({ path: pathOf(name) ?? join(path, name), content: bytes });
    unused.delete(name);
  }
  plan.removals.push(...[...unused].flatMap((name) => pathOf(name) ?? []));
  const [first, ...others] = plan.removals;
  const more = others.length > 0 ? ` and ${others.length} more` : '';
  if (first) plan.warnings.push(`removed what was left of an earlier set: ${first}${more}`);
}

/** A format of folders writes one file by itself only where the path asks for that. */
function folderAt(path: string, format: Format): Folder | undefined {
  const folder = folderOf(format);
  if (!folder) return undefined;
  const isSingle = path === '-' || existsSync(path) || format.extensions.includes(extensionOf(path));
  return isFolder(path) || !isSingle ? folder : undefined;
}

function holdsAny(format: Format, { header, entries, lose }: Contents): boolean {
  return sizeOf(format.assemble(header, entries, lose)) > 0;
}

function checkOriginal(path: string, { name }: Format): void {
  if (path !== '-' && isFile(path)) return;
  const message = `cannot write ${path === '-' ? 'to standard output' : path}: the ${name} format changes an existing file`;
  throw new InputError([{ severity: 'error', message, hint: 'make a copy of the original, and name the copy' }]);
}
