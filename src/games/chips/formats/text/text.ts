// The text source of c4, in which people write levels by hand.
import { decodeOpening } from '../../../../text/decode.js';
import { type Format, readableUpTo } from '../../../format.js';
import { defineFormat } from '../../../writing.js';
import type { Header, Level } from '../../level.js';
import { type LevelEntry, packLevel } from '../entry.js';
import { SOLUTIONS } from '../tws.js';
import { readText } from './read.js';
import { assembleText } from './write.js';

export const text: Format<Level, Header, LevelEntry> = defineFormat({
  name: 'c4',
  extensions: ['.txt'],
  limit: readableUpTo(4),
  recognises,
  read: readText,
  pack: packLevel,
  assemble: assembleText,
  companions: [SOLUTIONS],
});

/** It starts as only a source can, and has a level's mark. A source with a mistake further on is still recognised. */
function recognises(bytes: Uint8Array): boolean {
  const lines = decodeOpening(bytes)
    .split('\n')
    .map((line) => line.trim().toLowerCase())
    .filter((line) => line === '%%%' || (line !== '' && !line.startsWith('%')));
  const first = lines.find((line) => line !== '%%%') ?? '';
  return (
    lines.includes('%%%') &&
    /^(ruleset|maxlevel|tiles|title|name|level|password|passwd|chips|time|hint|border|map)(\s|$)/.test(first)
  );
}
