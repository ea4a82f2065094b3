// Takes the place of characters.ts in `cavewright/boulderdash`, so that a page carries no detector of encodings.

import { InputError } from '../diagnostics/diagnostics.js';
import type { Characters } from './characters.js';

export function decodeCharacters(bytes: Uint8Array): Characters {
  try {
    return { text: new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: true }), encoding: 'utf-8' };
  } catch {
    const message = 'this file is not in UTF-8, which is all that cavewright/boulderdash reads';
    throw new InputError([{ severity: 'error', message, hint: 'save it as UTF-8, or import from cavewright' }]);
  }
}
