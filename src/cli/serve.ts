import { once } from 'node:events';
import open from 'open';
import { type Server, startServer, type Website } from '../node/server/server.js';
import { print, tell } from './messages/output.js';
import { catchSignals } from './signals.js';

/** A browser keeps preferences and high scores by address, so the port stays the same where it can. */
const USUAL_PORT = 19840;

export interface ServeOptions {
  readonly port?: number;
  readonly open: boolean;
}

/** Prints the invitation and the address, and serves until a signal comes. */
export async function serve(site: Website, options: ServeOptions, invitation: string): Promise<void> {
  const server = await (options.port === undefined ? startOnUsualPort(site) : startServer(site, options.port));
  try {
    const stopped = new Promise((stop) => catchSignals(stop));
    tell(`${invitation} Ctrl-C stops.`);
    await print(server.address);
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

function startOnUsualPort(site: Website): Promise<Server> {
  return startServer(site, USUAL_PORT).catch(() => startServer(site));
}
