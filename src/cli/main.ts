#!/usr/bin/env node
import { CommanderError } from 'commander';
import { InputError, printable } from '../grid/diagnostics.js';
import { Exit } from './exit.js';
import { makeProgram } from './program.js';

// A failed write is reported by the command that made it; unheard, the stream's event would end in a stack trace.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

try {
  await makeProgram().parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? Exit.Done : Exit.BadInput;
  } else {
    process.stderr.write(`${explain(error)}\n`);
    process.exitCode = Exit.BadInput;
  }
}

function explain(error: unknown): string {
  if (error instanceof InputError) return error.message;
  if (process.env.CAVEWRIGHT_DEBUG && error instanceof Error) return String(error.stack);
  return `internal error: ${printable(String(error))}\n  hint: this is a fault in Cavewright; CAVEWRIGHT_DEBUG=1 shows where`;
}
