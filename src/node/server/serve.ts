import { once } from 'node:events';
import open from 'open';
import { type Server, type Site, startServer } from './server.js';

/** A browser keeps preferences and high scores by address, so the port stays the same where it can. */
const USUAL_PORT = 19840;

export interface ServeOptions {
  readonly port?: number;
  readonly open: boolean;
}

/** Serves until Ctrl-C. */
export async function serve(
  site: Site,
  options: ServeOptions,
  announce: (address: string) => Promise<void>,
): Promise<void> {
  const server = await (options.port === undefined ? startOnUsualPort(site) : startServer(site, options.port));
  try {
    const stopped = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
    await announce(server.address);
    if (options.open) void openBrowser(server.address);
    await stopped;
  } finally {
    await server.close();
  }
}

async function openBrowser(address: string): Promise<void> {
  try {
    await once(await open(address), 'exit');
  } catch {
    // There may be no browser here. The address is printed, so nothing is lost.
  }
}

function startOnUsualPort(site: Site): Promise<Server> {
  return startServer(site, USUAL_PORT).catch(() => startServer(site));
}
