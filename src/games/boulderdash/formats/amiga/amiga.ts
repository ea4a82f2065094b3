import { decodeOpening } from '../../../../text/decode.js';
import { type Format, readableUpTo } from '../../../format.js';
import { defineFormat } from '../../../writing.js';
import type { Cave, Header } from '../../cave.js';
import { type AmigaEntry, adapt, packAmiga } from './entry.js';
import { obstacleOf } from './from-cave.js';
import { isCrunched } from './powerpacker.js';
import { readAmiga } from './read.js';
import { REPLAYS } from './replays.js';
import { assembleAmiga } from './write.js';

export const amiga: Format<Cave, Header, AmigaEntry> = defineFormat({
  name: 'amiga',
  extensions: ['.bdash'],
  limit: readableUpTo(1),
  recognises: (bytes) => isCrunched(bytes) || opensGame(decodeOpening(bytes)),
  read: readAmiga,
  pack: packAmiga,
  assemble: assembleAmiga,
  companions: [REPLAYS],
  fitting: { adapt, obstacle: obstacleOf },
});

/** A game may have any name, so one with an unclosed comment above it must still reach the reader that can say so. */
function opensGame(text: string): boolean {
  return /^\s*(#[^#]*#\s*)*BoulderGame\s*[(#]/i.test(text) || /^\s*#.*\n[ \t]*BoulderGame[ \t]*\(/is.test(text);
}
