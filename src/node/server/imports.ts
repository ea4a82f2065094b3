// The imports of the text in the studio. That text is not trusted, so only structure files are ever opened for it.
import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, relative, resolve, sep } from 'node:path';
import { InputError, type Source } from '../../grid/diagnostics.js';
import { decodeText } from '../../grid/text.js';
import { extensionOf } from '../../pipeline/formats.js';
import type { ImportAnswer, ImportRequest } from '../../pipeline/protocol.js';
import { bundledPath, STRUCTURE_EXTENSION } from '../package.js';
import { readPlainFile } from './file.js';

export const SOURCE_MEGABYTES = 1;

const LIBRARY_PREFIX = 'std/';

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
    const isBundled = request.startsWith(LIBRARY_PREFIX);
    const wanted = isBundled
      ? resolve(library, `./${request.slice(LIBRARY_PREFIX.length)}`)
      : resolve(folders.get(from) ?? home, request);
    if (file === undefined && !((wanted + sep).startsWith(library + sep) && (isBundled || folders.has(from)))) {
      throw new InputError('a studio without a file imports only bundled files, named like "std/hazards"');
    }
    const hasExtension = extensionOf(wanted) === STRUCTURE_EXTENSION;
    const path = hasExtension ? wanted : wanted + STRUCTURE_EXTENSION;
    const realPath = existsSync(path) && statSync(path).isFile() ? realpathSync(path) : undefined;
    // The same is said whether or not the other file exists.
    if (realPath ? extensionOf(realPath) !== STRUCTURE_EXTENSION : !hasExtension && extensionOf(wanted)) {
      throw new InputError(`the studio imports only files that end in ${STRUCTURE_EXTENSION}`);
    }
    if (!realPath) return undefined;
    const source = sources.get(realPath) ?? {
      name: realPath.startsWith(library + sep)
        ? LIBRARY_PREFIX + relative(library, realPath)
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
