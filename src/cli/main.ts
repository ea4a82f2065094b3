#!/usr/bin/env node
import { InputError, printable } from '../diagnostics/diagnostics.js';
import { fileError, PipeClosed } from '../node/file-errors.js';
import { Exit } from './exit.js';

// Unheard, a stream's error would end in a stack trace.
process.stderr.on('error', () => {});
process.stdout.on('error', () => {});
// A command reports its own failed write, but Commander does not look at what became of its help.
process.stdout.once('error', (error) =>
  process.once('exit', () => {
    if (!process.exitCode) fail(fileError('write', 'to standard output', error));
  }),
);

try {
  const [command, ...args] = process.argv.slice(2);
  // c4 has switches of its own, and a Makefile waits for each run of it, so it goes without Commander.
  if (command === 'c4') process.exitCode = await (await import('./commands/c4.js')).run(args);
  else await (await import('./program.js')).runProgram();
} catch (error) {
  fail(error);
}

function fail(error: unknown): void {
  if (!(error instanceof PipeClosed)) process.stderr.write(`${explain(error)}\n`);
  process.exitCode = error instanceof PipeClosed ? Exit.PipeClosed : Exit.BadInput;
}

function explain(error: unknown): string {
  if (error instanceof InputError) return error.message;
  if (process.env.CAVEWRIGHT_DEBUG && error instanceof Error) return String(error.stack);
  return `internal error: ${printable(String(error))}\n  hint: this is a fault in Cavewright; CAVEWRIGHT_DEBUG=1 shows where`;
}
