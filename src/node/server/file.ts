// The one file that a page may read and write. It goes both ways as bytes, with its hash as its version.
import { createHash } from 'node:crypto';
import { existsSync, statSync } from 'node:fs';
import { InputError } from '../../diagnostics/diagnostics.js';
import { ABSENT } from '../../pipeline/pages/protocol.js';
import { readBytes } from '../reading/read-file.js';
import { saveFilesNow } from '../saving/saver.js';
import { writeTogether } from '../saving/write-file.js';
import { Refusal, type Reply, type Routes, readBody, Status } from './http.js';

/** With `keepsOld`, a version of the file that was not written here is first copied aside, and the page is told where. */
export function fileRoutes(path: string, megabytes: number, { keepsOld = false } = {}): Routes {
  let written: string | undefined;
  return {
    'GET /api/file': ({ headers }) => fileReply(readPlainFile(path, megabytes), headers['if-none-match']),
    'PUT /api/file': async (request): Promise<Reply> => {
      const bytes = await readBody(request, megabytes);
      // Nothing is awaited between this look and the write, so two pages cannot both pass it.
      const old = readPlainFile(path, megabytes);
      if (request.headers['if-match'] !== versionOf(old)) {
        throw new Refusal(Status.Changed, 'the file was changed by another program');
      }
      const notes: string[] = [];
      const basis = { bytes: old ?? new Uint8Array(), isKept: versionOf(old) === written };
      const saving = { command: 'studio', inputs: ['-'], warn: (note: string): number => notes.push(`${note}.`) };
      if (keepsOld) saveFilesNow([{ path, content: bytes, basis }], saving);
      else writeTogether([{ path, content: bytes }]);
      written = versionOf(bytes);
      return { headers: { ETag: written }, body: notes.join(' ') };
    },
  };
}

function fileReply(bytes: Uint8Array | undefined, knownVersion?: string): Reply {
  const headers = { 'Content-Type': 'application/octet-stream', ETag: versionOf(bytes) };
  return headers.ETag === knownVersion ? { status: Status.NotModified, headers } : { headers, body: bytes };
}

/** Undefined if there is no such file. A pipe or a device is refused, since reading it could hang the server. */
export function readPlainFile(path: string, megabytes: number): Uint8Array | undefined {
  if (!existsSync(path)) return undefined;
  const stats = statSync(path);
  if (!stats.isFile()) throw new InputError(`cannot read ${path}: it is not a plain file`);
  if (stats.size > megabytes * 2 ** 20) throw new InputError(`cannot read ${path}: it is larger than ${megabytes} MB`);
  return readBytes(path);
}

function versionOf(bytes: Uint8Array | undefined): string {
  return bytes ? `"${createHash('sha256').update(bytes).digest('hex')}"` : ABSENT;
}
