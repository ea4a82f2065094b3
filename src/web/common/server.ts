// The page's side of the local server.
import { element, fill } from './dom.js';
import { messageOf } from './errors.js';

const NOT_MODIFIED = 304;
const CHANGED = 412;

/** The served file at one moment. */
export interface Snapshot {
  readonly bytes: Uint8Array;
  readonly version: string;
  /** What the server had to say of writing it. */
  readonly note?: string;
}

/** Gets JSON, or with a `body` trades it. */
export async function ask<Answer>(name: string, body?: unknown): Promise<Answer> {
  return (await call(name, body === undefined ? {} : { method: 'POST', body: JSON.stringify(body) })).json();
}

/** Gives `known` itself if the file has not changed since. */
export async function readFile(known?: Snapshot): Promise<Snapshot> {
  const response = await call('file', { headers: known && { 'If-None-Match': known.version } });
  const bytes = new Uint8Array(await response.arrayBuffer());
  return known && response.status === NOT_MODIFIED ? known : { bytes, version: versionIn(response) };
}

/** Writes nothing, and gives undefined, if the file is no longer as in `over`. */
export async function writeFile(bytes: Uint8Array, over: Snapshot): Promise<Snapshot | undefined> {
  const response = await call('file', { method: 'PUT', body: bytes.slice(), headers: { 'If-Match': over.version } });
  return response.status === CHANGED ? undefined : { bytes, version: versionIn(response), note: await response.text() };
}

/** Runs a page, or says why it cannot start. */
export function startPage(start: () => Promise<void>): void {
  start().catch((error) => {
    const reason = element('p', { className: 'bad', role: 'alert' }, `Cannot start: ${messageOf(error)}`);
    fill(document.body, element('dialog', { open: true }, element('h1', {}, 'Cavewright'), reason));
  });
}

async function call(name: string, options: RequestInit): Promise<Response> {
  const token = new URLSearchParams(location.search).get('token');
  const headers = { ...options.headers, Authorization: `Bearer ${token}` };
  const response = await fetch(`/api/${name}`, { ...options, headers }).catch(() => {
    throw new Error('the cavewright command is no longer running');
  });
  if (response.ok || [NOT_MODIFIED, CHANGED].includes(response.status)) return response;
  throw new Error(await response.text());
}

function versionIn(response: Response): string {
  return response.headers.get('ETag') ?? '';
}
