import { InputError, type Source } from '../diagnostics/diagnostics.js';

export function parseJson({ name, text }: Source): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const message = `${name} is not JSON: ${(error as Error).message}`;
    const at = Number(/ at position (\d+)/.exec(message)?.[1] ?? Number.NaN);
    if (Number.isNaN(at)) throw new InputError(message);
    const lines = text.slice(0, at).split('\n');
    const start = { line: lines.length, column: lines[lines.length - 1].length + 1 };
    const range = { source: { name, text }, start, end: start };
    throw new InputError([{ severity: 'error', message: message.replace(/( in JSON)? at position .*/, ''), range }]);
  }
}

/** True for an array too. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}
