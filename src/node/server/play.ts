import { basename } from 'node:path';
import { InputError } from '../../grid/diagnostics.js';
import type { PlaySession } from '../../pipeline/protocol.js';
import type { CaveFile } from '../inputs.js';
import { fileReply, fileRoutes } from './file.js';
import { json } from './http.js';
import type { Site } from './server.js';

const SET_MEGABYTES = 64;

/** Without `canSave`, as for a pipe, the page gets the set as it was read. */
export function playSite({ path, format, set }: CaveFile, canSave: boolean): Site {
  if (set.caves.length === 0) throw new InputError(`${path} has no cave to play`);
  const session: PlaySession = { name: basename(path), format: format.name, canSave };
  const file = canSave
    ? fileRoutes(path, SET_MEGABYTES)
    : { 'GET /api/file': () => fileReply(format.write(set).bytes) };
  return { page: 'play', api: { 'GET /api/session': () => json(session), ...file } };
}
