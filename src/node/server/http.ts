import type { IncomingMessage } from 'node:http';

export enum Status {
  Ok = 200,
  NotModified = 304,
  BadRequest = 400,
  Forbidden = 403,
  NotFound = 404,
  Changed = 412,
  TooLarge = 413,
  Failed = 500,
}

export interface Reply {
  readonly status?: Status;
  readonly headers?: Readonly<Record<string, string>>;
  readonly body?: string | Uint8Array;
}

/** By method and path, such as `GET /api/file`. */
export type Routes = Readonly<Record<string, (request: IncomingMessage) => Reply | Promise<Reply>>>;

/** Its message is for the page to show. */
export class Refusal extends Error {
  constructor(
    readonly status: Status,
    message: string,
  ) {
    super(message);
  }
}

export function json(value: unknown): Reply {
  return { headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(value) };
}

/** What goes past the limit is read and dropped, since a browser hears no answer before it has sent all. */
export async function readBody(request: IncomingMessage, megabytes: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let room = megabytes * 2 ** 20;
  for await (const chunk of request) {
    room -= chunk.length;
    if (room >= 0) chunks.push(chunk);
  }
  if (room < 0) throw new Refusal(Status.TooLarge, `it is larger than ${megabytes} MB`);
  return Buffer.concat(chunks);
}
