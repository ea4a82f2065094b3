// The imports of the text in the studio. That text is not trusted, so only files of its own kinds are opened for it.
import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, relative, resolve, sep } from 'node:path';
import { InputError, type Source } from '../../diagnostics/diagnostics.js';
import { GAMES } from '../../games/registry.js';
import { extensionOf, formatsOf } from '../../pipeline/files/formats.js';
import { STANDARD_PREFIX, STRUCTURE_EXTENSION } from '../../pipeline/generators/recipe.js';
import type { ImportAnswer, ImportRequest } from '../../pipeline/pages/protocol.js';
import { decodeText } from '../../text/decode.js';
import { bundledPath } from '../package.js';
import { isFile } from '../reading/folders.js';
import { pathOf } from '../reading/imports.js';
import { readPlainFile } from './file.js';

export const SOURCE_MEGABYTES = 1;

/** Of the files that the studio edits. `@tiles` names one that is not a structure file. */
const EXTENSIONS = [
  STRUCTURE_EXTENSION,
  ...formatsOf(GAMES).flatMap(({ format }) => (format.editing?.workbench?.isHandWritten ? format.extensions : [])),
];

/**
 * Each request comes from the studio's text or from an earlier answer. `file` is where that text is saved; without one,
 * only the bundled library can be reached.
 */
export function answerImports(requests: readonly ImportRequest[], file: string | undefined): ImportAnswer[] {
  const library = realpathSync(bundledPath('structures', ''));
  const home = file === undefined ? library : dirname(resolve(file));
  const folders = new Map<string, string>();
  /** By real path, so that a file is one source however it is reached. */
  const sources = new Map<string, Source>();
  // A file that imports the studio's own makes a cycle, which the compiler sees by the name.
  if (file !== undefined && existsSync(file)) sources.set(realpathSync(file), { name: basename(file), text: '' });

  function load({ from, request }: ImportRequest): Source | undefined {
    const isBundled = request.startsWith(STANDARD_PREFIX);
    const wanted = resolve(pathOf(request, folders.get(from) ?? home));
    if (file === undefined && !((wanted + sep).startsWith(library + sep) && (isBundled || folders.has(from)))) {
      throw new InputError('a studio without a file imports only bundled files, named like "std/hazards"');
    }
    const hasExtension = EXTENSIONS.includes(extensionOf(wanted));
    const path = hasExtension ? wanted : wanted + STRUCTURE_EXTENSION;
    const realPath = isFile(path) ? realpathSync(path) : undefined;
    // The message does not depend on whether the file exists, so that the page cannot probe the disk.
    if (realPath ? !EXTENSIONS.includes(extensionOf(realPath)) : !hasExtension && extensionOf(wanted)) {
      throw new InputError(`the studio imports only files that end in ${EXTENSIONS.join(' or ')}`);
    }
    if (!realPath) return undefined;
    const source = sources.get(realPath) ?? {
      name: realPath.startsWith(library + sep)
        ? STANDARD_PREFIX + relative(library, realPath)
        : relative(home, path).replace(/^(?!\.\.[/\\])/, './'),
      text: decodeText(readPlainFile(path, SOURCE_MEGABYTES) ?? new Uint8Array()),
    };
    sources.set(realPath, source);
    if (!folders.has(source.name)) folders.set(source.name, dirname(path));
    return source;
  }

  return requests.map(({ from, request }) => {
    try {
      return { from, request, source: load({ from, request }) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { from, request, refusal: error.diagnostics[0].message };
    }
  });
}
