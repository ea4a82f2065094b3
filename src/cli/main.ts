#!/usr/bin/env node
import { InputError, printable } from '../grid/diagnostics.js';
import { Exit } from './exit.js';

// A failed write is reported by the command that made it; unheard, the stream's event would end in a stack trace.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

try {
  const [command, ...args] = process.argv.slice(2);
  // c4 has switches of its own, and a Makefile waits for each run of it, so it goes without Commander.
  if (command === 'c4') process.exitCode = await (await import('./commands/c4.js')).run(args);
  else await (await import('./program.js')).runProgram();
} catch (error) {
  process.stderr.write(`${explain(error)}\n`);
  process.exitCode = Exit.BadInput;
}

function explain(error: unknown): string {
  if (error instanceof InputError) return error.message;
  if (process.env.CAVEWRIGHT_DEBUG && error instanceof Error) return String(error.stack);
  return `internal error: ${printable(String(error))}\n  hint: this is a fault in Cavewright; CAVEWRIGHT_DEBUG=1 shows where`;
}
