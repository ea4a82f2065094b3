// What Ctrl-C, `kill` and a closed terminal do. Files are written without a pause, so no handler finds one half done.
import { Exit } from './exit.js';

const STATUSES = { SIGINT: Exit.Interrupted, SIGTERM: Exit.Terminated, SIGHUP: Exit.HungUp };
/** npm and `timeout` pass on a signal that has also reached us by itself. */
const ECHO_MILLISECONDS = 300;
const CLEAR_LINE = '\r\x1b[K';

type Signal = keyof typeof STATUSES;

let windDown: ((status: Exit) => void) | undefined;
let firstHeard: number | undefined;

/**
 * Call it before anything is written. Until then a signal ends the program at once, however busy it is.
 * With `stop`, the first signal goes to that, and only a second ends the program.
 */
export function catchSignals(stop = windDown): void {
  windDown = stop;
  for (const signal of Object.keys(STATUSES) as Signal[]) {
    if (!process.listeners(signal).includes(hear)) process.on(signal, hear);
  }
}

function hear(signal: NodeJS.Signals): void {
  if (!windDown) end(signal, 'Interrupted.');
  else if (firstHeard === undefined) {
    firstHeard = Date.now();
    windDown(STATUSES[signal as Signal]);
  } else if (Date.now() - firstHeard > ECHO_MILLISECONDS) end(signal, 'Interrupted again, so nothing more is written.');
}

/** Dies of the signal, since `process.exit` would wait for a pipe that nobody opens. */
function end(signal: NodeJS.Signals, line: string): void {
  process.stderr.write(`${process.stderr.isTTY ? CLEAR_LINE : ''}${line}\n`);
  process.removeAllListeners(signal);
  process.kill(process.pid, signal);
}
