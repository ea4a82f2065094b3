import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { type Diagnostic, InputError } from '../../diagnostics/diagnostics.js';
import type { Format } from '../../games/format.js';
import { GAMES } from '../../games/registry.js';
import { descriptionOf } from '../../language/outline.js';
import { readSetFile } from '../../language/set.js';
import { extensionOf, formatOfInput, formatsOf } from '../../pipeline/files/formats.js';
import { checkRecipe } from '../../pipeline/generators/generator.js';
import type { Shaping } from '../../pipeline/generators/recipe.js';
import { STANDARD_PREFIX, STRUCTURE_EXTENSION } from '../../pipeline/generators/recipe.js';
import type { Example, ImportRequest, StudioSession } from '../../pipeline/pages/protocol.js';
import { decodeText } from '../../text/decode.js';
import { bundledColorSchemes, bundledGenerators, bundledLibraries, bundledPath, VERSION } from '../package.js';
import { bundledSource } from '../reading/bundle.js';
import { Importer } from '../reading/imports.js';
import { checkOutputFile } from '../saving/write-file.js';
import { fileRoutes, readPlainFile } from './file.js';
import { json, Refusal, readBody, Status } from './http.js';
import { answerImports, SOURCE_MEGABYTES } from './imports.js';
import { manualGlossary, manualRoutes } from './manual.js';
import type { Website } from './server.js';

const MAX_IMPORT_REQUESTS = 4096;
/** Room to edit the largest set that GDash opens. */
const SET_MEGABYTES = 4;

/** A bundled generator's name opens a copy of it, so that the studio never writes into the package. */
export function studioSite(nameOrPath: string | undefined, shaping: Shaping): Website {
  const start = bundledGenerators().find((name) => name === nameOrPath);
  const file = start === undefined ? nameOrPath : undefined;
  const format = nameOrPath === undefined ? undefined : editedFormat(nameOrPath, file ?? generatorPath(nameOrPath));
  if (format && Object.values(shaping).some((value) => value !== undefined)) {
    refuse(`${file} is not a structure file`, '--set, --structure and --size are for structure files');
  }
  if (!format && nameOrPath !== undefined) checkShaping(file ?? generatorPath(nameOrPath), shaping);
  const session: StudioSession = {
    version: VERSION,
    name: file && basename(file),
    fileId: file && createHash('sha256').update(resolve(file)).digest('hex'),
    format: format?.name,
    start,
    shaping,
    generators: bundledGenerators().flatMap(exampleOf),
    libraries: [...bundledLibraries(), ...bundledColorSchemes()].map((name) => STANDARD_PREFIX + name).sort(),
  };
  // Saving a file that is not written by hand changes more than the author sees, so the old one is kept.
  const keepsOld = format?.editing?.workbench?.isHandWritten === false;
  return {
    page: 'studio',
    open: manualRoutes(),
    api: {
      'GET /api/session': () => json(session),
      'GET /api/glossary': () => json(manualGlossary()),
      'POST /api/imports': async (request) =>
        json(answerImports(parseRequests(await readBody(request, SOURCE_MEGABYTES)), file)),
      ...(file !== undefined && fileRoutes(file, format ? SET_MEGABYTES : SOURCE_MEGABYTES, { keepsOld })),
    },
  };
}

/** Undefined for a structure file. Refuses what the studio cannot edit. */
function editedFormat(name: string, path: string): Format | undefined {
  if (path === '-') refuse('the studio cannot save to standard input', 'name a file, or none');
  if (!existsSync(path)) checkOutputFile(path);
  const isStructures = extensionOf(path) === STRUCTURE_EXTENSION;
  const bytes = readPlainFile(path, isStructures ? SOURCE_MEGABYTES : SET_MEGABYTES) ?? new Uint8Array();
  const format = isStructures ? undefined : formatOfInput(path, bytes, GAMES)?.format;
  if (!format && !isStructures) readPlainFile(path, SOURCE_MEGABYTES);
  if (format && !format.editing?.workbench) {
    refuse(`${name} is in the ${format.name} format, and the studio edits ${editable()}`, '`cavewright play` opens it');
  }
  const text = decodeText(bytes);
  if (text.includes('\0')) refuse(`${name} is not text`, `the studio edits ${editable()}`);
  if (!format && readSetFile({ name: path, text })) {
    refuse(`${name} is a @set, and the studio shows one generator`, 'open one of the generators that it lists');
  }
  return format;
}

/** Refuses options that `generate` would. A text that is new or has a mistake cannot tell yet, so the page checks too. */
function checkShaping(path: string, shaping: Shaping): void {
  const source = { name: path, text: decodeText(readPlainFile(path, SOURCE_MEGABYTES) ?? new Uint8Array()) };
  if (source.text.trim() === '' || Object.values(shaping).every((value) => value === undefined)) return;
  const errorsWith = (options: Shaping): Diagnostic[] =>
    checkRecipe(
      { name: path, version: VERSION, source, shaping: options },
      new Importer(source).load,
    ).diagnostics.filter(({ severity }) => severity === 'error');
  const errors = errorsWith(shaping);
  if (errors.length > 0 && errorsWith({}).length === 0) throw new InputError(errors);
}

function editable(): string {
  const extensions = formatsOf(GAMES).flatMap(({ format }) =>
    format.editing?.workbench ? [format.extensions[0]] : [],
  );
  return `structure files, and ${extensions.join(' and ')} files`;
}

function refuse(message: string, hint: string): never {
  throw new InputError([{ severity: 'error', message, hint }]);
}

function generatorPath(name: string): string {
  return bundledPath('generators', name + STRUCTURE_EXTENSION);
}

function exampleOf(name: string): Example[] {
  const source = { ...bundledSource('generators', name), name };
  return readSetFile(source) ? [] : [{ ...source, description: descriptionOf(source) }];
}

function parseRequests(body: Buffer): ImportRequest[] {
  const isRequest = (item?: Partial<ImportRequest>): boolean =>
    typeof item?.from === 'string' && typeof item.request === 'string';
  try {
    const list: unknown = JSON.parse(body.toString());
    if (Array.isArray(list) && list.length <= MAX_IMPORT_REQUESTS && list.every(isRequest)) return list;
  } catch {
    // What is not JSON is no such list either.
  }
  throw new Refusal(Status.BadRequest, `expected a list of up to ${MAX_IMPORT_REQUESTS} imports`);
}
