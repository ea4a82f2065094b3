import { type Format, readableUpTo } from '../../format.js';
import { defineFormat } from '../../writing.js';
import type { Header, Level } from '../level.js';
import { startsWith } from './bytes.js';
import { SIGNATURE } from './dat-layout.js';
import { readDat } from './dat-read.js';
import { assembleDat } from './dat-write.js';
import { type LevelEntry, packLevel } from './entry.js';
import { SOLUTIONS } from './tws.js';

export const dat: Format<Level, Header, LevelEntry> = defineFormat({
  name: 'dat',
  extensions: ['.dat', '.ccl'],
  limit: readableUpTo(2),
  recognises: (bytes) => startsWith(bytes, SIGNATURE),
  read: readDat,
  pack: packLevel,
  assemble: assembleDat,
  companions: [SOLUTIONS],
});
