import { type Diagnostic, InputError } from '../../../../src/diagnostics/diagnostics.js';
import { kouriku } from '../../../../src/games/kouriku/formats/kouriku.js';
import type { Level } from '../../../../src/games/kouriku/level.js';

export const read = (text: string) => kouriku.read(new TextEncoder().encode(text), 'test.kouriku');

export const levelsIn = (body: string) => read(`kouriku 1\n${body}`).set.caves;

export const written = (caves: readonly Level[], name = 'W') =>
  new TextDecoder().decode(kouriku.write({ header: { name }, caves }).bytes);

/** As `line:column message | hint`. */
export function findings(text: string): string[] {
  const brief = ({ range, message, hint }: Diagnostic) =>
    range ? `${range.start.line}:${range.start.column} ${message} | ${hint}` : message;
  try {
    return read(text).warnings.map((warning) => `warning ${brief(warning)}`);
  } catch (error) {
    if (error instanceof InputError) return error.diagnostics.map(brief);
    throw error;
  }
}
