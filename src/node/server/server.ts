// Serves one page to this computer alone. Anyone here may load the page; all that it asks afterwards needs the token.
import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { InputError } from '../../diagnostics/diagnostics.js';
import { Refusal, type Reply, type Routes, Status } from './http.js';
import { type Page, POLICY, pageRoutes } from './page.js';

const LOOPBACK = '127.0.0.1';
const DEFAULT_HTTP_PORT = 80;

const HEADERS = {
  'Content-Type': 'text/plain; charset=utf-8',
  'Cache-Control': 'no-store',
  'Content-Security-Policy': POLICY,
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'strict-origin',
  'X-Content-Type-Options': 'nosniff',
};

export interface Website {
  readonly page: Page;
  /** What is served without the token, besides the page. */
  readonly open?: Routes;
  readonly api: Routes;
}

export interface Server {
  /** With the token. */
  readonly address: string;
  close(): Promise<void>;
}

/** Without a port, the system picks a free one. */
export async function startServer({ page, open, api }: Website, port = 0): Promise<Server> {
  const token = randomBytes(16).toString('hex');
  const assets = { ...pageRoutes(page), ...open };

  async function answer(request: IncomingMessage): Promise<Reply> {
    checkSender(request);
    const route = `${request.method} ${request.url?.split('?')[0]}`;
    if (Object.hasOwn(assets, route)) return assets[route](request);
    if (!Object.hasOwn(api, route)) throw new Refusal(Status.NotFound, 'there is no such page');
    checkToken(request, token);
    return api[route](request);
  }

  const server = createServer(async (request, response) => {
    const { status = Status.Ok, headers, body } = await answer(request).catch(replyToError);
    response.writeHead(status, { ...HEADERS, ...headers }).end(body);
  });
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    throw listenError(port, error as NodeJS.ErrnoException);
  }
  return {
    address: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/?token=${token}`,
    async close(): Promise<void> {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}

/** `Host` keeps out a foreign name that points at this computer, and `Origin` a foreign page. */
function checkSender({ headers: { host = '', origin }, socket: { localPort } }: IncomingMessage): void {
  const suffix = localPort === DEFAULT_HTTP_PORT ? '' : `:${localPort}`;
  if (![LOOPBACK + suffix, `localhost${suffix}`].includes(host)) {
    throw new Refusal(Status.Forbidden, 'this server answers only at the address that it printed');
  }
  if (origin !== undefined && origin !== `http://${host}`) {
    throw new Refusal(Status.Forbidden, 'this server answers only its own page');
  }
}

function checkToken({ headers }: IncomingMessage, token: string): void {
  const [given, wanted] = [Buffer.from(headers.authorization ?? ''), Buffer.from(`Bearer ${token}`)];
  if (given.length === wanted.length && timingSafeEqual(given, wanted)) return;
  throw new Refusal(Status.Forbidden, "this page lacks the run's token; open the whole address that was printed");
}

function replyToError(error: unknown): Reply {
  if (error instanceof Refusal) return { status: error.status, body: error.message };
  const body = error instanceof InputError ? error.diagnostics[0].message : `internal error: ${error}`;
  return { status: Status.Failed, body };
}

function listenError(port: number, { code }: NodeJS.ErrnoException): InputError {
  const cause = { EADDRINUSE: 'it is taken by another program', EACCES: 'permission denied' }[code ?? ''] ?? code;
  const hint = 'choose another with --port, or leave that out to get a free one';
  return new InputError([{ severity: 'error', message: `cannot listen on port ${port}: ${cause}`, hint }]);
}
