import { basename } from 'node:path';
import { formatPlace, InputError } from '../../diagnostics/diagnostics.js';
import { embed } from '../../pipeline/pages/embedding.js';
import type { PlayPreferences, PlaySession, SaveAnswer, SaveRequest } from '../../pipeline/pages/protocol.js';
import type { CaveFile } from '../reading/inputs.js';
import { json, type Reply, type Routes, readBody } from './http.js';
import { PlayedFile } from './played-file.js';
import type { Website } from './server.js';

const WIN_MEGABYTES = 16;

/** Without `isFile`, as for a pipe, the page gets the set as it was read, and saves nothing. */
export function playSite(
  caves: CaveFile,
  isFile: boolean,
  warn: (message: string) => void = (): void => {},
  preferences?: PlayPreferences,
): Website {
  const { path, format, set } = caves;
  if (set.caves.length === 0) throw new InputError(`${path} has no cave to play`);
  const file = isFile ? new PlayedFile(caves, warn) : undefined;
  const session = { name: basename(path), format: format.name, canSave: file?.takesWins ?? false, preferences };
  const reading: Routes = {
    'GET /api/session': async (): Promise<Reply> => {
      const current = await file?.read().catch((error) => Promise.reject(new InputError(reasonOf(error))));
      return json({ ...session, set: embed(current ?? set) } satisfies PlaySession);
    },
  };
  if (!file?.takesWins) return { page: 'play', api: reading };

  const save = async ({ win, played }: SaveRequest): Promise<SaveAnswer> => {
    try {
      const { cave, message } = await file.add(win, played);
      return { cave: embed(cave), message };
    } catch (error) {
      return { refusal: reasonOf(error) };
    }
  };
  const saving: Routes = {
    'POST /api/win': async (request) => json(await save(JSON.parse(String(await readBody(request, WIN_MEGABYTES))))),
  };
  return { page: 'play', api: { ...reading, ...saving } };
}

/** One line, with its place. Any error but bad input is thrown on. */
function reasonOf(error: unknown): string {
  if (!(error instanceof InputError)) throw error;
  const { message, range } = error.diagnostics.find(({ severity }) => severity === 'error') ?? error.diagnostics[0];
  return range ? `${formatPlace(range)}: ${message}` : message;
}
