// Kouriku Snow's one file format, for tiles, levels and worlds.

import { decodeOpening } from '../../../text/decode.js';
import { openSource } from '../../../text/reading.js';
import { type Format, readableUpTo } from '../../format.js';
import { defineFormat } from '../../writing.js';
import { withSolutions, workbench } from '../editing/editing.js';
import type { Header, Level } from '../level.js';
import { assembleOverManuscript, extrasOf } from './manuscript.js';
import { readFile } from './read.js';
import { rearranged } from './rearrange.js';
import { STANDARD_TILES } from './standard.js';
import { type PackedLevel, packLevel } from './write.js';

export const kouriku: Format<Level, Header, PackedLevel> = defineFormat({
  name: 'kouriku',
  extensions: ['.kouriku', '.tiles'],
  limit: readableUpTo(2),

  recognises(bytes) {
    const lines = decodeOpening(bytes).split('\n');
    const first = lines.map((line) => line.trim()).find((line) => line !== '' && !line.startsWith('//'));
    return /^kouriku[\s:]+\d/i.test(first ?? '');
  },

  read(bytes, fileName) {
    const source = openSource(fileName, bytes);
    const contents = readFile(source, STANDARD_TILES);
    const { world, levels, warnings } = contents;
    const name = world ?? (fileName.split(/[/\\]/).at(-1) ?? '').replace(/\.[^.]*$/, '');
    const header = extrasOf(contents).length > 0 ? { name, manuscript: source.text } : { name };
    return { set: { header, caves: levels }, warnings };
  },

  pack: packLevel,
  assemble: assembleOverManuscript,
  editing: { rearranged, withReplays: withSolutions, workbench },
});
