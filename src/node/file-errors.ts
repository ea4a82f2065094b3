import { getSystemErrorMap } from 'node:util';
import { InputError } from '../diagnostics/diagnostics.js';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder, not a file',
  ENOTDIR: 'part of its path is a file, not a folder',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'it would be larger than the system allows',
  EPIPE: 'the pipe was closed',
};

/** The reader of our output has had enough, as `head` soon has. */
export class PipeClosed extends InputError {}

/** Turns the system's refusal to read or write a file into one line for the user. Other errors stay as they are. */
export function fileError(verb: 'read' | 'write', name: string, error: unknown): unknown {
  const { code, errno } = error as NodeJS.ErrnoException;
  if (code === undefined || errno === undefined) return error;
  const Fault = code === 'EPIPE' ? PipeClosed : InputError;
  return new Fault(`cannot ${verb} ${name}: ${CAUSES[code] ?? getSystemErrorMap().get(errno)?.[1] ?? code}`);
}
