import { basename, dirname } from 'node:path';
import type { Format } from '../../games/format.js';
import { InputError } from '../../grid/diagnostics.js';
import { companionsOf } from '../../pipeline/formats.js';
import type { PlayPreferences, PlaySession } from '../../pipeline/protocol.js';
import { filesIn } from '../folders.js';
import type { CaveFile } from '../inputs.js';
import { planOutputs, solutionsFileOf } from '../outputs.js';
import { readBytes } from '../read-file.js';
import { saveFilesNow } from '../saver.js';
import { fileReply, fileRoutes } from './file.js';
import { json, Refusal, type Reply, type Routes, readBody, Status } from './http.js';
import type { Site } from './server.js';

const SET_MEGABYTES = 64;

type Warn = (message: string) => void;

/** Without `canSave`, as for a pipe, the page gets the set as it was read. */
export function playSite(
  caves: CaveFile,
  canSave: boolean,
  warn: Warn = (): void => {},
  preferences?: PlayPreferences,
): Site {
  const { path, game, format, set } = caves;
  if (set.caves.length === 0) throw new InputError(`${path} has no cave to play`);
  const name = basename(path);
  const apart = [...companionsOf(format), ...game.formats].find(({ solutions }) => solutions);
  if (!apart) {
    const file = canSave
      ? fileRoutes(path, SET_MEGABYTES)
      : { 'GET /api/file': () => fileReply(format.write(set).bytes) };
    return siteOf({ name, format: format.name, canSave, preferences }, file);
  }
  // The caves are never written, and may have come from several files, so the page gets them in the default format.
  const [plain] = game.formats;
  const { bytes } = plain.write(set);
  const file = canSave ? solutionsFileOf(path, format)?.path : undefined;
  return siteOf(
    { name, format: plain.name, solutions: apart.name, canSave: file !== undefined, preferences },
    { 'GET /api/file': () => fileReply(bytes), ...solutionRoutes(caves, apart, file, warn) },
  );
}

function siteOf(session: PlaySession, routes: Routes): Site {
  return { page: 'play', api: { 'GET /api/session': () => json(session), ...routes } };
}

/** A save is merged with what the file of solutions holds by then, so only the caves must be as they were. */
function solutionRoutes(caves: CaveFile, format: Format, file: string | undefined, warn: Warn): Routes {
  let { set } = caves;
  const get = { 'GET /api/solutions': (): Reply => fileReply(format.write(set).bytes) };
  const { solutions } = format;
  if (!solutions || file === undefined) return get;
  const played = cavesOnDisk(caves);
  return {
    ...get,
    'PUT /api/solutions': async (request): Promise<Reply> => {
      const bytes = await readBody(request, SET_MEGABYTES);
      if (!cavesOnDisk(caves).equals(played)) throw new Refusal(Status.Changed, 'the caves have been changed');
      const solved = solutions.attach(set, { name: 'the solutions', bytes }).set;
      const entries = solved.caves.map((cave) => format.pack(cave));
      const { outputs, warnings } = planOutputs(file, format, { header: set.header, entries, lose: warn });
      saveFilesNow(outputs, { command: 'play', inputs: ['-'], warn });
      for (const warning of warnings) warn(warning);
      set = solved;
      return {};
    },
  };
}

/** Without their solutions, and with any file that theirs names. */
function cavesOnDisk({ path, game, format }: CaveFile): Buffer {
  const { set } = format.read(readBytes(path), path, filesIn(dirname(path)));
  return Buffer.from(game.formats[0].write(set).bytes);
}
